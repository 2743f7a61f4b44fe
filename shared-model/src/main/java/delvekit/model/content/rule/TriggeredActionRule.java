package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Moment;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Among;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("unleashes")
@Doc("An action that goes off by itself, such as a gaze or death throes. The action's cooldown holds.")
public record TriggeredActionRule(
        @Required Ref<ForwardDeclared.Action> action,
        @Among(Moment.AFTER) @Default("death") @Override Moment on,

        @Doc(unit = "percent") @Default("100") @Range(min = 1, max = 100) @Override
        int chance,

        @Override Requirement when)
        implements Rule, Hook {
    @Override
    public int cooldown() {
        return 0;
    }

    @Override
    public Formula uses() {
        return Formula.of(0);
    }

    @Override
    public String describe(EntryNames names) {
        return names.of(ForwardDeclared.Action.class, action) + " " + Rule.odds(this) + when.clause(names);
    }
}
