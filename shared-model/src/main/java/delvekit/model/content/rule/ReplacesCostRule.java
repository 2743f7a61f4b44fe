package delvekit.model.content.rule;

import delvekit.model.content.ActionCost;
import delvekit.model.content.EntryNames;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("hastens")
@Doc("An action, spell or item takes less of the turn.")
public record ReplacesCostRule(
        @Default("move") ActionCost cost, @Override Requirement when) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "takes only a " + cost.describe() + when.clause(names);
    }
}
