package delvekit.editor.map.panel;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Document;
import delvekit.editor.document.OutputFile;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FileDialogs;
import delvekit.editor.form.FormPane;
import delvekit.editor.form.Segments;
import delvekit.editor.map.generate.GeneratorSettings;
import delvekit.editor.map.tool.MapPieces;
import delvekit.editor.packaging.MapExport;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What is done to all of a map at once: resizing it, generating it afresh, and exporting it. */
final class WholeMapPages {
    enum Page {
        SIZE,
        GENERATE,
        EXPORT
    }

    /** Pixels to a square of an exported map, and to its longest side. */
    private static final int CELL = 100;

    private static final int LONGEST = 8192;
    private final Workspace workspace;
    private final String mapId;
    private final Runnable showAll;
    private final FormPane marginsForm;
    private final FormPane recipeForm;
    private final Label outcome = Controls.text("", "hint");
    private final Segments<Page> pages = Segments.across(Page.values(), "page", this::refresh);
    private final Map<Page, Node> contents = new EnumMap<>(Page.class);
    private final VBox box = new VBox(8, pages.node(), new Region());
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
        contents.put(
                Page.SIZE,
                page(
                        "Squares to add on each side. A negative number takes them away.",
                        marginsForm.fields(),
                        outcome,
                        Controls.row(resize)));
        contents.put(
                Page.EXPORT,
                page(
                        "For the table. The picture shows no creatures, hidden traps or secret doors. A Universal VTT file also has the walls, doors, windows and lights.",
                        new Region(),
                        Controls.row(Controls.button("Universal VTT…", "mdi2e-export", () -> export(".dd2vtt"))),
                        Controls.row(Controls.button("Picture…", "mdi2i-image-outline", () -> export(".png")))));
        contents.put(
                Page.GENERATE,
                page(
                        "Replaces all that is on this map with one that you can go on editing. Undo brings the old one back.",
                        recipeForm.fields(),
                        Controls.row(generate, Controls.button("Another", "mdi2d-dice-multiple-outline", () -> {
                            set(margins, settings.withSeed((settings.seed() + 1) % 1_000_000_000));
                            generate();
                        }))));
    }

    private static Node page(String help, Node form, Node... below) {
        VBox page = new VBox(4, Controls.text(help, "text-muted", "text-small", "hint"), form);
        Arrays.stream(below).forEach(node -> page.getChildren().add(Controls.styled(node, "hint")));
        return Controls.growing(Controls.scrolling(page));
    }

    Node node() {
        return box;
    }

    private void export(String extension) {
        GameModule module = workspace.module();
        Path location = workspace.document().location();
        GameMap map = module.find(Kind.MAP, mapId).orElseThrow();
        int cell = Math.min(CELL, LONGEST / Math.max(map.width(), map.height()));
        FileDialogs.target("Export " + map.name(), mapId + extension).ifPresent(file -> {
            workspace.say("Exporting…");
            BackgroundWork.attempt(
                    () -> {
                        try {
                            OutputFile.refusal(file, location, OutputFile.ANY).ifPresent(why -> {
                                throw new BadInput(why);
                            });
                            Disk.write(
                                    file,
                                    extension.equals(".png")
                                            ? MapExport.picture(module, map, cell)
                                            : MapExport.vtt(module, map, cell));
                            return () -> workspace.say("It is in " + file + ", at " + cell + " pixels to a square.");
                        } catch (IOException failure) {
                            throw new BadInput("It could not be exported: " + Disk.explain(failure));
                        }
                    },
                    workspace::refuse);
        });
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
                .filter(thing -> !MapPieces.reaches(workspace.module(), kept, thing))
                .count();
        outcome.setText(map.width() + " by " + map.height()
                + (kept.equals(map.bounds()) ? " squares." : " becomes " + kept.width() + " by " + kept.height() + ".")
                + (lost > 0 ? " That cuts off " + Words.count(lost, "thing") + "." : ""));
        Node page = contents.get(pages.chosen());
        if (!box.getChildren().contains(page)) {
            box.getChildren().set(1, page);
        }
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
