package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.model.core.Words;
import delvekit.model.creation.MonsterAdvancement;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.layout.HBox;

/** Advances a monster by Hit Dice, and says beforehand what it would become. */
final class AdvanceRow {
    private static final int MOST = 200;

    private final EditedCreature edited;
    private final Spinner<Integer> dice = new Spinner<>(1, MOST, 1);
    private final Label outcome = Controls.text("", "text-muted");
    private final HBox row;

    AdvanceRow(EditedCreature edited) {
        this.edited = edited;
        dice.setId("advance-to");
        dice.setEditable(true);
        dice.setMinWidth(90);
        dice.setPrefWidth(90);
        dice.valueProperty().addListener(unused -> tell());
        Label label = Controls.text("Advance to", "text-bold");
        label.setMinWidth(114);
        row = Controls.row(
                label,
                dice,
                Controls.button(
                        "Advance",
                        "",
                        () -> edited.set(
                                (creature, to) -> MonsterAdvancement.to(edited.module(), creature, to),
                                dice.getValue())),
                outcome);
    }

    Node node() {
        return row;
    }

    void refresh() {
        Optional<ClassLevels> type =
                MonsterAdvancement.type(edited.module(), edited.creature()).filter(found -> found.level() < MOST);
        Controls.setShown(row, type.isPresent());
        type.ifPresent(found ->
                ((SpinnerValueFactory.IntegerSpinnerValueFactory) dice.getValueFactory()).setMin(found.level() + 1));
        tell();
    }

    private void tell() {
        if (MonsterAdvancement.type(edited.module(), edited.creature())
                .filter(type -> dice.getValue() != null && type.level() < dice.getValue())
                .isPresent()) {
            CreatureSheet after = new CreatureSheet(
                    edited.module(), MonsterAdvancement.to(edited.module(), edited.creature(), dice.getValue()));
            outcome.setText(Words.label(after.size()) + ", " + after.hitPoints().total() + " hit points, challenge "
                    + StatBlock.rating(after.challenge()));
        }
    }
}
