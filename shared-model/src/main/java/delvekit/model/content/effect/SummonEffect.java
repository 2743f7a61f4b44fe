package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

@Tag("summon")
@RecordBuilder
@Doc("Calls creatures to the square aimed at. The caster owns them, and they fight on its side.")
public record SummonEffect(
        @Doc("With none, it is the one chosen in a choice of creature, or else the user's own kind.")
        Ref<ForwardDeclared.Creature> creature,

        @Doc("At most 8 come.") @Default("1") Formula count,
        @Default("casterLevel") Formula rounds,
        @Required List<Ref<ForwardDeclared.CreatureTemplate>> templates,

        @Doc(label = "Stays", value = "It has no duration, outlasts the fight and goes where its owner goes.")
        boolean stays,

        @Doc(label = "Takes orders", value = "Whoever plays its owner plays it too.")
        boolean commanded,

        @Doc(label = "Is an enemy", value = "It fights against the user, as a trap's does.")
        boolean hostile)
        implements Effect, SummonEffectBuilder.With {
    public static final int MOST = 8;

    @Override
    public void apply(EffectContext context) {
        context.summon(this);
    }

    @Override
    public boolean isOnce() {
        return true;
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "summons " + count.inWords() + " "
                + templates.stream()
                        .map(template -> names.of(ForwardDeclared.CreatureTemplate.class, template) + " ")
                        .collect(Collectors.joining())
                + (creature.isSet() ? names.of(ForwardDeclared.Creature.class, creature) : "of that kind")
                + (stays ? "" : " for " + rounds.asDuration());
    }
}
