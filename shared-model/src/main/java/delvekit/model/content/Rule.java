package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;

/** The vocabulary of what holds for as long as its source does: a feat, trait, item, condition, race or class. */
public sealed interface Rule
        permits Rule.Modifier,
                Rule.SkillBonus,
                Rule.ExtraDamage,
                Rule.State,
                Rule.Trigger,
                Rule.Unleashes,
                Rule.Hastens,
                Rule.Reshapes,
                Rule.Extends,
                Rule.Rewrites,
                Rule.StrikesAs,
                Rule.SetsAbility,
                Defence.Resistance,
                Defence.Immunity,
                Defence.Vulnerability,
                Defence.DamageReduction,
                Defence.Regeneration,
                Defence.ImmuneTo,
                Gift.GrantsAction,
                Gift.GrantsAttack,
                Gift.GrantsFeat,
                Gift.GrantsTrait,
                Gift.Bears,
                Gift.CountsAs,
                Gift.Proficient,
                Gift.Group {
    String describe(Names names);

    /** It holds only while this does. */
    default Test when() {
        return new Test.Always();
    }

    private static String bonus(Formula amount, BonusType type) {
        return (amount.toString().startsWith("-") ? "" : "+")
                + amount.inWords()
                + (type == BonusType.UNTYPED ? "" : " " + Words.plain(type));
    }

    private static String odds(Moment on, int chance) {
        return on.phrase() + (chance < 100 ? ", " + chance + "% of the time" : "");
    }

    @Doc("A bonus or penalty to one number.")
    record Modifier(
            Stat stat,
            @Default("1") Formula amount,

            @Doc("Bonuses of one type do not stack, except untyped, dodge and circumstance.")
            BonusType bonusType,

            @Override Test when)
            implements Rule {
        @Override
        public String describe(Names names) {
            return bonus(amount, bonusType) + " to " + Words.plain(stat) + when.clause(names);
        }
    }

    @Doc("A bonus or penalty to one skill.")
    record SkillBonus(
            @Required Ref<Skill> skill,
            @Default("2") Formula amount,
            BonusType bonusType,
            @Override Test when) implements Rule {
        @Override
        public String describe(Names names) {
            return bonus(amount, bonusType) + " to " + names.of(Skill.class, skill) + when.clause(names);
        }
    }

    @Doc("Dice added to weapon hits, which a critical hit does not multiply.")
    record ExtraDamage(
            @Default("1d6") Formula amount,
            @Default("weapon") DamageType damageType,

            @Doc("Of two with the same type of bonus and of damage, only the larger counts.")
            BonusType bonusType,

            @Override Test when)
            implements Rule {
        @Override
        public String describe(Names names) {
            return amount.inWords() + " extra " + (damageType == DamageType.WEAPON ? "" : Words.plain(damageType) + " ")
                    + "damage" + when.clause(names);
        }
    }

    @Doc("Something that is simply true of it: helpless, invisible, evasive.")
    record State(Flag flag, @Override Test when) implements Rule {
        @Override
        public String describe(Names names) {
            return flag.phrase() + when.clause(names);
        }
    }

    @Doc("Effects that go off by themselves, on the other party or else on the creature itself.")
    record Trigger(
            Moment on,

            @Doc(unit = "percent") @Default("100") @Range(min = 1, max = 100)
            int chance,

            @Doc(unit = "rounds", value = "How long it rests after going off.") @Range(min = 0, max = 999)
            int cooldown,

            @Override Test when,
            List<Effect> effects)
            implements Rule {
        @Override
        public String describe(Names names) {
            return odds(on, chance) + when.clause(names) + ": " + Effect.describe(effects, names)
                    + (cooldown > 0 ? "; then it rests " + Words.count(cooldown, "round") : "");
        }
    }

    @Doc("An action that goes off by itself, such as a gaze or death throes. The action's cooldown holds.")
    record Unleashes(
            @Required Ref<Forward.Action> action,
            @Default("death") Moment on,

            @Doc(unit = "percent") @Default("100") @Range(min = 1, max = 100)
            int chance,

            @Override Test when)
            implements Rule {
        @Override
        public String describe(Names names) {
            return names.of(Forward.Action.class, action) + " " + odds(on, chance) + when.clause(names);
        }
    }

    @Doc("An action, spell or item takes less of the turn.")
    record Hastens(@Default("move") Cost cost, @Override Test when) implements Rule {
        @Override
        public String describe(Names names) {
            return "takes only a " + cost.describe() + when.clause(names);
        }
    }

    @Doc("An action or spell takes another shape.")
    record Reshapes(Aim aim, @Override Test when) implements Rule {
        @Override
        public String describe(Names names) {
            return "strikes " + aim.describe() + when.clause(names);
        }
    }

    @Doc("An action or spell has another range.")
    record Extends(
            @Doc(unit = "feet", value = "0 is touch.") @Default("400 + casterLevel * 40")
            Formula range,

            @Override Test when)
            implements Rule {
        @Override
        public String describe(Names names) {
            return "reaches " + (range.isZero() ? "by touch" : range.inWords() + " feet") + when.clause(names);
        }
    }

    @Doc("An action or spell has other effects.")
    record Rewrites(List<Effect> effects, @Override Test when) implements Rule {
        @Override
        public String describe(Names names) {
            return "does instead " + Effect.describe(effects, names) + when.clause(names);
        }
    }

    @Doc("Its blows get past one kind of damage reduction.")
    record StrikesAs(Quality quality, @Override Test when) implements Rule {
        @Override
        public String describe(Names names) {
            return "its blows count as " + Words.plain(quality) + when.clause(names);
        }
    }

    @Doc("Replaces an ability's base score. With 0 it lacks the ability, as the undead lack Constitution.")
    record SetsAbility(
            @Default("constitution") Ability ability,
            @Range(min = 0, max = 99) int score) implements Rule {
        @Override
        public String describe(Names names) {
            return score == 0 ? "has no " + Words.label(ability) : Words.label(ability) + " is " + score;
        }
    }
}
