package delvekit.model.ai;

import delvekit.model.content.magic.Usable;
import delvekit.model.grid.Square;
import delvekit.model.query.EffectSource;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Map;

/**
 * What a spell or an action is likely to do to one creature, by the computer's own reckoning.
 *
 * @param chances of the first roll of each sort that it calls for
 * @param damage on average, over every way that the dice could fall
 * @param immune nothing in it can touch the creature
 */
public record Forecast(Map<Roll, Double> chances, double damage, boolean immune) {
    /** Each is the chance that whoever rolls it succeeds. */
    public enum Roll {
        RESISTANCE,
        HIT,
        CONTEST,
        SAVE
    }

    public static Forecast of(World world, EffectSource source, Usable what, Square at, Actor target) {
        return new AimSearch(new DecisionContext(world, source.actor(), false), source, what).forecast(at, target);
    }
}
