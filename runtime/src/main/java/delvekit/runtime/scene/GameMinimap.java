package delvekit.runtime.scene;

import delvekit.model.content.Stance;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.gl.Texture;
import java.util.List;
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

    public static void draw(Frame frame, Camera camera, World world, FogLayer fog) {
        GameMinimap kept = frame.graphics().shared(GameMinimap.class, GameMinimap::new);
        GameMap map = world.map();
        kept.update(world, fog);
        Camera small = new Camera(
                map.width() / 2.0,
                map.height() / 2.0 + 0.01,
                Math.min(18, Math.min(frame.width() * 0.55 / map.width(), frame.height() * 0.6 / map.height())),
                frame.width(),
                frame.height() - 60);
        Box box = small.box(map.bounds());
        frame.vectors(pen -> pen.box(new Box(box.x() - 12, box.y() - 40, box.width() + 24, box.height() + 52), 8)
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
            for (MapExit exit : Lists.without(map.all(MapExit.class), each -> !fog.knows(each.at()))) {
                Box at = small.box(exit.at());
                pen.circle(at.centreX(), at.centreY(), 5).stroke(ObjectRenderer.WAY_OUT, 2);
                pen.caption(Text.of(exit.name()), at.centreX(), at.centreY() - 15, new Pen.Type(12, true), Ink.WHITE);
            }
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
