package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("grants-attack")
@Doc(
        "A natural attack. Its dice are for a Medium creature. Of two that are granted under one name the later holds, and the creature's own comes before both.")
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
