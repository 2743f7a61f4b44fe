package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.DamageType;
import delvekit.model.content.Item;
import delvekit.model.content.Save;
import delvekit.model.content.Spell;
import delvekit.model.core.Sum;
import delvekit.model.grid.Square;
import java.util.List;

/** Something that happened. The rules have finished by the time anyone animates or logs these. */
public sealed interface Event {
    record Moved(String actor, List<Square> steps) implements Event {}

    /** @param roll the d20 and its bonuses */
    record Attacked(String actor, String target, String with, Reach reach, Result result, Sum roll, Sum armorClass)
            implements Event {
        public enum Reach {
            MELEE,
            RANGED,
            SPELL
        }

        public enum Result {
            MISS,
            HIT,
            CRITICAL
        }
    }

    /** @param targets one id for each time the spell takes effect, so a creature that three missiles hit is in it thrice */
    record SpellCast(String actor, Spell spell, Square aim, List<Square> squares, List<String> targets)
            implements Event {}

    record ItemUsed(String actor, Item item) implements Event {}

    record SaveRolled(String actor, Save save, Sum roll, Sum difficulty, boolean passed) implements Event {}

    record DamageTaken(String actor, Sum amount, DamageType type, int hitPointsLeft) implements Event {}

    record Healed(String actor, Sum amount, int hitPointsLeft) implements Event {}

    record ConditionChanged(String actor, Condition condition, boolean gained) implements Event {}

    record Fell(String actor) implements Event {}

    record BattleStarted(String name) implements Event {}

    record InitiativeRolled(String actor, Sum roll) implements Event {}

    record TurnStarted(String actor, int round, boolean newRound) implements Event {}

    record BattleEnded(Verdict result) implements Event {
        public enum Verdict {
            VICTORY,
            DEFEAT,
            BROKEN_OFF
        }
    }

    record DoorMoved(String door, boolean open) implements Event {}
    /** The party gained something, or with a negative count lost it. */
    record Gained(String what, int count) implements Event {}

    record Travelled(String mapName) implements Event {}

    record Rested() implements Event {}
    /** Something had to be changed or left out for play to go on. */
    record Adjusted(String notice) implements Event {}
}
