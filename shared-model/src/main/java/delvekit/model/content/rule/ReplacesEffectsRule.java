package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;

@Tag("rewrites")
@Doc("An action or spell has other effects.")
public record ReplacesEffectsRule(
        List<Effect> effects, @Override Requirement when) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "does instead " + Effect.describe(effects, names) + when.clause(names);
    }
}
