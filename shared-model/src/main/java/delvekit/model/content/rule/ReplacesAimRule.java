package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.area.Aim;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("reshapes")
@Doc("An action or spell takes another shape.")
public record ReplacesAimRule(Aim aim, @Override Requirement when) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "strikes " + aim.describe() + when.clause(names);
    }
}
