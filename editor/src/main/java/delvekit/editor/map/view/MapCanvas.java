package delvekit.editor.map.view;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.View;
import delvekit.runtime.scene.FloorMarks;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.scene.ObjectState;
import delvekit.runtime.scene.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the painter's picture with the game's renderer, and the author's markers over it. */
public final class MapCanvas implements View {
    private static final Ink HOVER = Ink.WHITE.faded(0.9);
    private static final Ink SELECTED = Ink.of(0x58e0ff);

    /** What the tool in hand outlines. */
    public record Outline(List<Square> squares, List<Edge> edges, Optional<Box> box, boolean grid) {
        public static final Outline NONE = new Outline(List.of(), List.of(), Optional.empty(), false);
    }

    /** Everything to draw, as a value that the JavaFX thread hands over. */
    record Scene(
            GameModule module,
            GameMap map,
            Camera camera,
            Outline outline,
            Optional<Square> pointer,
            Optional<MapObject> selected,
            Optional<Area> area,
            Set<MapOverlay> overlays,
            QuickSaveTokens quickSaveTokens) {}

    private final RulesOverlay rulesOverlay = new RulesOverlay();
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
        boolean complete = ground.draw(frame, camera, ObjectState.NONE, false);
        frame.vectors(pen -> {
            pen.box(
                            camera.box(shown.map().bounds())
                                    .within(new Box(-9, -9, frame.width() + 18, frame.height() + 18)),
                            0)
                    .stroke(Ink.WHITE.faded(shown.map().base().isSet() ? 0 : 0.25), 1);
            rulesOverlay.draw(pen, camera, shown);
            if (shown.outline().grid()) {
                Area seen = camera.visible();
                IntStream.rangeClosed(0, seen.width())
                        .forEach(x -> pen.tile(
                                new Box(Math.floor(camera.screenX(seen.corner().x() + x)), 0, 1, frame.height()),
                                SELECTED.faded(0.45)));
                IntStream.rangeClosed(0, seen.height())
                        .forEach(y -> pen.tile(
                                new Box(
                                        0,
                                        Math.floor(camera.screenY(seen.corner().y() + y)),
                                        frame.width(),
                                        1),
                                SELECTED.faded(0.45)));
            }
            AuthorMarks authorMarks = new AuthorMarks(pen, camera, shown);
            authorMarks.floor();
            Token.placedOn(shown.module(), shown.map(), camera.visible())
                    .forEach(token -> token.draw(pen, camera, false));
            authorMarks.labels();
            if (shown.overlays().contains(MapOverlay.PLAYTEST)) {
                shown.quickSaveTokens().draw(pen, camera);
            }
            FloorMarks.region(pen, camera, shown.outline().squares(), HOVER, 0.08);
            shown.outline().edges().forEach(edge -> FloorMarks.edge(pen, camera, edge, HOVER.faded(0.6), 4));
            shown.outline()
                    .box()
                    .filter(box -> box.width() > 0)
                    .ifPresent(box -> pen.box(camera.around(box.centreX(), box.centreY(), box.width(), box.height()), 0)
                            .stroke(Ink.BLACK.faded(0.6), 3)
                            .stroke(SELECTED, 1));
            shown.selected()
                    .ifPresent(thing -> pen.box(authorMarks.boxOf(thing), 4).stroke(SELECTED, 2.5));
            shown.area()
                    .ifPresent(area -> pen.box(camera.box(area), 0)
                            .fill(SELECTED.faded(0.12))
                            .stroke(SELECTED, 2));
        });
        return complete ? ground.nextChange() : 0;
    }
}
