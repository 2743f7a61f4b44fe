package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.importing.StatBlockImporter;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A place to paste stat blocks, which says at once what it makes of them. */
public final class PastePane {
    private static final int MOST_LINES = 6;
    private final TextArea text = new TextArea();
    private final Label verdict = Controls.text("", "text-small");
    private final VBox box = new VBox(8, text, verdict);
    private final BooleanProperty unusable = new SimpleBooleanProperty(true);
    private StatBlockImporter.Reading reading = StatBlockImporter.Reading.NOTHING;

    public PastePane(Supplier<GameModule> module) {
        text.setId("stat-block-text");
        text.setPromptText("Paste the text of one stat block, or a table of several.");
        text.setPrefRowCount(10);
        text.setPrefColumnCount(20);
        verdict.setId("stat-block-verdict");
        text.textProperty().addListener(change -> read(module.get()));
    }

    private void read(GameModule module) {
        reading = text.getText().isBlank()
                ? StatBlockImporter.Reading.NOTHING
                : StatBlockImporter.read(module, text.getText());
        List<Creature> creatures = reading.creatures();
        unusable.set(creatures.isEmpty());
        List<String> lines = Lists.both(
                reading.failures(),
                creatures.stream()
                        .map(creature ->
                                creature.name() + ", " + StatBlock.title(new CreatureSheet(module, creature)) + ": "
                                        + Words.count(creature.adjustments().size(), "adjustment") + ", "
                                        + Words.count(creature.unmodelled().size(), "thing") + " not modelled.")
                        .toList());
        lines = Lists.both(lines, reading.notes());
        verdict.setText(lines.stream().limit(MOST_LINES).collect(Collectors.joining("\n"))
                + (lines.size() > MOST_LINES ? "\nAnd " + (lines.size() - MOST_LINES) + " more." : ""));
        verdict.getStyleClass().removeAll("danger", "success");
        verdict.getStyleClass().add(reading.failures().isEmpty() ? "success" : "danger");
    }

    public Region node() {
        return box;
    }

    public ReadOnlyBooleanProperty unusable() {
        return unusable;
    }

    public List<Creature> creatures() {
        return reading.creatures();
    }

    /** The module with some of the creatures added under free ids, and with the actions and conditions of them all. */
    public GameModule added(GameModule start, List<Creature> creatures, Consumer<String> onId) {
        GameModule module = reading.withParts(start);
        for (Creature creature : creatures) {
            String id = module.freeId(Kind.CREATURE, creature.name());
            module = module.with(Kind.CREATURE, id, creature);
            onId.accept(id);
        }
        return module;
    }
}
