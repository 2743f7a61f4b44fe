package delvekit.editor.shell;

import delvekit.editor.document.Recipe;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
import delvekit.editor.spell.SpellRecipe;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** The recipes that a new spell can start from, as a row of pictures. */
final class RecipeChooser implements Recipe {
    private final VBox box;
    private SpellRecipe chosen = SpellRecipe.BLAST;

    RecipeChooser(GameModule module) {
        Label about = Controls.text(chosen.about(), "text-muted", "text-small");
        about.setMinHeight(34);
        about.setAlignment(Pos.TOP_LEFT);
        ToggleGroup group = new ToggleGroup();
        TilePane tiles = new TilePane(4, 4);
        for (SpellRecipe recipe : SpellRecipe.values()) {
            ToggleButton tile = Controls.styled(
                    new ToggleButton(
                            Words.label(recipe),
                            Thumbnails.of(module, Kind.PICTURE, recipe.icon().id(), 40)),
                    "tile-button");
            tile.setId("recipe-" + Words.id(recipe));
            tile.setPrefWidth(104);

            tile.setToggleGroup(group);
            tile.setSelected(recipe == chosen);
            tile.setOnAction(event -> {
                chosen = recipe;
                tile.setSelected(true);
                about.setText(recipe.about());
            });
            tiles.getChildren().add(tile);
        }
        tiles.setPrefColumns(4);
        box = new VBox(8, tiles, about);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public GameModule addTo(GameModule module, String id, String name) {
        return chosen.addTo(module, id, name);
    }
}
