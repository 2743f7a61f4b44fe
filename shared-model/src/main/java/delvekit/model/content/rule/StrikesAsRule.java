package delvekit.model.content.rule;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.EntryNames;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("strikes-as")
@Doc("Its blows get past one kind of damage reduction.")
public record StrikesAsRule(DamageQuality quality, @Override Requirement when) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "its blows count as " + Words.plain(quality) + when.clause(names);
    }
}
