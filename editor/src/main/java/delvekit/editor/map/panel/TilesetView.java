package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Beside a tile sheet's form: the sheet as it will be cut, where a click makes a tile block its square. */
public final class TilesetView implements EntryView {
    private final Workspace workspace;
    private final String id;
    private final TileSheetView sheet = new TileSheetView(this::toggle);
    private final VBox box = Controls.styled(
            new VBox(
                    8,
                    Controls.text(
                            "Set the sizes so that the boxes fit the tiles. Click or drag over tiles that should block their squares. To paint with it, take the brush on any map and choose Tiles.",
                            "text-muted",
                            "text-small"),
                    Controls.growing(sheet.node())),
            "side");

    public TilesetView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
    }

    private void toggle(List<List<Tile>> block) {
        workspace.edit(
                "Blocking tiles",
                Document.ALONE,
                module -> module.update(Kind.TILESET, id, set -> {
                    Map<Integer, Tileset.Special> specials = new TreeMap<>();
                    set.specials().forEach(special -> specials.put(special.number(), special));
                    Tileset.Special plain = Schema.defaults(Tileset.Special.class);
                    List<Integer> numbers = block.stream()
                            .flatMap(List::stream)
                            .map(Tile::number)
                            .toList();
                    boolean blocks = !numbers.stream()
                            .allMatch(number ->
                                    specials.getOrDefault(number, plain).blocks());
                    numbers.forEach(number -> specials.put(
                            number,
                            specials.getOrDefault(number, plain.withNumber(number))
                                    .withBlocks(blocks)));
                    return set.withSpecials(specials.values().stream()
                            .filter(special -> !special.withNumber(0).equals(plain))
                            .toList());
                }));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        sheet.show(workspace.module(), Ref.to(id), 36, true);
    }
}
