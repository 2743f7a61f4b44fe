package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("inflict")
@Doc("Puts a condition on the target.")
public record InflictEffect(
        @Required Ref<ForwardDeclared.Condition> condition,
        @Default("1") Formula rounds,

        @Doc(label = "Until ended", value = "It has no duration, and lasts until something ends it.")
        boolean lasting,

        @Doc("For a condition that stacks, such as a negative level. At most 20.") @Default("1")
        Formula doses)
        implements Effect {
    public static final int MOST_DOSES = 20;

    @Override
    public void apply(EffectContext context) {
        context.inflict(this);
    }

    @Override
    public String describe(EntryNames names) {
        return (doses.toString().equals("1") ? "" : doses.inWords() + " times ")
                + names.of(ForwardDeclared.Condition.class, condition)
                + (lasting
                        ? ""
                        : " for " + rounds.inWords() + (rounds.toString().equals("1") ? " round" : " rounds"));
    }
}
