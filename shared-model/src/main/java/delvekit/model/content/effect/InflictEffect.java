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

@Tag("inflict")
@RecordBuilder
@Doc("Puts a condition on the target.")
public record InflictEffect(
        @Required Ref<ForwardDeclared.Condition> condition,
        @Default("1") Formula rounds,

        @Doc(label = "Until ended", value = "It has no duration, and lasts until something ends it.")
        boolean lasting,

        @Doc("For a condition that stacks, such as a negative level. At most 20.") @Default("1")
        Formula doses,

        @Doc(label = "At caster level", value = "What the condition's own formulas mean by that.")
        @Default("casterLevel")
        Formula level,

        @Doc("Of breaking free. 0 leaves it to the spell or action.") @Default("0")
        Formula difficulty,

        @Doc("For a condition that changes its bearer's form, and names none itself.")
        Ref<ForwardDeclared.Creature> form,

        @Doc(
                label = "When it runs out",
                value = "Such as a poison's second save. Nothing happens if it is cured first.")
        List<Effect> afterwards)
        implements Effect, InflictEffectBuilder.With {
    public static final int MOST_DOSES = 20;

    @Override
    public void apply(EffectContext context) {
        context.inflict(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return !harmful.test(condition) ? Intent.HELPS : Intent.HARMS;
    }

    @Override
    public String describe(EntryNames names) {
        return (doses.toString().equals("1") ? "" : doses.inWords() + " times ")
                + names.of(ForwardDeclared.Condition.class, condition)
                + (lasting ? "" : " for " + rounds.asDuration())
                + (afterwards.isEmpty() ? "" : ", and then " + Effect.describe(afterwards, names));
    }
}
