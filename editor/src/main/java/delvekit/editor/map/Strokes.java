package delvekit.editor.map;

import delvekit.editor.document.Workspace;
import delvekit.editor.map.panel.Toolbox;
import delvekit.editor.map.tool.EraseTool;
import delvekit.editor.map.tool.Gesture;
import delvekit.editor.map.tool.LayerLocks;
import delvekit.editor.map.tool.SelectionState;
import delvekit.editor.map.tool.ShapeTool;
import delvekit.editor.map.tool.Tool;
import delvekit.editor.map.view.MapCanvas;
import delvekit.editor.map.view.MapView;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ids;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.effects.Spot;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns the pointer's path into gestures for the chosen tool: a preview while it hovers, and edits while it is pressed. */
final class Strokes {
    private record Stroke(Gesture gesture, GameMap before) {}

    private final Workspace workspace;
    private final String id;
    private final Toolbox toolbox;
    private final SelectionState selected;
    private Optional<Stroke> stroke = Optional.empty();
    private Optional<Gesture> hover = Optional.empty();
    private String nextId = Ids.mint();

    Strokes(Workspace workspace, String id, Toolbox toolbox, SelectionState selected) {
        this.workspace = workspace;
        this.id = id;
        this.toolbox = toolbox;
        this.selected = selected;
    }

    boolean isUnderWay() {
        return stroke.isPresent();
    }

    Optional<Square> hovered() {
        return hover.map(Gesture::square);
    }

    private Gesture gesture(Spot spot, boolean shift) {
        return new Gesture(
                workspace.module(), id, List.of(spot), toolbox.settings(selected.selection()), nextId, shift);
    }

    /** Says whether the preview has changed, which it does only when the pointer comes to another quarter of a square. */
    boolean hover(Spot spot, boolean shift) {
        Gesture next = gesture(spot, shift);
        Function<Gesture, List<Object>> look = gesture -> List.of(
                Square.containing(gesture.last().x() * 4, gesture.last().y() * 4),
                gesture.edge(),
                gesture.settings(),
                gesture.shift());
        if (hover.map(look).equals(Optional.of(look.apply(next)))) {
            return false;
        }
        hover = Optional.of(next);
        return true;
    }

    void leave() {
        hover = Optional.empty();
    }

    /** After a change to the module, the tool or the selection. */
    void refresh() {
        hover = hover.map(old -> gesture(old.last(), old.shift()));
    }

    void begin(Spot spot, boolean shift, GameMap map) {
        apply(new Stroke(gesture(spot, shift), map));
    }

    void extend(Spot spot) {
        stroke.filter(open -> toolbox.tool() != ShapeTool.FILL)
                .ifPresent(open -> apply(new Stroke(open.gesture().plus(spot), open.before())));
    }

    private void apply(Stroke next) {
        stroke = Optional.of(next);
        Gesture gesture = next.gesture();
        Tool tool = toolbox.tool();
        LayerLocks locks = selected.locks();
        selected.selectQuietly(tool.selects(gesture, locks.workable(next.before())));
        GameModule before = workspace.module();
        workspace.edit(
                label(),
                gesture.newId(),
                module -> module.with(Kind.MAP, id, locks.edited(next.before(), map -> tool.apply(gesture, map))));
        if (before.equals(workspace.module())) {
            selected.select(selected.selection());
        }
    }

    private String label() {
        return toolbox.tool().equals(Toolbox.SELECT)
                ? "Move"
                : toolbox.tool().card().name();
    }

    void end(Supplier<GameMap> map) {
        stroke.ifPresent(open -> {
            stroke = Optional.empty();
            nextId = Ids.mint();
            Tool tool = toolbox.tool();
            Gesture gesture = open.gesture();
            workspace.edit(label(), gesture.newId(), module -> tool.finish(gesture, module));
            // What was just made stands for itself until the pointer moves on.
            leave();
            selected.select(selected.selection());
            GameMap after = map.get();
            if (after.equals(open.before())
                    && !selected.locks().workable(after).equals(after)
                    && !tool.equals(Toolbox.SELECT)) {
                workspace.say("Nothing changed. Is its layer hidden or locked? See Layers and Story.");
            }
            tool.leadsTo(gesture, after).ifPresent(workspace::open);
        });
    }

    MapView.Preview preview(GameMap map) {
        Tool tool = toolbox.tool();
        LayerLocks locks = selected.locks();
        Optional<Gesture> at = stroke.map(Stroke::gesture)
                .map(gesture -> tool == ShapeTool.BRUSH || tool instanceof EraseTool
                        ? gesture.along(List.of(gesture.last()))
                        : gesture)
                .or(() -> hover);
        GameMap under = stroke.map(Stroke::before).orElse(map);
        return new MapView.Preview(
                locks.shown(at.filter(gesture -> stroke.isEmpty() && tool.previews(gesture))
                        .map(gesture -> locks.edited(map, free -> tool.apply(gesture, free)))
                        .orElse(map)),
                at.map(gesture -> new MapCanvas.Outline(
                                tool.squares(gesture, under),
                                tool.edges(gesture, under),
                                tool.box(gesture),
                                tool.equals(Toolbox.ALIGN) && stroke.isEmpty()))
                        .orElse(MapCanvas.Outline.NONE),
                hovered());
    }
}
