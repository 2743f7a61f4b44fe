package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("unleashes")
@Doc("An action that goes off by itself, such as a gaze or death throes. The action's cooldown holds.")
public record TriggeredActionRule(
        @Required Ref<ForwardDeclared.Action> action,
        @Default("death") RuleTrigger on,

        @Doc(unit = "percent") @Default("100") @Range(min = 1, max = 100)
        int chance,

        @Override Requirement when)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return names.of(ForwardDeclared.Action.class, action) + " " + Rule.odds(on, chance) + when.clause(names);
    }
}
