package delvekit.runtime.scene;

import delvekit.model.content.scenery.Atmosphere;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.query.Vision;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.gl.Texture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Fog of war: black where the party has never looked, dim where it is not looking now, and brighter by its lanterns and darkvision. */
public final class FogLayer {
    public static final FogLayer NONE =
            new FogLayer(Map.of(), square -> true, id -> true, Set.of(), Floorplan.EMPTY, square -> false);
    /** The scene is multiplied by twice these. */
    private static final int CLEAR = 0x808080;

    private static final int REMEMBERED = 0x33363f;
    private static final int DARKVISION = 0xb4bcc8;
    private static final int LANTERN = 0xffd9a0;
    private static final int UNSEEN = 0xff000000;
    private static final int PER_SQUARE = 4;
    /** The texture covers whole blocks of this many squares, so that it outlasts a small pan. */
    private static final int BLOCK = 8;

    /** The one texture of a context, and what it holds. */
    private static final class Veil {
        FogLayer fog = NONE;
        Area area = Area.of(new Square(0, 0), 0);
        Texture texture = Texture.NONE;
        List<Area> runs = List.of();
    }

    private final Map<Square, Integer> seen;
    private final Predicate<Square> known;
    private final Predicate<String> shown;
    /** In a fight, which the rules do not remember. */
    private final Set<Square> glimpsed;

    private final Floorplan plan;
    private final Predicate<Square> walled;

    private FogLayer(
            Map<Square, Integer> seen,
            Predicate<Square> known,
            Predicate<String> shown,
            Set<Square> glimpsed,
            Floorplan plan,
            Predicate<Square> walled) {
        this.plan = plan;
        this.walled = walled;
        this.seen = seen;
        this.known = known;
        this.shown = shown;
        this.glimpsed = glimpsed;
    }

    /** @param before on the same map */
    public static FogLayer of(World world, FogLayer before) {
        Atmosphere air = world.map().atmosphere();
        if (air.charted() && !air.dark()) {
            return NONE;
        }
        Vision vision = new Vision(world);
        MapGround ground = world.ground();
        double gloom = 1 - world.map().ambient().green();
        Map<Square, Integer> seen = vision.squares().stream()
                .collect(Collectors.toMap(
                        square -> square,
                        square -> new Rgb(vision.isLit(square) ? CLEAR : DARKVISION)
                                .mix(new Rgb(LANTERN), Math.min(1, vision.carried(square) * gloom * 1.8))
                                .value()));
        Set<Square> glimpsed = new HashSet<>(before.glimpsed);
        glimpsed.addAll(Lists.without(List.copyOf(seen.keySet()), square -> Vision.isKnown(world, square)));
        return new FogLayer(
                seen,
                square -> world.map().bounds().contains(square)
                        && (Vision.isKnown(world, square) || glimpsed.contains(square)),
                world.actors().stream()
                        .filter(actor -> vision.shows(actor) || (actor.isDead() && Vision.isKnown(world, actor.at())))
                        .map(Actor::id)
                        .collect(Collectors.toSet())::contains,
                glimpsed,
                ground.floorplan(),
                square -> ground.floorplan().divides(square)
                        || Square.SIDES.stream()
                                .anyMatch(side -> ground.blocksSight(Edge.between(square, square.plus(side)))));
    }

    /** While the party moves from one view to the next, it has both. */
    public FogLayer towards(FogLayer next) {
        Map<Square, Integer> both = new HashMap<>(next.seen);
        seen.forEach((square, light) -> both.merge(square, light, Math::max));
        return equals(NONE) || next.equals(NONE)
                ? next
                : new FogLayer(both, next.known, shown.or(next.shown), next.glimpsed, next.plan, next.walled);
    }

    public boolean shows(String actor) {
        return shown.test(actor);
    }

    public boolean knows(Square square) {
        return known.test(square);
    }

    public boolean sees(Square square) {
        return equals(NONE) || seen.containsKey(square);
    }

    public void draw(Frame frame, Camera camera) {
        if (equals(NONE)) {
            return;
        }
        Veil veil = frame.graphics().shared(Veil.class, Veil::new);
        Area view = camera.visible().grown(1);
        Area area = Area.spanning(block(view.corner()), block(view.farCorner()).plus(BLOCK - 1, BLOCK - 1));
        if (!veil.fog.equals(this) || !veil.area.equals(area)) {
            weave(veil, area);
        }
        Sprites sprites = frame.sprites().use(veil.texture, Sprites.Blend.LIGHT);
        for (Area run : veil.runs) {
            sprites.part(
                    camera.box(run),
                    new Box(
                            (run.corner().x() - area.corner().x()) / (double) area.width(),
                            (run.corner().y() - area.corner().y()) / (double) area.height(),
                            run.width() / (double) area.width(),
                            1.0 / area.height()),
                    0,
                    Ink.WHITE);
        }
        sprites.flush();
    }

