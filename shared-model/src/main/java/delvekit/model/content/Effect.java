package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The vocabulary of what happens once: from a spell, an action, an item, a trigger or the ground. */
public sealed interface Effect
        permits Effect.Damage,
                Effect.Heal,
                Effect.Inflict,
                Effect.Cure,
                Effect.CureAll,
                Effect.AbilityDamage,
                Effect.Fate,
                Effect.Attack,
                Effect.Manoeuvre,
                Gate.SavingThrow,
                Gate.TouchAttack,
                Gate.When,
                Gate.Chance,
                Gate.OnSelf,
                Gate.Contest,
                Gate.SkillCheck,
                Gate.UpToHitDice,
                Working.Conjure,
                Working.Summon,
                Working.Teleport,
                Working.Dispel,
                Working.Hurl {
    void apply(Impact impact);

    String describe(Names names);

    /** The effects that it holds. */
    default List<Effect> effects() {
        return List.of();
    }

    /** Those that it holds for when the others do not happen. */
    default List<Effect> otherwise() {
        return List.of();
    }

    /** Whether it belongs to the place aimed at, and so happens once however many targets there are. */
    default boolean isOnce() {
        return false;
    }

    static String describe(List<Effect> effects, Names names) {
        return effects.isEmpty()
                ? "nothing"
                : effects.stream().map(effect -> effect.describe(names)).collect(Collectors.joining(", and "));
    }

    /** Some effects, and all that they hold. */
    static Stream<Effect> all(List<Effect> effects) {
        return effects.stream()
                .flatMap(effect ->
                        Stream.concat(Stream.of(effect), all(Lists.both(effect.effects(), effect.otherwise()))));
    }

    @Doc("Wounds the target.")
    record Damage(
            @Default("1d6") Formula amount,
            @Default("fire") DamageType damageType,
            @Doc("Whoever deals it is healed by as much.") boolean drains)
            implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.damage(amount, damageType, drains);
        }

        @Override
        public String describe(Names names) {
            return amount.inWords() + " " + Words.plain(damageType) + " damage"
                    + (drains ? " that heals its dealer" : "");
        }
    }

    @Doc("Mends wounds, and wakes the dying.")
    record Heal(@Default("1d8") Formula amount) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.heal(amount);
        }

        @Override
        public String describe(Names names) {
            return "heals " + amount.inWords();
        }
    }

    @Doc("Puts a condition on the target.")
    record Inflict(
            @Required Ref<Forward.Condition> condition,
            @Default("1") Formula rounds,

            @Doc(label = "Until ended", value = "It has no duration, and lasts until something ends it.")
            boolean lasting)
            implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.inflict(condition, rounds, lasting);
        }

        @Override
        public String describe(Names names) {
            return names.of(Forward.Condition.class, condition)
                    + (lasting
                            ? ""
                            : " for " + rounds.inWords() + (rounds.toString().equals("1") ? " round" : " rounds"));
        }
    }

    @Doc("Ends a condition.")
    record Cure(@Required Ref<Forward.Condition> condition) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.cure(condition);
        }

        @Override
        public String describe(Names names) {
            return "ends " + names.of(Forward.Condition.class, condition);
        }
    }

    @Doc("Ends every condition with a keyword.")
    record CureAll(@Required Ref<Keyword> keyword) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.cureAll(keyword);
        }

        @Override
        public String describe(Names names) {
            return "ends all " + names.of(Keyword.class, keyword);
        }
    }

    @Doc("Lowers an ability until the creature rests. At 0 it is helpless, or with Constitution dead.")
    record AbilityDamage(Ability ability, @Default("1d4") Formula amount) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.weaken(ability, amount);
        }

        @Override
        public String describe(Names names) {
            return amount.inWords() + " " + Words.label(ability) + " damage";
        }
    }

    @Doc("Kills, raises, stabilises, restores abilities or lifts curses.")
    record Fate(Outcome outcome) implements Effect {
        public enum Outcome {
            DIES,
            RETURNS_TO_LIFE,
            STOPS_BLEEDING,
            REGAINS_ITS_ABILITIES,
            SHEDS_CURSED_ITEMS
        }

        @Override
        public void apply(Impact impact) {
            impact.decide(outcome);
        }

        @Override
        public String describe(Names names) {
            return "the target " + Words.plain(outcome);
        }
    }

    @Doc("Attacks with the user's own weapons.")
    record Attack(Style style) implements Effect {
        public enum Style {
            SINGLE_ATTACK,
            FULL_ATTACK,
            CHARGE,
            COUP_DE_GRACE
        }

        @Override
        public void apply(Impact impact) {
            impact.attack(style);
        }

        @Override
        public String describe(Names names) {
            return "a " + Words.plain(style);
        }
    }

    @Doc("Moves the target one square, or deals with a weapon or a hold.")
    record Manoeuvre(Move move) implements Effect {
        public enum Move {
            PUSH,
            PULL,
            SLIDE,
            DISARM,
            SUNDER,
            BREAK_FREE,
            PICK_UP;

            public boolean shoves() {
                return this == PUSH || this == PULL || this == SLIDE;
            }
        }

        @Override
        public void apply(Impact impact) {
            impact.manoeuvre(move);
        }

        @Override
        public String describe(Names names) {
            return switch (move) {
                case PUSH -> "pushes it one square";
                case PULL -> "pulls it one square";
                case SLIDE -> "slides it one square";
                case DISARM -> "knocks away its weapon";
                case SUNDER -> "damages its weapon or shield";
                case BREAK_FREE -> "a check to get free";
                case PICK_UP -> "picks up what it dropped";
            };
        }
    }
}
