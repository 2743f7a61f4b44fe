package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.map.tool.Arranging;
import delvekit.editor.map.tool.Copies;
import delvekit.editor.map.tool.Handle;
import delvekit.editor.map.tool.MapPieces;
import delvekit.editor.map.tool.Motion;
import delvekit.editor.map.tool.Paint;
import delvekit.editor.map.tool.Selection;
import delvekit.editor.map.tool.SelectionState;
import delvekit.editor.map.tool.ShapeTool;
import delvekit.editor.map.tool.ToolSettings;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.Stamp;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.runtime.hud.KeyWords;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** What can be done to the selection, or to what is in hand, by the bar's buttons, the right-click menu and keys. */
public final class SelectionActions {
    private static final double FINE_STEP = 0.125;
    private static final double FINE_TURN = 15;

    /** @param icon empty for one that is not on the bar */
    private record Verb(String name, String icon, String keys, Runnable action) {
        boolean matches(KeyEvent event) {
            return !keys.isEmpty()
                    && (KeyCombination.keyCombination(keys).match(event)
                            || (keys.equals("Delete") && event.getCode() == KeyCode.BACK_SPACE));
        }

        /** The keys are only shown, since a menu's own would go on working when the painter is behind. */
        MenuItem item() {
            return Controls.item(label(), "", action);
        }

        String label() {
            return keys.isEmpty()
                    ? name
                    : name + " (" + KeyCombination.keyCombination(keys).getDisplayText() + ")";
        }
    }

    private final Workspace workspace;
    private final String mapId;
    private final Toolbox toolbox;
    private final SelectionState selected;
    private final List<Verb> copying = List.of(
            new Verb("Cut", "mdi2c-content-cut", "Shortcut+X", () -> {
                copy();
                delete();
            }),
            new Verb("Copy", "mdi2c-content-copy", "Shortcut+C", this::copy),
            new Verb("Paste", "mdi2c-content-paste", "Shortcut+V", this::paste),
            new Verb("Duplicate", "mdi2c-content-duplicate", "Shortcut+D", this::duplicate),
            new Verb("Save as a stamp", "mdi2s-stamper", "Shortcut+T", this::saveStamp),
            new Verb("Delete", "mdi2d-delete-outline", "Delete", this::delete));
    private final List<Verb> turning = List.of(
            new Verb("Turn", "mdi2r-rotate-right", "Shortcut+R", this::turn),
            new Verb("Turn a little right", "", "Period", () -> turnBy(FINE_TURN)),
            new Verb("Turn a little left", "", "Comma", () -> turnBy(-FINE_TURN)),
            new Verb("Flip left to right", "mdi2f-flip-horizontal", "Shortcut+F", () -> flip(true)),
            new Verb("Flip top to bottom", "mdi2f-flip-vertical", "Shortcut+Shift+F", () -> flip(false)));
    private final List<Verb> arranging = List.of(
            new Verb(
                    "Bring to the front",
                    "mdi2a-arrange-bring-to-front",
                    "Page Up",
                    () -> arrange("Reorder", (map, things) -> Arranging.stacked(map, things, true))),
            new Verb(
                    "Send to the back",
                    "mdi2a-arrange-send-to-back",
                    "Page Down",
                    () -> arrange("Reorder", (map, things) -> Arranging.stacked(map, things, false))),
            new Verb(
                    "Snap to the grid",
                    "",
                    "",
                    () -> arrange("Snap", (map, things) -> Arranging.snapped(module(), map, things))),
            new Verb(
                    "Group",
                    "mdi2g-group",
                    "Shortcut+G",
                    () -> arrange("Group", (map, things) -> Arranging.grouped(map, ids(things)))),
            new Verb(
                    "Ungroup",
                    "",
                    "Shortcut+Shift+G",
                    () -> arrange("Ungroup", (map, things) -> Arranging.ungrouped(map, ids(things)))),
            new Verb("Lock", "", "Shortcut+L", this::lock),
            new Verb("Select everything", "", "Shortcut+A", this::selectAll));

    public SelectionActions(Workspace workspace, String mapId, Toolbox toolbox, SelectionState selected) {
        this.workspace = workspace;
        this.mapId = mapId;
        this.toolbox = toolbox;
        this.selected = selected;
    }

    private Stream<Verb> verbs() {
        return Stream.of(copying, turning, arranging).flatMap(List::stream);
    }

    public Node buttons() {
        return new HBox(verbs().filter(verb -> !verb.icon().isEmpty())
                .map(verb -> {
                    Button button = Controls.iconButton(verb.icon(), verb.label(), verb.action());
                    button.setFocusTraversable(false);
                    return button;
                })
                .toArray(Node[]::new));
    }

