package delvekit.editor.asset;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.SummaryView;
import delvekit.editor.importing.FileImporter;
import delvekit.editor.importing.ImportResult;
import delvekit.model.content.Asset;
import delvekit.model.content.Picture;
import delvekit.model.content.Sound;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.audio.Wave;
import delvekit.runtime.draw.Bitmaps;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** One picture or sound: a preview, what can be made of it, and where it is used. */
public final class AssetView implements EntryView {
    private final Workspace workspace;
    private final Kind<?> kind;
    private final String id;
    private final SummaryView summary;
    private final Label facts = Controls.text("", "text-muted", "text-small");
    private final VBox box;

    public AssetView(Workspace workspace, Kind<?> kind, String id) {
        this.workspace = workspace;
        this.kind = kind;
        this.id = id;
        summary = new SummaryView(workspace, kind, id);
        FlowPane actions = new FlowPane(6, 6);
        if (kind.equals(Kind.SOUND)) {
            actions.getChildren()
                    .add(Controls.button(
                            "Play",
                            "mdi2p-play",
                            () -> Speaker.play(
                                    Schema.defaults(VisualEffect.Noise.class),
                                    workspace.module().find(Kind.SOUND, id)),
                            "accent"));
        } else {
            actions.getChildren()
                    .addAll(
                            make("Make a prop", FileImporter.Use.PROP),
                            make("Make a tile sheet", FileImporter.Use.TILE_SHEET),
                            make("Make a map", FileImporter.Use.BACKDROP));
        }
        actions.getChildren().add(Controls.button("Replace…", "", () -> workspace.replaceAsset(kind.address(id))));
        box = new VBox(Controls.styled(new VBox(8, actions, facts), "table-tools"), Controls.growing(summary.node()));
    }

    private Button make(String label, FileImporter.Use use) {
        return Controls.button(label, "", () -> {
            ImportResult result = new ImportResult(workspace.module());
            FileImporter.use(result, Ref.to(id), use);
            workspace.edit(label, Document.ALONE, result::onto);
            result.chief().forEach(workspace::open);
        });
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        summary.refresh();
        workspace
                .module()
                .find(kind, id)
                .map(Asset.class::cast)
                .ifPresent(asset -> facts.setText(measure(asset) + ", " + (asset.size() + 1023) / 1024 + " kB"));
    }

    private static String measure(Asset asset) {
        try {
            return asset instanceof Sound sound
                    ? Words.number(Math.round(Wave.of(sound).seconds() * 10) / 10.0) + " seconds"
                    : Bitmaps.size((Picture) asset)
                            .map(size -> size.width() + " by " + size.height() + " pixels")
                            .orElse("A drawing");
        } catch (BadInput bad) {
            return bad.getMessage().replaceFirst("\\.$", "");
        }
    }
}
