package delvekit.editor.spell;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.viewport.Viewport;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Description;
import delvekit.runtime.game.SpellPreview;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The spell being cast in a loop, over a description written from its mechanics. */
public final class SpellView implements EntryView {
    private final Workspace workspace;
    private final String id;
    private final SpellPreview preview = new SpellPreview();
    private final Viewport viewport = new Viewport(preview);
    private final Label description = Controls.text("", "side");
    private final VBox box = new VBox(Controls.growing(viewport), description);

    public SpellView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        viewport.setId("spell-preview");
        description.setMaxWidth(Double.MAX_VALUE);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        module.find(Kind.SPELL, id)
                .ifPresent(spell -> description.setText(String.join("\n", Description.of(spell, module))));
        viewport.update(() -> preview.show(module, id));
    }
}
