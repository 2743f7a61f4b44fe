package delvekit.runtime.scene;

import delvekit.model.content.Stance;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapMarker;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.FreeSpace;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.gl.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The part of the map that the party knows, small enough to take in at once. */
public final class GameMinimap {
    private static final int LONGEST = 420;
    private List<Object> drawn = List.of();
    private Optional<MapOverview> whole = Optional.empty();
    private FogLayer veiled = FogLayer.NONE;
    private Texture texture = Texture.NONE;

    private GameMinimap() {}

    /** How a map lies in a view of some size. */
    public static Camera camera(GameMap map, double width, double height) {
        return new Camera(
                map.width() / 2.0,
                map.height() / 2.0 + 0.01,
                Math.min(18, Math.min(width * 0.55 / map.width(), height * 0.6 / map.height())),
                width,
                height - 60);
    }

    /** The ways out, the landmarks and the people to talk to that the party has found. */
    public static Map<Square, Text> places(World world, FogLayer fog) {
        Map<Square, Text> places = new LinkedHashMap<>();
        world.map()
                .all(MapExit.class)
                .forEach(exit -> places.put(
                        exit.at(),
                        exit.name().isBlank()
                                ? world.module().shownName(GameMap.class, exit.to())
                                : Text.of(exit.name())));
        world.map().all(MapMarker.class).stream()
                .filter(MapMarker::landmark)
                .forEach(marker -> places.put(marker.at(), Text.of(marker.name())));
        world.standing().stream()
                .filter(actor -> !actor.isHero()
                        && actor.stance() != Stance.HOSTILE
                        && actor.placed().conversation().isSet()
                        && fog.shows(actor.id()))
                .forEach(actor -> places.put(actor.at(), Text.of(actor.name())));
        places.keySet().removeIf(square -> !fog.knows(square));
        return places;
    }

    public static void draw(Frame frame, Camera camera, World world, FogLayer fog) {
        GameMinimap kept = frame.graphics().shared(GameMinimap.class, GameMinimap::new);
        GameMap map = world.map();
        kept.update(world, fog);
        Camera small = camera(map, frame.width(), frame.height());
        Box box = small.box(map.bounds());
        frame.vectors(pen -> pen.box(new Box(box.x() - 12, box.y() - 40, box.width() + 24, box.height() + 68), 8)
                .fill(Ink.of(0x0d0e12).faded(0.96))
                .stroke(Ink.of(0x4a4f60), 1));
        frame.sprites().use(kept.texture).draw(box);
        frame.vectors(pen -> {
            pen.translate(world.phrasebook().language());
            pen.text(
                    Text.of(map.name()),
                    box.centreX(),
                    box.y() - 20,
                    new Pen.Type(17, true),
                    Pen.Align.CENTRE,
                    Ink.of(0xf0c76a));
            pen.box(small.box(camera.visible()).within(box), 0).stroke(Ink.WHITE.faded(0.25), 1);
            pen.text(
                    HudLabel.CLICK_TO_GO_THERE,
                    box.centreX(),
                    box.bottom() + 14,
                    new Pen.Type(12, false),
                    Pen.Align.CENTRE,
                    Ink.of(0x9ba0ad));
            List<Box> taken = new ArrayList<>();
            Pen.Type type = new Pen.Type(12, true);
            places(world, fog).forEach((square, name) -> {
                Box at = small.box(square);
                Box label = FreeSpace.beside(
                        Box.around(at.centreX(), at.centreY(), 10, 10),
                        pen.width(name, type) + 4,
                        14,
                        box.inset(-12),
                        taken);
                taken.add(label);
                pen.circle(at.centreX(), at.centreY(), 5).stroke(ObjectRenderer.WAY_OUT, 2);
                pen.caption(name, label.centreX(), label.centreY(), type, Ink.WHITE);
            });
            for (Actor actor : Lists.without(world.standing(), each -> !fog.shows(each.id()))) {
                Box at = small.box(actor.area());
                boolean enemy = actor.stance() == Stance.HOSTILE;
                pen.box(Box.around(at.centreX(), at.centreY(), 9, 9), enemy ? 0 : 5)
                        .fill(enemy ? Token.ENEMY : actor.isHero() ? Token.FRIEND : Ink.of(0xf0c76a))
                        .stroke(actor.isHero() ? Ink.WHITE : Ink.BLACK, 1.5);
            }
        });
    }

    private void update(World world, FogLayer fog) {
        List<Object> wanted = List.of(world.module(), world.map());
        if (wanted.equals(drawn) && fog.equals(veiled)) {
            return;
        }
        MapOverview all = whole.filter(unused -> wanted.equals(drawn))
                .orElseGet(() -> MapOverview.of(world.module(), world.map(), LONGEST));
        double perPixel = world.map().width() / (double) all.width();
        texture.delete();
        texture = Texture.of(
                all.width(),
                all.height(),
                IntStream.range(0, all.width() * all.height())
                        .map(i -> fog.knows(Square.containing(
                                        (i % all.width() + 0.5) * perPixel,
                                        (Math.floorDiv(i, all.width()) + 0.5) * perPixel))
                                ? all.pixels().get(i)
                                : 0)
                        .toArray());
        whole = Optional.of(all);
        drawn = wanted;
        veiled = fog;
    }
}