    private static Square block(Square square) {
        return new Square(Math.floorDiv(square.x(), BLOCK) * BLOCK, Math.floorDiv(square.y(), BLOCK) * BLOCK);
    }

    private void weave(Veil veil, Area area) {
        int[] light = area.squares().stream().mapToInt(this::lightOn).toArray();
        int width = area.width() * PER_SQUARE;
        int height = area.height() * PER_SQUARE;
        int[] samples = samples(area, light);
        // Light spills one sample past its square, so that the walls on a room's edges are seen.
        int[] spilt = new int[width * height];
        Arrays.setAll(spilt, i -> {
            int brightest = 0;
            for (int corner = 0; corner < 4; corner++) {
                brightest = Math.max(
                        brightest,
                        samples[
                                within(i / width + corner / 2 * 2 - 1, height) * width
                                        + within(i % width + corner % 2 * 2 - 1, width)]);
            }
            return brightest;
        });
        int[] soft = new int[spilt.length];
        // The blur stops at a wall, or it would show what stands against the other side.
        Arrays.setAll(soft, i -> {
            int pixel = blurred(spilt, i % width, i / width, width, height);
            return spilt[i] == 0
                            && pixel != UNSEEN
                            && walled.test(area.corner().plus(i % width / PER_SQUARE, i / width / PER_SQUARE))
                    ? UNSEEN
                    : pixel;
        });
        veil.texture.delete();
        veil.texture = Texture.of(width, height, soft);
        veil.fog = this;
        veil.area = area;
        veil.runs = runs(area, light);
    }

    private int lightOn(Square square) {
        return seen.getOrDefault(square, known.test(square) ? REMEMBERED : 0);
    }

    /** A square that a wall divides has on each side the light of that side, so that the fog follows the wall. */
    private int[] samples(Area area, int[] light) {
        int width = area.width() * PER_SQUARE;
        int[] samples = new int[light.length * PER_SQUARE * PER_SQUARE];
        for (int i = 0; i < light.length; i++) {
            Square square = area.corner().plus(i % area.width(), i / area.width());
            boolean divided = plan.divides(square);
            for (int sample = 0; sample < PER_SQUARE * PER_SQUARE; sample++) {
                int x = sample % PER_SQUARE;
                int y = sample / PER_SQUARE;
                samples[(i / area.width() * PER_SQUARE + y) * width + i % area.width() * PER_SQUARE + x] = !divided
                        ? light[i]
                        : plan.squareOf(new Spot(
                                        square.x() + (x + 0.5) / PER_SQUARE, square.y() + (y + 0.5) / PER_SQUARE))
                                .map(this::lightOn)
                                .orElse(0);
            }
        }
        return samples;
    }

    private static int within(int place, int length) {
        return Math.max(0, Math.min(length - 1, place));
    }

    private static int blurred(int[] pixels, int x, int y, int width, int height) {
        int pairs = 0;
        int green = 0;
        for (int near = 0; near < 9; near++) {
            int pixel = pixels[within(y + near / 3 - 1, height) * width + within(x + near % 3 - 1, width)];
            pairs += pixel & 0xff00ff;
            green += pixel >> 8 & 0xff;
        }
        return 0xff000000 | ((pairs >> 16) / 9) << 16 | (green / 9) << 8 | (pairs & 0xffff) / 9;
    }

    /** The stretches of each row that it changes. Leaving out the rest spares the fill rate. */
    private List<Area> runs(Area area, int[] light) {
        List<Area> runs = new ArrayList<>();
        for (int y = 0; y < area.height(); y++) {
            int start = 0;
            for (int x = 0; x <= area.width(); x++) {
                boolean clear = x >= area.width() || !plan.divides(area.corner().plus(x, y));
                for (int near = 0; near < 9 && x < area.width(); near++) {
                    clear &= light[
                                    within(y + near / 3 - 1, area.height()) * area.width()
                                            + within(x + near % 3 - 1, area.width())]
                            == CLEAR;
                }
                if (clear && x > start) {
                    runs.add(new Area(area.corner().plus(start, y), x - start, 1));
                }
                start = clear ? x + 1 : start;
            }
        }
        return runs;
    }
}
