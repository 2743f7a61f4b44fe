package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.map.tool.MapPieces;
import delvekit.editor.map.tool.Paint;
import delvekit.editor.map.tool.Selection;
import delvekit.editor.map.tool.SelectionState;
import delvekit.editor.map.tool.ShapeTool;
import delvekit.editor.map.tool.ToolSettings;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Stamp;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** What can be done to the selection, or to what is in hand: cut, copy, paste, delete, turn, flip, and save as a stamp. */
public final class SelectionActions {

    private record Verb(String name, String icon, String keys, Runnable action) {}

    private final Workspace workspace;
    private final String mapId;
    private final Toolbox toolbox;
    private final SelectionState selected;
    private final List<Verb> verbs = List.of(
            new Verb("Cut", "mdi2c-content-cut", "Shortcut+X", () -> {
                copy();
                delete();
            }),
            new Verb("Copy", "mdi2c-content-copy", "Shortcut+C", this::copy),
            new Verb("Paste", "mdi2c-content-paste", "Shortcut+V", this::paste),
            new Verb(
                    "Turn",
                    "mdi2r-rotate-right",
                    "Shortcut+R",
                    () -> transform("Turn", MapPieces::turned, Paint.Tiles::turned)),
            new Verb(
                    "Flip left to right",
                    "mdi2f-flip-horizontal",
                    "Shortcut+F",
                    () -> transform("Flip", MapPieces::flipped, Paint.Tiles::mirrored)),
            new Verb(
                    "Flip top to bottom",
                    "mdi2f-flip-vertical",
                    "Shortcut+Shift+F",
                    () -> transform(
                            "Flip",
                            (module, piece) -> MapPieces.turned(
                                    module, MapPieces.turned(module, MapPieces.flipped(module, piece))),
                            block -> block.mirrored().turned().turned())),
            new Verb("Save as a stamp", "mdi2s-stamper", "Shortcut+T", this::saveStamp),
            new Verb("Delete", "mdi2d-delete-outline", "Delete", this::delete));

    public SelectionActions(Workspace workspace, String mapId, Toolbox toolbox, SelectionState selected) {
        this.workspace = workspace;
        this.mapId = mapId;
        this.toolbox = toolbox;
        this.selected = selected;
    }

    public Node buttons() {
        return new HBox(verbs.stream()
                .map(verb -> {
                    Button button = Controls.iconButton(
                            verb.icon(),
                            verb.name() + " ("
                                    + KeyCombination.keyCombination(verb.keys()).getDisplayText() + ")",
                            verb.action());
                    button.setFocusTraversable(false);
                    return button;
                })
                .toArray(Node[]::new));
    }

    /** Says whether the key was one of these. */
    public boolean key(KeyEvent event) {
        Optional<Verb> meant = verbs.stream()
                .filter(verb -> KeyCombination.keyCombination(verb.keys()).match(event)
                        || (verb.keys().equals("Delete") && event.getCode() == KeyCode.BACK_SPACE))
                .findFirst();
        meant.ifPresent(verb -> verb.action().run());
        return meant.isPresent();
    }

    private GameMap workable() {
        return selected.locks()
                .workable(workspace.module().find(Kind.MAP, mapId).orElseThrow());
    }

    private void edit(String label, UnaryOperator<GameMap> change) {
        workspace.edit(
                label,
                Document.ALONE,
                module -> module.update(Kind.MAP, mapId, map -> selected.locks().edited(map, change)));
    }

    /** One thing is a piece with nothing else in it. */
    private Optional<GameMap> piece() {
        GameModule module = workspace.module();
        GameMap map = workable();
        Optional<GameMap> piece = selected.selection()
                .area()
                .map(area -> MapPieces.cut(module, map, area))
                .or(() -> map.thing(selected.selection().thing())
                        .map(thing -> MapPieces.cut(
                                module,
                                GameMap.blank("", 1, 1, Ref.none())
                                        .withLayers(Lists.without(map.layers(), ArtLayer.Tiles.class::isInstance))
                                        .with(thing),
                                MapGround.areaOf(module, thing))));
        if (piece.isEmpty()) {
            workspace.say("Select something first: press V, and click a thing or drag over a part of the map.");
        }
        return piece;
    }

    private void copy() {
        piece().ifPresent(piece -> {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(DataFormat.PLAIN_TEXT, Schema.write(new Stamp("", Optional.of(piece)))));
            workspace.say("Copied. Ctrl+V puts it in your hand, on this map or another.");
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

    private void delete() {
        Selection selection = selected.selection();
        edit(
                "Delete",
                map -> selection
                        .area()
                        .map(area -> MapPieces.cleared(map, area))
                        .or(() -> map.thing(selection.thing()).map(map::without))
                        .orElse(map));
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

    private void transform(
            String label, BiFunction<GameModule, GameMap, GameMap> change, UnaryOperator<Paint.Tiles> ofTiles) {
        GameModule module = workspace.module();
        Selection selection = selected.selection();
        ToolSettings settings = toolbox.settings(selection);
        if (settings.piece().isPresent()) {
            toolbox.hold(change.apply(module, settings.piece().get()));
        } else if (toolbox.tool() instanceof ShapeTool && settings.paint() instanceof Paint.Tiles block) {
            toolbox.paintBox().take(ofTiles.apply(block));
        } else {
            piece().map(piece -> change.apply(module, piece)).ifPresent(changed -> {
                Square corner = selection
                        .area()
                        .map(Area::corner)
                        .orElseGet(() -> workable()
                                .thing(selection.thing())
                                .orElseThrow()
                                .at());
                Area after = new Area(corner, changed.width(), changed.height());
                if (!workable().bounds().contains(after.farCorner())) {
                    workspace.refuse("Turned, it would not fit on the map. Move it away from the edge first.");
                    return;
                }
                edit(
                        label,
                        map -> selection
                                .area()
                                .map(area -> MapPieces.moved(
                                        module, map, area, corner, piece -> change.apply(module, piece)))
                                .orElseGet(() -> MapPieces.pasted(
                                        module,
                                        map.without(map.thing(selection.thing()).orElseThrow()),
                                        changed,
                                        corner)));
                selected.select(selection.area().isPresent() ? Selection.of(after) : selection);
            });
        }
    }
}
