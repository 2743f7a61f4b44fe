package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Moment;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.schema.Among;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import java.util.List;

@Tag("trigger")
@Doc("Effects that go off by themselves, on the other party or else on the creature itself.")
public record TriggeredEffectsRule(
        @Among(Moment.AFTER) @Override Moment on,

        @Doc(unit = "percent") @Default("100") @Range(min = 1, max = 100) @Override
        int chance,

        @Doc(unit = "rounds", value = "How long it rests after going off.") @Range(min = 0, max = 999) @Override
        int cooldown,

        @Doc(label = "Uses a day", value = "0 for no limit.") @Default("0") @Override
        Formula uses,

        @Override Requirement when,
        List<Effect> effects)
        implements Rule, Hook {
    @Override
    public String describe(EntryNames names) {
        return Rule.odds(this) + when.clause(names) + ": " + Effect.describe(effects, names) + Rule.limits(this);
    }
}
