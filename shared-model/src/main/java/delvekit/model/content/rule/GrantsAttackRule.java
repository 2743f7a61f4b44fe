package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("grants-attack")
@Doc("A natural attack. It replaces an earlier one of the same name.")
public record GrantsAttackRule(
        NaturalAttack attack,

        @Doc(label = "Only if it has none", value = "It is not given to a creature with natural attacks of its own.")
        boolean fallback)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return attack.name() + " attack for " + attack.weapon().damage().inWords();
    }
}
