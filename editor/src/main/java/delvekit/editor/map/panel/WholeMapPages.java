package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FormPane;
import delvekit.editor.map.generate.GeneratorSettings;
import delvekit.editor.map.tool.MapPieces;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The two pages that change all of a map at once: resizing it, and generating it afresh. */
final class WholeMapPages {
    private final Workspace workspace;
    private final String mapId;
    private final Runnable showAll;
    private final FormPane marginsForm;
    private final FormPane recipeForm;
    private final Label outcome = Controls.text("", "hint");
    private final Node resizing;
    private final Node generating;
    private ResizeMargins margins = Schema.defaults(ResizeMargins.class);
    private GeneratorSettings settings = Schema.defaults(GeneratorSettings.class);

    WholeMapPages(Workspace workspace, String mapId, Runnable showAll) {
        this.workspace = workspace;
        this.mapId = mapId;
        this.showAll = showAll;
        marginsForm =
                FormPane.ofSettings(workspace, ResizeMargins.class, value -> set((ResizeMargins) value, settings));
        recipeForm = FormPane.ofSettings(
                workspace, GeneratorSettings.class, value -> set(margins, (GeneratorSettings) value));
        Button resize = Controls.button("Resize", "", this::resize, "accent");
        Button generate = Controls.button("Generate", "", this::generate, "accent");
        resize.setId("resize");
        generate.setId("generate");
        resizing = page(
                "Squares to add on each side. A negative number takes them away.",
                marginsForm,
                outcome,
                Controls.row(resize));
        generating = page(
                "Replaces all that is on this map with one that you can go on editing. Undo brings the old one back.",
                recipeForm,
                Controls.row(generate, Controls.button("Another", "mdi2d-dice-multiple-outline", () -> {
                    set(margins, settings.withSeed((settings.seed() + 1) % 1_000_000_000));
                    generate();
                })));
    }

    private static Node page(String help, FormPane form, Node... below) {
        VBox page = new VBox(4, Controls.text(help, "text-muted", "text-small", "hint"), form.fields());
        Arrays.stream(below).forEach(node -> page.getChildren().add(Controls.styled(node, "hint")));
        return Controls.scrolling(page);
    }

    Node resizing() {
        return resizing;
    }

    Node generating() {
        return generating;
    }

    private void set(ResizeMargins newMargins, GeneratorSettings newRecipe) {
        margins = newMargins;
        settings = newRecipe;
        refresh();
    }

    void refresh() {
        GameMap map = workspace.module().find(Kind.MAP, mapId).orElseThrow();
        Area kept = new Area(
                new Square(-margins.left(), -margins.top()),
                map.width() + margins.left() + margins.right(),
                map.height() + margins.top() + margins.bottom());
        long lost = map.things().stream()
                .filter(thing -> !MapPieces.holds(kept, thing))
                .count();
        outcome.setText(map.width() + " by " + map.height()
                + (kept.equals(map.bounds()) ? " squares." : " becomes " + kept.width() + " by " + kept.height() + ".")
                + (lost > 0 ? " That cuts off " + Words.count(lost, "thing") + "." : ""));
        marginsForm.show(margins);
        recipeForm.show(settings);
    }

    private void resize() {
        workspace.edit(
                "Resize",
                Document.ALONE,
                module -> module.update(
                        Kind.MAP,
                        mapId,
                        map -> MapPieces.resized(
                                module, map, margins.left(), margins.top(), margins.right(), margins.bottom())));
        set(Schema.defaults(ResizeMargins.class), settings);
        showAll.run();
    }

    private void generate() {
        workspace.edit(
                "Generate",
                Document.ALONE,
                module -> module.update(Kind.MAP, mapId, map -> settings.generate(module, map.name())));
        showAll.run();
    }
}