    /** @param point of the selected shape, if the pointer is on one */
    public List<MenuItem> menu(Optional<Handle> point) {
        if (point.isPresent()) {
            return List.of(
                    Controls.item("Curve or corner (double-click)", "", () -> bend(point.get())),
                    Controls.item(
                            "Remove this point",
                            "",
                            () -> arrange(
                                    "Remove a point",
                                    (map, things) -> point.get().removed(module(), map, things.get(0)))));
        }
        Menu align = new Menu("Align");
        Arrays.stream(Arranging.Side.values())
                .forEach(side -> align.getItems()
                        .add(Controls.item(
                                Words.label(side),
                                "",
                                () -> arrange(
                                        "Align", (map, things) -> Arranging.aligned(module(), map, things, side)))));
        align.setDisable(selected.selection().ids().size() < 2);
        return Stream.of(
                        copying.stream().map(Verb::item),
                        Stream.of(new SeparatorMenuItem()),
                        turning.stream().map(Verb::item),
                        Stream.of(new SeparatorMenuItem(), align),
                        arranging.stream().map(Verb::item))
                .<MenuItem>flatMap(items -> items)
                .toList();
    }

    public void bend(Handle point) {
        arrange("Curve or corner", (map, things) -> point.bent(module(), map, things.get(0)));
    }

    /** Says whether the key was one of these. */
    public boolean key(KeyEvent event) {
        int arrow =
                List.of(KeyCode.UP, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.LEFT).indexOf(event.getCode());
        if (arrow >= 0
                && toolbox.tool().equals(Toolbox.SELECT)
                && !selected.things(workable()).isEmpty()) {
            Square step = Square.SIDES.get(arrow);
            double far = event.isShortcutDown() ? FINE_STEP : 1;
            arrange(
                    "Move",
                    (map, things) -> Arranging.moved(
                            module(), map, things, Motion.shift(new Spot(step.x() * far, step.y() * far))));
            return true;
        }
        Optional<Verb> meant = verbs().filter(verb -> verb.matches(event)).findFirst();
        meant.ifPresent(verb -> verb.action().run());
        return meant.isPresent();
    }

    private GameModule module() {
        return workspace.module();
    }

    private GameMap workable() {
        return selected.locks().workable(module().find(Kind.MAP, mapId).orElseThrow());
    }

    private static List<String> ids(List<MapObject> things) {
        return things.stream().map(MapObject::id).toList();
    }

    private GameModule edited(GameModule module, UnaryOperator<GameMap> change) {
        return module.update(Kind.MAP, mapId, map -> selected.locks().edited(map, change));
    }

    private void edit(String label, UnaryOperator<GameMap> change) {
        workspace.edit(label, Document.ALONE, module -> edited(module, change));
    }

    private void sayNothingIsSelected() {
        workspace.say(
                "Select something first: press V, and click a thing or drag a box. What is locked stays as it is.");
    }

    private void arrange(String label, BiFunction<GameMap, List<MapObject>, GameMap> change) {
        List<MapObject> things = selected.things(workable());
        if (things.isEmpty()) {
            sayNothingIsSelected();
        } else {
            edit(label, map -> change.apply(map, things));
        }
    }

    private void selectAll() {
        selected.selectQuietly(Selection.of(ids(workable().things())));
        toolbox.choose(Toolbox.SELECT);
    }

    private void lock() {
        arrange("Lock", (map, things) -> Arranging.locked(map, ids(things), true));
        selected.select(Selection.NONE);
        workspace.say("What is locked can be found and unlocked under Things.");
    }

    private Area extent(List<MapObject> things) {
        return things.stream()
                .map(thing -> MapGround.areaOf(module(), thing))
                .reduce(Area::joined)
                .orElseThrow();
    }

    private Optional<GameMap> piece() {
        GameMap map = workable();
        List<MapObject> things = Arranging.withOpenings(module(), map, selected.things(map));
        Optional<GameMap> piece = selected.selection()
                .area()
                .map(area -> MapPieces.cut(module(), map, area))
                .or(() -> things.isEmpty()
                        ? Optional.empty()
                        : Optional.of(MapPieces.lifted(module(), map, things, extent(things))));
        if (piece.isEmpty()) {
            sayNothingIsSelected();
        }
        return piece;
    }

