package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** The vocabulary of what holds for as long as its source does: a feat, an item, a condition, a race or a class. */
public sealed interface Rule
        permits Rule.Modifier, Rule.ExtraDamage, Rule.Resistance, Rule.DexterityCap, Rule.CannotAct {
    void apply(Traits traits);

    String describe(Names names);

    @Doc("A bonus or penalty to one number.")
    record Modifier(
            Stat stat,
            @Default("1") Formula amount,

            @Doc("Bonuses of one type do not stack, except untyped, dodge and circumstance.")
            BonusType bonusType,

            Test when)
            implements Rule {
        @Override
        public void apply(Traits traits) {
            traits.modify(stat, bonusType, amount, when);
        }

        @Override
        public String describe(Names names) {
            return (amount.toString().startsWith("-") ? "" : "+") + amount
                    + (bonusType == BonusType.UNTYPED ? "" : " " + Words.plain(bonusType)) + " to " + Words.plain(stat)
                    + when.clause(names);
        }
    }

    @Doc("Dice added to weapon hits, which a critical hit does not multiply.")
    record ExtraDamage(@Default("1d6") Formula amount, Test when) implements Rule {
        @Override
        public void apply(Traits traits) {
            traits.addDamage(amount, when);
        }

        @Override
        public String describe(Names names) {
            return amount + " extra damage" + when.clause(names);
        }
    }

    @Doc("Takes this much off each hit of one type of damage.")
    record Resistance(
            @Default("fire") DamageType damageType,
            @Default("5") Formula amount) implements Rule {
        @Override
        public void apply(Traits traits) {
            traits.resist(damageType, amount);
        }

        @Override
        public String describe(Names names) {
            return "resists " + amount + " " + Words.plain(damageType) + " damage";
        }
    }

    @Doc("The most that Dexterity can add to armor class.")
    record DexterityCap(@Range(min = 0, max = 20) int bonus) implements Rule {
        @Override
        public void apply(Traits traits) {
            traits.capDexterity(bonus);
        }

        @Override
        public String describe(Names names) {
            return "Dexterity adds at most " + bonus + " to armor class";
        }
    }

    @Doc("The creature loses its turns, and its Dexterity bonus to armor class.")
    record CannotAct() implements Rule {
        @Override
        public void apply(Traits traits) {
            traits.preventActing();
        }

        @Override
        public String describe(Names names) {
            return "cannot act";
        }
    }
}
