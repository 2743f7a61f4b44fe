package delvekit.model.content.rule;

import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("immunity")
@Doc("Takes no damage of one type.")
public record DamageImmunityRule(@Default("fire") DamageType damageType) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "immune to " + Words.plain(damageType);
    }
}
