package delvekit.editor.map.view;

import delvekit.editor.map.tool.Arranging;
import delvekit.editor.map.tool.Handle;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.View;
import delvekit.runtime.scene.FloorMarks;
import delvekit.runtime.scene.FogLayer;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.scene.ObjectState;
import delvekit.runtime.scene.RoofLayer;
import delvekit.runtime.scene.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the painter's picture with the game's renderer, and the author's markers over it. */
public final class MapCanvas implements View {
    /** A handle's radius, in pixels. */
    public static final double HANDLE = 5;

    private static final double FAINT = 0.28;
    private static final Ink HOVER = Ink.WHITE.faded(0.9);
    private static final Ink SELECTED = Ink.of(0x58e0ff);

    /** What the tool in hand outlines. */
    public record Outline(List<Square> squares, List<Edge> edges, Optional<Box> box, boolean grid, List<Spot> clicks) {
        public static final Outline NONE = new Outline(List.of(), List.of(), Optional.empty(), false, List.of());
    }

    /** @param reach of a handle, in pixels; 0 where there are none */
    public record Selected(List<MapObject> things, Optional<Area> area, double reach) {}

    /** Everything to draw, as a value that the JavaFX thread hands over. */
    record Scene(
            GameModule module,
            GameMap map,
            Camera camera,
            Outline outline,
            Optional<Square> pointer,
            Selected selected,
            Set<MapOverlay> overlays,
            QuickSaveTokens quickSaveTokens) {}

    private final RulesOverlay rulesOverlay = new RulesOverlay();
    private volatile @Nullable Scene scene;
    private @Nullable MapScene ground;
    private @Nullable MapScene below;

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
        MapScene lit = MapScene.of(
                ground,
                shown.module(),
                shown.overlays().contains(MapOverlay.WORK_LIGHT) ? shown.map().withAmbient(Rgb.WHITE) : shown.map());
        ground = lit;
        boolean complete = lit.draw(frame, camera, ObjectState.NONE, false);
        complete &= floorBelow(frame, camera, shown);
        if (shown.overlays().contains(MapOverlay.ROOFS)) {
            complete &= RoofLayer.draw(
                    frame,
                    camera,
                    shown.module(),
                    lit.map(),
                    MapGround.floorplanOf(shown.module(), shown.map()).roofs(),
                    FogLayer.NONE);
        }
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
            shown.outline()
                    .clicks()
                    .forEach(click -> pen.circle(camera.screenX(click.x()), camera.screenY(click.y()), HANDLE - 1)
                            .fill(Ink.WHITE)
                            .stroke(Ink.BLACK, 1));
            selection(pen, camera, shown, authorMarks);
            shown.selected()
                    .area()
                    .ifPresent(area -> pen.box(camera.box(area), 0)
                            .fill(SELECTED.faded(0.12))
                            .stroke(SELECTED, 2));
        });
        return complete ? lit.nextChange() : 0;
    }

    /** Says whether it is at full detail. */
    private boolean floorBelow(Frame frame, Camera camera, Scene shown) {
        GameMap lower = shown.module()
                .find(Kind.MAP, shown.map().below())
                .filter(unused -> shown.overlays().contains(MapOverlay.BELOW))
                .orElse(null);
        below = lower == null ? null : MapScene.of(below, shown.module(), lower);
        return below == null || below.ghost(frame, camera, FAINT);
    }

    private static void selection(Pen pen, Camera camera, Scene shown, AuthorMarks authorMarks) {
        Area visible = camera.visible().grown(1);
        for (MapObject thing : Lists.without(
                shown.selected().things(),
                each -> !MapGround.areaOf(shown.module(), each).overlaps(visible))) {
            if (thing instanceof PlacedProp
                    || (thing instanceof Outlined shape && !shape.points().isEmpty())) {
                FloorMarks.line(pen, camera, Arranging.outline(shown.module(), thing))
                        .stroke(Ink.BLACK.faded(0.5), 4)
                        .stroke(SELECTED, 2);
            } else {
                pen.box(authorMarks.boxOf(thing), 4).stroke(SELECTED, 2.5);
            }
        }
        for (Handle handle : shown.selected().reach() == 0
                ? List.<Handle>of()
                : Handle.of(
                        shown.module(),
                        shown.selected().things(),
                        shown.selected().reach() / camera.zoom())) {
            double x = camera.screenX(handle.at().x());
            double y = camera.screenY(handle.at().y());
            switch (handle.sort()) {
                case POINT -> pen.circle(x, y, HANDLE).fill(Ink.WHITE).stroke(Ink.BLACK, 1.5);
                case NEW_POINT -> pen.circle(x, y, HANDLE - 1.5).fill(SELECTED).stroke(Ink.BLACK, 1);
                case SIZE ->
                    pen.box(Box.around(x, y, 2 * HANDLE, 2 * HANDLE), 0)
                            .fill(SELECTED)
                            .stroke(Ink.BLACK, 1.5);
                case TURN -> {
                    pen.circle(x, y, HANDLE + 3).fill(SELECTED).stroke(Ink.BLACK, 1.5);
                    pen.arc(x, y, HANDLE - 1, 0.75).stroke(Ink.BLACK, 1.8);
                }
            }
        }
    }
}
