package delvekit.model.ai;

import delvekit.model.content.creature.Behaviour;
import delvekit.model.world.Actor;
import java.util.Locale;

/** What something would do to one target. Harm has a damage part and a condition part, each 1 at most.
 *
 * @param points the hit points that it expects to take, from which the damage part comes
 */
record Utility(double damage, double condition, double help, double points) {

    /** From 0 for a scratch, through 0.5 for a moderate wound, to 1 for a kill. */
    static double wound(Behaviour.Scoring scoring, double dealt, int hitPoints) {
        double share = Math.min(1, dealt / Math.max(1, hitPoints));
        double moderate = scoring.moderate() / 100.0;
        return share <= moderate ? 0.5 * share / moderate : 0.5 + 0.5 * (share - moderate) / (1 - moderate);
    }

    static double likelihood(Behaviour.Scoring scoring, double chance) {
        return Math.min(1, chance * 100 / scoring.likely());
    }

    /** A creature cannot be killed twice, so the lesser part adds little. */
    double harm(Behaviour.Scoring scoring) {
        return Math.min(scoring.cap(), Math.max(damage, condition) + scoring.lesser() * Math.min(damage, condition));
    }

    Utility times(int strikes) {
        return strikes == 1 ? this : new Utility(Math.min(1, damage * strikes), condition, help, points * strikes);
    }

    String describe(Actor target) {
        return target.name()
                + (damage + condition == 0
                        ? ""
                        : String.format(Locale.ROOT, " (damage %.2f, conditions %.2f)", damage, condition));
    }
}
