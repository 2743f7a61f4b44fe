package delvekit.model.query;

import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.state.ActiveZone;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.List;
import java.util.Optional;

/** Whom a zone touches, what it hides, and how long it lasts. */
public final class ZoneReach {
    private ZoneReach() {}

    /** The worst concealment of any zone on the line between two places. */
    static int concealment(World world, Area from, Area to) {
        if (world.conjured().isEmpty()) {
            return 0;
        }
        Square start = from.nearestTo(to.corner());
        boolean far = from.feetTo(to) > Square.FEET;
        return world.zones().stream()
                .filter(each -> !each.warning()
                        && (each.zone().concealment() > 0 || each.zone().stops(Zone.Barrier.SIGHT))
                        && start.lineTo(to.nearestTo(start)).stream().skip(1).anyMatch(each.squares()::contains))
                .mapToInt(each -> Math.max(
                        each.zone().concealment(),
                        far && each.zone().stops(Zone.Barrier.SIGHT) ? AttackOdds.TOTAL_CONCEALMENT : 0))
                .max()
                .orElse(0);
    }

    static boolean givesCover(World world, Area from, Area to) {
        Square start = from.nearestTo(to.corner());
        return !world.conjured().isEmpty()
                && Lists.any(
                        world.zones(),
                        each -> each.zone().cover()
                                && !each.warning()
                                && Lists.any(
                                        start.lineTo(to.nearestTo(start)),
                                        square -> !from.contains(square)
                                                && !to.contains(square)
                                                && each.squares().contains(square)));
    }

    /** Whether a blow, a shot or a spell could pass between two places: no wall is in the way, and no zone that stops it. */
    static boolean hasLineOfEffect(World world, Area from, Area to, Zone.Barrier what) {
        return Sight.between(world.ground(), from, to) && !world.isWalledOff(from, to, what);
    }

    /** Whether something on a square of water can be walked on. */
    static boolean bears(World world, Square square) {
        return !world.conjured().isEmpty()
                && Lists.any(
                        world.zones(),
                        each -> each.zone().afloat() && each.squares().contains(square));
    }

    public static Optional<ZoneArea> breakableAt(World world, Square square) {
        return Lists.first(
                world.zones(),
                each -> !each.zone().hitPoints().isZero() && each.squares().contains(square));
    }

    static boolean isBreakableNear(World world, Actor actor, Square at) {
        return Lists.any(
                world.zones(),
                each -> !each.zone().hitPoints().isZero()
                        && Lists.any(
                                actor.areaAt(at)
                                        .grown(Threats.reach(actor) / Square.FEET)
                                        .squares(),
                                each.squares()::contains));
    }

    /** Whether one of a zone's reactions is to some effects. */
    public static boolean answers(Zone.Reaction reaction, EffectSource source, List<Effect> effects) {
        return (reaction.keyword().isSet() && source.deed().keywords().contains(reaction.keyword()))
                || Effect.all(effects)
                        .anyMatch(effect -> effect instanceof DamageEffect damage
                                && reaction.types().contains(source.energy(damage.damageType())));
    }

    public static boolean affects(World world, ZoneArea spread, Actor actor) {
        return world.actor(spread.state().caster())
                .map(caster -> Targeting.suits(spread.zone().affects(), caster, actor))
                .orElse(true);
    }

    /** In rounds, from when it was cast. */
    public static int lifetime(World world, ActiveZone zone) {
        return zone.rounds() == 0
                ? Integer.MAX_VALUE
                : zone.rounds()
                        + world.module()
                                .find(Kind.ZONE, zone.zone())
                                .map(Zone::delay)
                                .orElse(0);
    }

    /** Whether a creature would be in it on a square. */
    public static boolean holds(ZoneArea zone, Actor actor, Square at) {
        return !zone.warning()
                && actor.isPresent()
                && (zone.zone().tall() || !CurrentSituation.flies(actor))
                && Lists.any(actor.areaAt(at).squares(), zone.squares()::contains);
    }
}
