package delvekit.editor.creature;

import delvekit.editor.document.Document;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FileDialogs;
import delvekit.editor.form.Thumbnails;
import delvekit.editor.importing.FileImporter;
import delvekit.model.content.Picture;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import org.kordamp.ikonli.javafx.FontIcon;

/** The gallery of tokens, and the way to crop a picture of one's own to the ring. */
final class TokenPage {
    private static final String FOLDER = "tokens/";
    private final EditedCreature edited;
    private final TextField search = Controls.search("Search tokens");
    private final TilePane tiles = new TilePane(2, 2);
    private final ScrollPane gallery = Controls.scrolling(tiles);
    private final StackPane stack = Controls.growing(new StackPane(gallery));
    private final FaceMaker maker;
    private final ToggleButton making = new ToggleButton("Make a face", new FontIcon("mdi2f-face-man-outline"));
    private List<String> shown = List.of();

    private TokenPage(EditedCreature edited) {
        this.edited = edited;
        maker = new FaceMaker(edited);
        making.setMinWidth(Region.USE_PREF_SIZE);
        making.setOnAction(event -> stack.getChildren().setAll(making.isSelected() ? maker.begin() : gallery));
        search.textProperty().addListener(change -> refresh());
        stack.setMinSize(0, 0);
        stack.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        stack.setOnDragDropped(event -> {
            event.setDropCompleted(true);
            event.consume();
            event.getDragboard().getFiles().stream().findFirst().ifPresent(file -> crop(file.toPath()));
        });
    }

    static WizardPage of(EditedCreature edited) {
        TokenPage page = new TokenPage(edited);
        return WizardPage.of(
                "Choose a token, make a face from parts, or bring a PNG or JPEG of your own and crop it to the ring.",
                page::refresh,
                Controls.row(
                        Controls.growing(page.search),
                        page.making,
                        Controls.button("Use a picture…", "mdi2i-image-plus", page::browse)),
                page.stack);
    }

    private void refresh() {
        maker.refresh();
        GameModule module = edited.module();
        List<String> ids = module.ids(Kind.PICTURE).stream()
                .filter(id -> id.startsWith(FOLDER) && Controls.matches(id, search.getText()))
                .toList();
        if (!ids.equals(shown)) {
            shown = ids;
            tiles.getChildren().setAll(ids.stream().map(id -> tile(module, id)).toList());
        }
        tiles.getChildren()
                .forEach(tile -> ((ToggleButton) tile)
                        .setSelected(edited.creature().token().id().equals(tile.getUserData())));
    }

    private Node tile(GameModule module, String id) {
        String name = id.substring(FOLDER.length()).replaceFirst("\\.\\w+$", "");
        ToggleButton tile = Controls.styled(
                new ToggleButton(Words.label(name), Thumbnails.token(module, Ref.to(id), 52)), "tile-button");
        tile.setId("token-" + name);
        tile.setUserData(id);
        tile.setMnemonicParsing(false);
        tile.setTooltip(Controls.tooltip(Words.label(name)));
        tile.setOnAction(event -> {
            edited.set(Creature::withToken, Ref.to(id));
            refresh();
        });
        return tile;
    }

    private void browse() {
        FileDialogs.file(
                        "Choose a picture",
                        "Pictures",
                        FileImporter.patterns(FileImporter.PICTURES).toArray(String[]::new))
                .ifPresent(this::crop);
    }

    private void crop(Path file) {
        try {
            stack.getChildren()
                    .setAll(new TokenCropper(new Picture(Disk.read(file)), cropped -> {
                                stack.getChildren().setAll(gallery);
                                cropped.ifPresent(this::use);
                            })
                            .node());
        } catch (IOException | BadInput unusable) {
            edited.workspace()
                    .refuse(
                            unusable instanceof IOException io
                                    ? Disk.explain(io)
                                    : file.getFileName() + ": " + unusable.getMessage());
        }
    }

    private void use(Picture picture) {
        String id =
                Ids.free(
                                FOLDER + edited.id(),
                                stem -> edited.module()
                                        .entry(Kind.PICTURE, stem + ".png")
                                        .isPresent()) + ".png";
        edited.workspace()
                .edit(
                        "Add a token",
                        Document.ALONE,
                        module -> module.with(Kind.PICTURE, id, picture)
                                .update(Kind.CREATURE, edited.id(), creature -> creature.withToken(Ref.to(id))));
    }
}
