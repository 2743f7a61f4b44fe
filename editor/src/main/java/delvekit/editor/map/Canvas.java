package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.View;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.scene.Marks;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Look;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws the painter's picture with the game's renderer, and the author's markers over it. */
final class Canvas implements View {
    private static final Ink HOVER = Ink.WHITE.faded(0.9);
    private static final Ink SELECTED = Ink.of(0x58e0ff);
    private static final Ink START = Ink.of(0x7be08a);

    /**
     * Everything to draw, as a value that the JavaFX thread hands over.
     *
     * @param party the heroes, if the quick-save has them on this map
     */
    record Scene(
            GameModule module,
            GameMap map,
            Camera camera,
            List<Square> squares,
            List<Edge> edges,
            Optional<Thing> selected,
            List<Token> party) {}

    private volatile @Nullable Scene scene;
    private @Nullable MapScene ground;

    /** Says whether the picture changes. */
    boolean show(Scene next) {
        boolean changed = !next.equals(scene);
        scene = next;
        return changed;
    }

    @Override
    public double draw(Frame frame) {
        Scene shown = scene;
        if (shown == null) {
            frame.begin(MapScene.BEYOND);
            return IDLE;
        }
        Camera camera = shown.camera().sized(frame.width(), frame.height());
        ground = MapScene.of(ground, shown.module(), shown.map());
        boolean complete = ground.draw(frame, camera, thing -> false, false);
        frame.vectors(pen -> {
            markers(pen, camera, shown.map());
            Token.placedOn(shown.module(), shown.map()).forEach(token -> token.draw(pen, camera, false));
            shown.party().forEach(token -> token.draw(pen, camera, false));
            shown.party().stream()
                    .min(Comparator.comparingDouble(Token::y))
                    .ifPresent(top -> pen.caption(
                            "Party in the quick-save",
                            camera.screenX(top.x()),
                            camera.screenY(top.y() - top.squares() / 2.0) - 9,
                            Look.STRONG,
                            Look.GOLD));
            Marks.region(pen, camera, shown.squares(), HOVER, 0.12);
            shown.edges().forEach(edge -> Marks.edge(pen, camera, edge, HOVER, 5));
            shown.selected()
                    .ifPresent(thing -> pen.box(
                                    thing instanceof Thing.Door door
                                            ? camera.around(
                                                    door.edge().middleX(),
                                                    door.edge().middleY(),
                                                    door.edge().isLevel() ? 1.3 : 0.5,
                                                    door.edge().isLevel() ? 0.5 : 1.3)
                                            : camera.box(MapGround.areaOf(shown.module(), thing)),
                                    4)
                            .stroke(SELECTED, 2.5));
        });
        return complete ? IDLE : 0;
    }

    private static void markers(Pen pen, Camera camera, GameMap map) {
        double unit = camera.zoom();
        for (Thing.Light light : map.all(Thing.Light.class)) {
            Box box = camera.box(light.at());
            pen.circle(box.centreX(), box.centreY(), unit * 0.14)
                    .fill(Ink.of(light.color()))
                    .stroke(Ink.BLACK.faded(0.6), 1);
            pen.circle(box.centreX(), box.centreY(), unit * 0.26).stroke(Ink.WHITE.faded(0.7), 1.2);
        }
        Box start = camera.box(map.start());
        double pole = start.x() + unit * 0.33;
        pen.box(start.inset(2), 4).fill(START.faded(0.2)).stroke(START, 1.5);
        pen.line(
                        pole,
                        start.y() + unit * 0.2,
                        pole + unit * 0.42,
                        start.y() + unit * 0.36,
                        pole,
                        start.y() + unit * 0.52)
                .fill(START);
        pen.line(pole, start.y() + unit * 0.2, pole, start.y() + unit * 0.8).stroke(Ink.WHITE, 2);
    }
}
