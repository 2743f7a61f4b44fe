package delvekit.model.query;

import delvekit.model.content.DamageType;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.state.ActiveZone;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.Optional;

/** Whom a zone touches, what it hides, and how long it lasts. */
public final class ZoneReach {
    private ZoneReach() {}

    /** A zone as it would first lie. */
    public static Optional<ZoneArea> preview(World world, Actor user, ConjureZoneEffect conjure, Square at) {
        return ZoneArea.of(
                world.module(),
                world.site(),
                new ActiveZone(
                        conjure.zone().narrow(), user.id(), user.at(), at, 1, 0, DamageType.FIRE, 0, 1, Ref.none()));
    }

    /** The worst concealment of any zone on the line between two places. */
    static int concealment(World world, Area from, Area to) {
        Square start = from.nearestTo(to.corner());
        return world.zones().stream()
                .filter(each -> !each.warning()
                        && each.zone().concealment() > 0
                        && start.lineTo(to.nearestTo(start)).stream().skip(1).anyMatch(each.squares()::contains))
                .mapToInt(each -> each.zone().concealment())
                .max()
                .orElse(0);
    }

    static boolean isSolid(World world, Square square) {
        return !world.conjured().isEmpty()
                && world.zones().stream()
                        .anyMatch(each -> each.zone().solid()
                                && !each.warning()
                                && each.squares().contains(square));
    }

    /** Whether a blow, a shot or a spell could pass between two places: no wall is in the way, and no solid zone. */
    static boolean hasLineOfEffect(World world, Area from, Area to) {
        return Sight.between(world.ground(), from, to) && !blocks(world, from, to);
    }

    /** Whether a solid zone, even one that can be seen through, lies between two places. */
    static boolean blocks(World world, Area from, Area to) {
        if (world.conjured().isEmpty()) {
            return false;
        }
        Square start = from.nearestTo(to.corner());
        return start.lineTo(to.nearestTo(start)).stream()
                .anyMatch(square -> !from.contains(square) && !to.contains(square) && isSolid(world, square));
    }

    public static boolean affects(World world, ZoneArea spread, Actor actor) {
        return world.actor(spread.state().caster())
                .map(caster -> Targeting.suits(spread.zone().affects(), caster, actor))
                .orElse(true);
    }

    /** In rounds, from when it was cast. */
    public static int lifetime(World world, ActiveZone zone) {
        return zone.rounds()
                + world.module().find(Kind.ZONE, zone.zone()).map(Zone::delay).orElse(0);
    }

    /** Whether a creature would be in it on a square. */
    public static boolean holds(ZoneArea zone, Actor actor, Square at) {
        return !zone.warning()
                && (zone.zone().tall() || !CurrentSituation.flies(actor))
                && actor.areaAt(at).squares().stream().anyMatch(zone.squares()::contains);
    }
}