    private void copy() {
        piece().ifPresent(piece -> {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(DataFormat.PLAIN_TEXT, Schema.write(new Stamp("", Optional.of(piece)))));
            workspace.say(KeyWords.of("Copied. Ctrl+V puts it in your hand, on this map or another."));
        });
    }

    private void paste() {
        try {
            toolbox.hold(Schema.read(
                            Stamp.class,
                            Objects.requireNonNullElse(
                                    Clipboard.getSystemClipboard().getString(), ""))
                    .piece()
                    .orElseThrow(() -> new BadInput("")));
            selected.select(Selection.NONE);
        } catch (BadInput somethingElse) {
            workspace.refuse("The clipboard holds no part of a map. To paste entries, click in the tree first.");
        }
    }

    /** The copy lies beside the original, on the first side where the map has room. A part of the map goes into the hand. */
    private void duplicate() {
        piece().ifPresent(piece -> {
            if (selected.selection().area().isPresent()) {
                selected.selectQuietly(Selection.NONE);
                toolbox.hold(piece);
                return;
            }
            GameMap map = workable();
            Area from = extent(Arranging.withOpenings(module(), map, selected.things(map)));
            Square corner = Stream.of(
                            new Square(from.width(), 0),
                            new Square(0, from.height()),
                            new Square(-from.width(), 0),
                            new Square(0, -from.height()))
                    .map(from.corner()::plus)
                    .filter(at -> map.bounds()
                            .joined(new Area(at, from.width(), from.height()))
                            .equals(map.bounds()))
                    .findFirst()
                    .orElse(from.corner().plus(1, 1));
            GameMap copy = MapPieces.renewed(piece, Ids.mint());
            selected.selectQuietly(Selection.of(ids(copy.things())));
            workspace.edit(
                    "Duplicate",
                    Document.ALONE,
                    module -> Copies.setApart(
                            edited(module, free -> MapPieces.pasted(module, free, copy, corner)),
                            mapId,
                            copy.things(),
                            !copy.things().stream().allMatch(PlacedCreature.class::isInstance)));
        });
    }

    private void delete() {
        Selection selection = selected.selection();
        edit(
                "Delete",
                map -> selection
                        .area()
                        .map(area -> MapPieces.cleared(map, area))
                        .orElseGet(() -> Arranging.without(module(), map, selection.things(map))));
    }

    private void saveStamp() {
        piece().ifPresent(piece -> workspace.askName("Save as a stamp").ifPresent(name -> {
            workspace.edit(
                    "New stamp",
                    Document.ALONE,
                    module -> module.with(
                            Kind.STAMP, module.freeId(Kind.STAMP, name), new Stamp(name, Optional.of(piece))));
            selected.select(Selection.NONE);
            toolbox.hold(piece);
        }));
    }

    private void turnBy(double degrees) {
        arrange("Turn", (map, things) -> Arranging.turned(module(), map, things, degrees));
    }

    private void turn() {
        transform("Turn", MapPieces::turned, Paint.Tiles::turned, () -> turnBy(90));
    }

    private void flip(boolean across) {
        transform(
                "Flip",
                (module, piece) -> across
                        ? MapPieces.flipped(module, piece)
                        : MapPieces.turned(module, MapPieces.turned(module, MapPieces.flipped(module, piece))),
                block -> across ? block.mirrored() : block.mirrored().turned().turned(),
                () -> arrange(
                        "Flip",
                        (map, things) -> Arranging.moved(
                                module(), map, things, Motion.flip(Arranging.centre(module(), things), across))));
    }

    private void transform(
            String label,
            BiFunction<GameModule, GameMap, GameMap> change,
            UnaryOperator<Paint.Tiles> ofTiles,
            Runnable ofThings) {
        GameModule module = module();
        ToolSettings settings = toolbox.settings(selected.selection());
        Area area = selected.selection().area().orElse(null);
        if (settings.piece().isPresent()) {
            toolbox.hold(change.apply(module, settings.piece().get()));
        } else if (toolbox.tool() instanceof ShapeTool && settings.paint() instanceof Paint.Tiles block) {
            toolbox.paintBox().take(ofTiles.apply(block));
        } else if (area == null) {
            ofThings.run();
        } else {
            GameMap changed = change.apply(module, MapPieces.cut(module, workable(), area));
            Area after = new Area(area.corner(), changed.width(), changed.height());
            if (!workable().bounds().contains(after.farCorner())) {
                workspace.refuse("Turned, it would not fit on the map. Move it away from the edge first.");
                return;
            }
            edit(label, map -> MapPieces.moved(module, map, area, area.corner(), piece -> change.apply(module, piece)));
            selected.select(Selection.of(after));
        }
    }
}
