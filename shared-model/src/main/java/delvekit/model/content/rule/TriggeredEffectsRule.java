package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import java.util.List;

@Tag("trigger")
@Doc("Effects that go off by themselves, on the other party or else on the creature itself.")
public record TriggeredEffectsRule(
        RuleTrigger on,

        @Doc(unit = "percent") @Default("100") @Range(min = 1, max = 100)
        int chance,

        @Doc(unit = "rounds", value = "How long it rests after going off.") @Range(min = 0, max = 999)
        int cooldown,

        @Override Requirement when,
        List<Effect> effects)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return Rule.odds(on, chance) + when.clause(names) + ": " + Effect.describe(effects, names)
                + (cooldown > 0 ? "; then it rests " + Words.count(cooldown, "round") : "");
    }
}
