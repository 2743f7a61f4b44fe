package delvekit.editor.map;

import delvekit.editor.document.Workspace;
import delvekit.editor.map.panel.Toolbox;
import delvekit.editor.map.tool.EraseTool;
import delvekit.editor.map.tool.Gesture;
import delvekit.editor.map.tool.LayerLocks;
import delvekit.editor.map.tool.Selection;
import delvekit.editor.map.tool.SelectionState;
import delvekit.editor.map.tool.ShapeTool;
import delvekit.editor.map.tool.Tool;
import delvekit.editor.map.view.MapCanvas;
import delvekit.editor.map.view.MapView;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;

/** Turns the pointer's path into gestures for the chosen tool: a preview while it hovers, and edits while it is pressed. */
final class Strokes {
    /** In squares. A press that goes further than this draws a line by hand, and is no click. */
    private static final double BY_HAND = 0.8;

    private record Stroke(Gesture gesture, GameMap before) {}

    private final Workspace workspace;
    private final String id;
    private final Toolbox toolbox;
    private final SelectionState selected;
    private Optional<Stroke> stroke = Optional.empty();
    private Optional<Gesture> hover = Optional.empty();
    /** A press that may yet turn out to be a click on a point, or the start of a line by hand. */
    private Optional<Stroke> undecided = Optional.empty();
    /** The clicks so far, of a line that is not yet on the map. */
    private Optional<Gesture> sketch = Optional.empty();

    private Tool sketching = Toolbox.SELECT;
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

    private Gesture gesture(Spot spot, Gesture.Hand hand) {
        return new Gesture(workspace.module(), id, List.of(spot), toolbox.settings(selected.selection()), nextId, hand);
    }

    /** Says whether the preview has changed, which on the grid it does only when the pointer comes to another quarter of a square. */
    boolean hover(Spot spot, Gesture.Hand hand) {
        Gesture next = gesture(spot, hand);
        int fine = hand.free() || sketch.isPresent() ? 16 : 4;
        Function<Gesture, List<Object>> look = gesture -> List.of(
                Square.containing(gesture.last().x() * fine, gesture.last().y() * fine),
                gesture.edge(),
                gesture.settings(),
                gesture.hand());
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
        hover = hover.map(old -> gesture(old.last(), old.hand()));
        sketch = sketch.filter(old -> toolbox.tool().equals(sketching))
                .map(old -> gesture(old.last(), old.hand()).through(old.points()))
                .filter(line -> sketching.takesPoints(line.settings()));
    }

    void begin(Spot spot, Gesture.Hand hand, GameMap map) {
        Stroke first = new Stroke(gesture(spot, hand), map);
        if (toolbox.tool().takesPoints(first.gesture().settings())) {
            undecided = Optional.of(first);
        } else {
            apply(first);
        }
    }

    void extend(Spot spot, boolean free) {
        undecided = undecided.map(open -> new Stroke(open.gesture().plus(spot, free), open.before()));
        stroke.filter(open -> toolbox.tool() != ShapeTool.FILL)
                .ifPresent(open -> apply(new Stroke(open.gesture().plus(spot, free), open.before())));
        undecided
                .filter(open ->
                        sketch.isEmpty() && open.gesture().points().get(0).distanceTo(spot) > BY_HAND)
                .ifPresent(open -> {
                    undecided = Optional.empty();
                    apply(open);
                });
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

    /** A click on the line's first point closes it, and one on its last ends it. */
    private void click(Gesture press, Supplier<GameMap> map) {
        List<Spot> before = sketch.map(Gesture::points).orElse(List.of());
        Predicate<Spot> again =
                point -> point.distanceTo(press.last()) < press.hand().reach();
        boolean closes = before.size() > 2 && again.test(before.get(0));
        boolean ends = !before.isEmpty() && again.test(before.get(before.size() - 1));
        sketching = toolbox.tool();
        sketch = Optional.of(press.through(ends ? before : Lists.plus(before, closes ? before.get(0) : press.last())));
        if (closes || (ends && before.size() > 1)) {
            finishSketch(map);
        } else {
            workspace.say(
                    "Click each point. A click on the first or the last, or Enter, ends the line; Backspace takes a point back; Esc gives up.");
            selected.select(Selection.NONE);
        }
    }

    private void finishSketch(Supplier<GameMap> map) {
        Gesture line = sketch.orElseThrow();
        sketch = Optional.empty();
        apply(new Stroke(line, map.get()));
        end(map);
    }

    /** Says whether the key was one that a line in hand answers to. */
    boolean key(KeyCode key, Supplier<GameMap> map) {
        if (sketch.isEmpty()
                || !List.of(KeyCode.ENTER, KeyCode.BACK_SPACE, KeyCode.ESCAPE).contains(key)) {
            return false;
        }
        if (key == KeyCode.ENTER) {
            finishSketch(map);
        } else {
            sketch = sketch.filter(
                            line -> key == KeyCode.BACK_SPACE && line.points().size() > 1)
                    .map(line ->
                            line.through(line.points().subList(0, line.points().size() - 1)));
            selected.select(Selection.NONE);
        }
        return true;
    }

    void end(Supplier<GameMap> map) {
        Optional<Stroke> press = undecided;
        undecided = Optional.empty();
        press.ifPresent(open -> click(open.gesture(), map));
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
                workspace.say("Nothing changed. Is it, or its layer, hidden or locked? See Things, Layers and Story.");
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
                .or(() -> sketch.map(line -> hover.map(next -> next.through(Lists.plus(line.points(), next.last())))
                        .orElse(line)))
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
                                tool.equals(Toolbox.ALIGN) && stroke.isEmpty(),
                                gesture.hand().clicked() ? gesture.points() : List.of()))
                        .orElse(MapCanvas.Outline.NONE),
                hovered());
    }
}
