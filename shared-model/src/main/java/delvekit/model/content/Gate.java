package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;

/** The effects that hold others, and decide whether or on whom those happen. */
public final class Gate {
    private Gate() {}

    @Doc("Effects that a saving throw halves or prevents.")
    public record SavingThrow(
            @Default("reflex") Save save,

            @Doc(label = "Half on a save", value = "Otherwise a save prevents everything.")
            boolean half,

            @Doc("0 leaves it to the spell or action.") @Default("0")
            Formula difficulty,

            @Doc("What it is against, such as poison, for bonuses and immunities.")
            Ref<Keyword> against,

            @Override List<Effect> effects,
            @Doc(label = "On a save") @Override List<Effect> otherwise)
            implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.unlessSaved(this);
        }

        @Override
        public String describe(Names names) {
            return Effect.describe(effects, names) + " (" + Words.label(save)
                    + (difficulty.isZero() ? "" : " DC " + difficulty.inWords())
                    + (half
                            ? " half)"
                            : otherwise.isEmpty()
                                    ? " negates)"
                                    : " for " + Effect.describe(otherwise, names) + " instead)");
        }
    }

    @Doc("Effects that need a touch attack to hit: in melee if the range is reach, and otherwise ranged.")
    public record TouchAttack(@Override List<Effect> effects) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.onTouch(effects);
        }

        @Override
        public String describe(Names names) {
            return "on a touch, " + Effect.describe(effects, names);
        }
    }

    @Doc("Effects for only those targets that pass a test.")
    public record When(
            Test test,
            @Override List<Effect> effects,
            @Override List<Effect> otherwise) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.apply(test.holds(impact.target()) ? effects : otherwise);
        }

        @Override
        public String describe(Names names) {
            return Effect.describe(effects, names)
                    + test.clause(names)
                    + (otherwise.isEmpty() ? "" : "; otherwise " + Effect.describe(otherwise, names));
        }
    }

    @Doc("Effects that only sometimes happen.")
    public record Chance(
            @Doc(unit = "percent") @Default("50") @Range(min = 1, max = 100)
            int chance,

            @Override List<Effect> effects) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.byChance(chance, effects);
        }

        @Override
        public String describe(Names names) {
            return chance + "% chance of " + Effect.describe(effects, names);
        }
    }

    @Doc("Effects on the user, not the target.")
    public record OnSelf(@Override List<Effect> effects) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.onSelf(effects);
        }

        @Override
        public String describe(Names names) {
            return "on the user, " + Effect.describe(effects, names);
        }
    }

    @Doc("Effects that need an opposed check. A friend does not resist.")
    public record Contest(
            Trial trial,
            @Override List<Effect> effects,
            @Doc(label = "On losing") @Override List<Effect> otherwise) implements Effect {
        /** Balance is Strength against the better of Strength and Dexterity. */
        public enum Trial {
            STRENGTH,
            BALANCE,
            GRAPPLE,
            WEAPONS
        }

        @Override
        public void apply(Impact impact) {
            impact.contest(this);
        }

        @Override
        public String describe(Names names) {
            return "on winning a contest of " + Words.plain(trial) + ", " + Effect.describe(effects, names);
        }
    }

    @Doc("Effects that need the user to pass a skill check.")
    public record SkillCheck(
            @Required Ref<Skill> skill,

            @Doc("The target rolls this skill, and adds the difficulty.")
            Ref<Skill> opposedBy,

            @Doc("Worked out with the target's numbers.") @Default("15")
            Formula difficulty,

            @Override List<Effect> effects)
            implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.check(this);
        }

        @Override
        public String describe(Names names) {
            return "on a " + names.of(Skill.class, skill) + " check against "
                    + (opposedBy.isSet() ? names.of(Skill.class, opposedBy) + " + " : "") + difficulty.inWords() + ", "
                    + Effect.describe(effects, names);
        }
    }

    @Doc("Effects on only so many Hit Dice of creatures, nearest first.")
    public record UpToHitDice(
            @Doc("The most that one creature may have.") @Default("4")
            Formula each,

            @Doc("The most for all the targets together.") @Default("4")
            Formula total,

            @Override List<Effect> effects)
            implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.withinHitDice(this);
        }

        @Override
        public String describe(Names names) {
            return Effect.describe(effects, names) + ", for up to " + total.inWords() + " Hit Dice of creatures";
        }
    }
}
