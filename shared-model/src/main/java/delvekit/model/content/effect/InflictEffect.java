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
        boolean lasting)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.inflict(condition, rounds, lasting);
    }

    @Override
    public String describe(EntryNames names) {
        return names.of(ForwardDeclared.Condition.class, condition)
                + (lasting
                        ? ""
                        : " for " + rounds.inWords() + (rounds.toString().equals("1") ? " round" : " rounds"));
    }
}
