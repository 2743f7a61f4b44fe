package delvekit.model.rules;

import delvekit.model.content.Ability;
import delvekit.model.content.Aim;
import delvekit.model.content.Condition;
import delvekit.model.content.DamageType;
import delvekit.model.content.Feat;
import delvekit.model.content.Sound;
import delvekit.model.content.Usable;
import delvekit.model.content.Visual;
import delvekit.model.core.Ref;
import delvekit.model.core.Sum;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.state.Scene;
import java.util.List;
import java.util.Optional;

/** Something that happened. The rules have finished by the time anyone animates or logs these. */
public sealed interface Event {
    record Moved(String actor, List<Square> steps) implements Event {}

    /** @param roll the d20 and its bonuses; empty for a blow that cannot miss */
    record Attacked(
            String actor,
            String target,
            String with,
            Reach reach,
            Result result,
            Sum roll,
            Sum armorClass,
            boolean opportunity)
            implements Event {
        public enum Reach {
            MELEE,
            RANGED,
            SPELL
        }

        public enum Result {
            MISS,
            CONCEALED,
            HIT,
            CRITICAL;

            public boolean lands() {
                return this == HIT || this == CRITICAL;
            }
        }
    }

    /**
     * A spell, action or item was used.
     *
     * @param targets one id for each time it takes effect, so a creature that three missiles hit is in it thrice
     * @param phases for an aim of shapes, the squares that they cover from moment to moment
     */
    record Used(
            String actor,
            Usable what,
            Visual visual,
            Aim aim,
            Square at,
            List<Square> squares,
            List<String> targets,
            List<List<Square>> phases,
            List<Ref<Feat>> metamagic)
            implements Event {}

    /** @param what such as "Reflex save" or "Trip check" */
    record Checked(String actor, String what, Sum roll, Sum against, boolean passed) implements Event {}

    record DamageTaken(String actor, Sum amount, DamageType type, int hitPointsLeft) implements Event {}

    record Bled(String actor, String why, int hitPointsLeft) implements Event {}

    record Weakened(String actor, Ability ability, Sum amount) implements Event {}

    record Healed(String actor, Sum amount, int hitPointsLeft) implements Event {}

    record ConditionChanged(String actor, Condition condition, boolean gained) implements Event {}

    record HealthChanged(String actor, Health health) implements Event {}

    /**
     * A small thing that a creature did or suffered.
     *
     * @param text follows its name in the log
     * @param cry floats off its token
     */
    record Told(String actor, String text, String cry, String detail) implements Event {}

    record BattleStarted(String name) implements Event {}

    record InitiativeRolled(String actor, Sum roll) implements Event {}

    record RoundStarted(int round) implements Event {}

    record TurnStarted(String actor) implements Event {}

    record BattleEnded(Verdict result) implements Event {
        public enum Verdict {
            VICTORY,
            DEFEAT,
            BROKEN_OFF
        }
    }

    record Teleported(String actor, Square to) implements Event {}

    record ZoneEnded(String name) implements Event {}

    record DoorMoved(String door, boolean open) implements Event {}

    /** The party gained something, or with a negative count lost it. */
    record Gained(String what, int count) implements Event {}

    record Travelled(String mapName) implements Event {}

    /** A hero is looking into a container; or with none, over the bodies and the ground nearby. */
    record Opened(String container) implements Event {}

    /** A blow far past killing. It leaves no body. */
    record Overkill(String actor) implements Event {}

    record Rested() implements Event {}

    /** A line of a conversation, or the answer to it, has passed. */
    record Spoke(String text) implements Event {}

    record Barked(String actor, String text) implements Event {}

    /** News of a quest, an achievement or the party. */
    record Announced(String text) implements Event {}

    /** Once all before it has been shown, the scene becomes this, over some seconds. */
    record Staged(Scene scene, double seconds) implements Event {}

    record Shown(Visual visual, Area where) implements Event {}

    record Sounded(Ref<Sound> sound) implements Event {}

    /** @param at empty for one that has been taken off */
    record Appeared(String actor, Optional<Area> at) implements Event {}

    /** The ground has changed. */
    record Reshaped() implements Event {}

    /** Something had to be changed or left out for play to go on. */
    record Adjusted(String notice) implements Event {}
}
