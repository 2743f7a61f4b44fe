package delvekit.model.content;

import static java.util.stream.Collectors.joining;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;

/** The vocabulary of what happens once: from a spell, an item or the ground. */
public sealed interface Effect
        permits Effect.Damage,
                Effect.Heal,
                Effect.Inflict,
                Effect.Cure,
                Effect.SavingThrow,
                Effect.TouchAttack,
                Effect.When {
    void apply(Impact impact);

    String describe(Names names);

    static String describe(List<Effect> effects, Names names) {
        return effects.isEmpty()
                ? "nothing"
                : effects.stream().map(effect -> effect.describe(names)).collect(joining(", and "));
    }

    @Doc("Wounds the target.")
    record Damage(
            @Default("1d6") Formula amount, @Default("fire") DamageType damageType) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.damage(amount, damageType);
        }

        @Override
        public String describe(Names names) {
            return amount + " " + Words.plain(damageType) + " damage";
        }
    }

    @Doc("Mends wounds, and raises a fallen hero.")
    record Heal(@Default("1d8") Formula amount) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.heal(amount);
        }

        @Override
        public String describe(Names names) {
            return "heals " + amount;
        }
    }

    @Doc("Puts a condition on the target.")
    record Inflict(
            @Required Ref<Condition> condition,
            @Default("1") Formula rounds) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.inflict(condition, rounds);
        }

        @Override
        public String describe(Names names) {
            return names.of(Condition.class, condition) + " for " + rounds
                    + (rounds.toString().equals("1") ? " round" : " rounds");
        }
    }

    @Doc("Ends a condition.")
    record Cure(@Required Ref<Condition> condition) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.cure(condition);
        }

        @Override
        public String describe(Names names) {
            return "ends " + names.of(Condition.class, condition);
        }
    }

    @Doc("Effects that a saving throw halves or prevents.")
    record SavingThrow(
            @Default("reflex") Save save,

            @Doc(label = "Half on a save", value = "Otherwise a save prevents everything.")
            boolean half,

            List<Effect> effects)
            implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.unlessSaved(save, half, effects);
        }

        @Override
        public String describe(Names names) {
            return Effect.describe(effects, names) + " (" + Words.label(save) + (half ? " half)" : " negates)");
        }
    }

    @Doc("Effects that need a ranged touch attack to hit.")
    record TouchAttack(List<Effect> effects) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.onTouch(effects);
        }

        @Override
        public String describe(Names names) {
            return Effect.describe(effects, names) + " on a ranged touch";
        }
    }

    @Doc("Effects for only those targets that pass a test.")
    record When(Test test, List<Effect> effects) implements Effect {
        @Override
        public void apply(Impact impact) {
            if (test.holds(impact.target())) {
                impact.apply(effects);
            }
        }

        @Override
        public String describe(Names names) {
            return Effect.describe(effects, names) + test.clause(names);
        }
    }
}
