package delvekit.model.content.rule;

import delvekit.model.content.BonusType;
import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("extra-damage")
@Doc("Dice added to weapon hits, which a critical hit does not multiply.")
public record ExtraDamageRule(
        @Default("1d6") Formula amount,
        @Default("weapon") DamageType damageType,

        @Doc("Of two with the same type of bonus and of damage, only the larger counts.")
        BonusType bonusType,

        @Doc(label = "With touch spells too", value = "Once for each spell, as its own type of damage.")
        boolean withSpells,

        @Override Requirement when)
        implements Rule {
    public ExtraDamageRule(Formula amount, DamageType damageType, BonusType bonusType, Requirement when) {
        this(amount, damageType, bonusType, false, when);
    }

    @Override
    public String describe(EntryNames names) {
        return amount.inWords() + " extra " + (damageType == DamageType.WEAPON ? "" : Words.plain(damageType) + " ")
                + "damage" + (withSpells ? ", with touch spells too" : "") + when.clause(names);
    }
}
