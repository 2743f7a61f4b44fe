package delvekit.editor.creature;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.FormPane;
import delvekit.editor.form.RecordEditor;
import delvekit.model.content.creature.Creature;
import delvekit.model.creation.AutoChooser;
import delvekit.model.module.CreatureNames;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/**
 * The creature that the wizard is working on. Every step reads it from the document, and edits it there.
 *
 * @param intended the level that was typed for it in the first step, or 0
 */
record EditedCreature(Workspace workspace, String id, IntegerProperty intended) {
    EditedCreature(Workspace workspace, String id) {
        this(workspace, id, new SimpleIntegerProperty());
    }

    GameModule module() {
        return workspace.module();
    }

    Creature creature() {
        return module().find(Kind.CREATURE, id).orElseThrow();
    }

    BuildRules build() {
        return module().derive(this.id + " as built", BuildRules.class, () -> new BuildRules(module(), creature()));
    }

    /** A new seed each time, so that asking again gives something else. */
    static long chance() {
        return ThreadLocalRandom.current().nextLong();
    }

    AutoChooser chooser() {
        return new AutoChooser(module(), chance());
    }

    void edit(String label, UnaryOperator<Creature> change) {
        workspace.edit(label, Document.ALONE, module -> module.update(Kind.CREATURE, id, change));
    }

    void rename(String name) {
        workspace.edit(
                "Rename " + creature().name(),
                Document.ALONE,
                module -> CreatureNames.with(module, id, creature().withName(name)));
    }

    <V> void set(BiFunction<Creature, V, Creature> wither, V value) {
        edit("Edit " + creature().name(), creature -> wither.apply(creature, value));
    }

    Optional<FieldEditor> special(FieldEditor.Place place) {
        return place.path().matches("spellList/[0-9]+/phases")
                ? Optional.of(new PhaseTicks(this, place))
                : Optional.empty();
    }

    /** The generated editors of some of its fields. */
    RecordEditor fields(String... names) {
        RecordForm form = Schema.of(Creature.class);
        return new RecordEditor(
                form,
                new FieldEditor.Place(workspace, "", FormPane.editing(workspace, Kind.CREATURE, id))
                        .with(this::special),
                Arrays.stream(names).map(name -> form.field(name).orElseThrow()).toList());
    }
}
