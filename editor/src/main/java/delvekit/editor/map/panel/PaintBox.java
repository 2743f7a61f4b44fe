package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.editor.form.Segments;
import delvekit.editor.importing.FileImporter;
import delvekit.editor.importing.ImportResult;
import delvekit.editor.map.tool.Paint;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Chooses what the brush and the shapes paint: a terrain, tiles of a sheet, or a prop. */
final class PaintBox {
    enum Source {
        TERRAIN,
        TILES,
        PROPS
    }

    private final Workspace workspace;
    private final String mapId;
    private final Runnable onChange;
    private final Segments<Source> sources;
    private final Palette terrains;
    private final Palette props;
    private List<List<Tile>> block = List.of();
    private final TileSheetView sheet = new TileSheetView(rows -> block = rows);
    private final Button set = Controls.button("", "mdi2v-view-grid-outline", () -> {}, "reference");
    private final Button layer = Controls.button("", "mdi2l-layers-outline", () -> {}, "reference");
    private final VBox tiles = Controls.styled(new VBox(6, set, layer, Controls.growing(sheet.node())), "palette");
    private final VBox box;
    private String setId = "";
    private String layerId = "";

    PaintBox(Workspace workspace, String mapId, Runnable onChange) {
        this.workspace = workspace;
        this.mapId = mapId;
        this.onChange = onChange;
        sources = Segments.across(Source.values(), "paint", onChange);
        terrains = new Palette(workspace, Kind.TERRAIN, module -> "");
        props = new Palette(workspace, Kind.PROP, module -> "");
        props.allowSeveral();
        set.setOnAction(event -> Picker.showBelow(
                set,
                Lists.plus(
                        Picker.entries(workspace.module(), Kind.TILESET, id -> choose(id, List.of())),
                        new Picker.Option(
                                "Add a tile sheet…",
                                "from a picture",
                                () -> new FontIcon("mdi2p-plus"),
                                () -> workspace.importPicture(this::addSheet)))));
        layer.setOnAction(event -> Picker.showBelow(
                layer,
                Lists.plus(
                        map().tileLayers().stream()
                                .map(each -> new Picker.Option(
                                        each.name(),
                                        "",
                                        () -> new FontIcon("mdi2l-layers-outline"),
                                        () -> paintOn(each.id())))
                                .toList(),
                        new Picker.Option(
                                "A new layer",
                                "on top",
                                () -> new FontIcon("mdi2p-plus"),
                                () -> paintOn(addLayer(workspace, mapId))))));
        Stream.of(set, layer).forEach(button -> button.setMaxWidth(Double.MAX_VALUE));
        box = new VBox(
                6,
                sources.node(),
                Controls.growing(terrains.node()),
                Controls.growing(tiles),
                Controls.growing(props.node()));
    }

    static String addLayer(Workspace workspace, String mapId) {
        String id = Ids.mint();
        workspace.edit(
                "New layer",
                Document.ALONE,
                module -> module.update(Kind.MAP, mapId, map -> map.with(Paint.Tiles.blankLayer(id, map))));
        return id;
    }

    private void addSheet(String picture) {
        ImportResult result = new ImportResult(workspace.module());
        FileImporter.use(result, Ref.to(picture), FileImporter.Use.TILE_SHEET);
        workspace.edit("New tile sheet", Document.ALONE, result::onto);
        setId = result.chief().get(0).id();
        workspace.open(Kind.TILESET.address(setId));
    }

    private GameMap map() {
        return workspace.module().find(Kind.MAP, mapId).orElseThrow();
    }

    private void choose(String sheetId, List<List<Tile>> rows) {
        setId = sheetId;
        block = rows;
        onChange.run();
    }

    void paintOn(String id) {
        layerId = id;
        onChange.run();
    }

    Node node() {
        return box;
    }

    Paint paint() {
        return switch (sources.chosen()) {
            case TERRAIN -> new Paint.Ground(Ref.to(terrains.choice()));
            case PROPS ->
                new Paint.Props(props.choices().stream().map(Ref::<Prop>to).toList());
            case TILES -> new Paint.Tiles(layerId(), block);
        };
    }

    /** The chosen layer, or else the top one, or else one that the first stroke will make. */
    private String layerId() {
        List<String> ids = map().tileLayers().stream().map(ArtLayer::id).toList();
        layerId = ids.contains(layerId)
                ? layerId
                : !ids.isEmpty() ? ids.get(ids.size() - 1) : layerId.isEmpty() ? Ids.mint() : layerId;
        return layerId;
    }

    void take(Paint paint) {
        if (paint instanceof Paint.Ground ground) {
            sources.choose(Source.TERRAIN);
            terrains.choose(ground.terrain().id());
        } else if (paint instanceof Paint.Tiles taken && !taken.rows().isEmpty()) {
            sources.choose(Source.TILES);
            layerId = taken.layer();
            choose(taken.rows().get(0).get(0).set().id(), taken.rows());
        }
    }

    void refresh() {
        GameModule module = workspace.module();
        Controls.setShown(tiles, sources.chosen() == Source.TILES);
        terrains.setShown(sources.chosen() == Source.TERRAIN);
        props.setShown(sources.chosen() == Source.PROPS);
        if (sources.chosen() == Source.TILES) {
            setId = module.entry(Kind.TILESET, setId).isPresent()
                    ? setId
                    : module.ids(Kind.TILESET).stream().findFirst().orElse("");
            set.setText(setId.isEmpty() ? "Add a tile sheet…" : "From " + module.of(Tileset.class, Ref.to(setId)));
            layer.setText("Onto " + map().layer(layerId()).map(ArtLayer::name).orElse("a new layer"));
            Controls.setShown(sheet.node(), !setId.isEmpty());
            sheet.show(module, Ref.to(setId), 28, false);
        }
    }
}
