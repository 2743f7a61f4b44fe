package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;

@Tag("grants-spell")
@Doc("A spell that it can cast without knowing it: a spell-like ability, a staff's or a domain's.")
@RecordBuilder
public record GrantsSpellRule(
        @Required Ref<ForwardDeclared.Spell> spell,
        @Doc(label = "Paid with") Payment payment,

        @Doc(
                label = "Uses or charges",
                value = "0 for no limit. Charges never come back, and the spells of one item share them.")
        @Default("1")
        Formula uses,

        @Doc(label = "Charges a cast") @Default("1") @Range(min = 1, max = 99)
        int price,

        @Doc(
                label = "Caster level",
                value = "With a slot, it is the class's. With charges, its user's own is taken if that is higher.")
        @Default("classLevel")
        Formula casterLevel,

        @Doc(label = "Spell level", value = "0 is the spell's own.") @Range(min = 0, max = 9)
        int level,

        @Doc(label = "Save difficulty", value = "0 is the usual for a spell of its level.") @Default("0")
        Formula difficulty,

        @Doc(label = "Only on itself") boolean selfOnly,
        @Doc("It is a swift action.") boolean quickened,
        @Override Requirement when)
        implements Rule, GrantsSpellRuleBuilder.With {

    /** With any slot, a caster that prepares gives up another spell for it. */
    public enum Payment {
        USES_A_DAY,
        CHARGES,
        DOMAIN_SLOT,
        ANY_SLOT
    }

    @Override
    public String describe(EntryNames names) {
        String at = level > 0 ? " of level " + level : "";
        return "can cast " + (quickened ? "a quickened " : "") + names.of(ForwardDeclared.Spell.class, spell)
                + (selfOnly ? " on itself" : "")
                + switch (payment) {
                    case USES_A_DAY ->
                        (uses.isZero() ? " at will" : " " + uses.inWords() + " a day") + ", at caster level "
                                + casterLevel.inWords();
                    case CHARGES -> " for " + price + " of " + uses.inWords() + " charges";
                    case DOMAIN_SLOT -> " from a domain slot" + at;
                    case ANY_SLOT -> " in place of any spell" + at;
                }
                + when.clause(names);
    }
}
