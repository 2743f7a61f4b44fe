package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.RecordEditor;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Face;
import delvekit.model.schema.Schema;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Puts a token together from parts. Each choice is an edit of the creature. */
final class FaceMaker {
    private static final int SIDE = 150;

    private final EditedCreature edited;
    private final RecordEditor parts;
    private final StackPane picture = new StackPane();
    private final Node pane;

    FaceMaker(EditedCreature edited) {
        this.edited = edited;
        parts = new RecordEditor(
                Schema.of(Face.class),
                new FieldEditor.Place(edited.workspace(), "face", (face, mergeKey) -> use((Face) face)));
        Button roll = Controls.button("Roll a face", "mdi2d-dice-5-outline", this::roll);
        VBox side = new VBox(10, picture, roll);
        side.setAlignment(Pos.TOP_CENTER);
        side.setMinWidth(SIDE);
        pane = Controls.scrolling(new HBox(14, side, Controls.growing(parts.node())));
    }

    private Optional<Face> face() {
        return Face.of(edited.creature().token().id());
    }

    private void use(Face face) {
        edited.set(Creature::withToken, face.picture());
    }

    private void roll() {
        use(Face.random(
                face().map(Face::race)
                        .or(() -> Face.folkOf(edited.creature().race()))
                        .orElse(Face.Folk.HUMAN),
                EditedCreature.chance()));
    }

    /** Gives the creature a face to start from, if its token is another picture. */
    Node begin() {
        if (face().isEmpty()) {
            roll();
        }
        refresh();
        return pane;
    }

    void refresh() {
        face().ifPresent(parts::show);
        picture.getChildren()
                .setAll(Thumbnails.token(edited.module(), edited.creature().token(), SIDE));
    }
}
