package delvekit.model.query;

import delvekit.model.content.magic.Usable;
import delvekit.model.content.magic.Zone;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.world.Actor;
import delvekit.model.world.World;

/** Where something that flies comes down. */
final class Projectile {
    private Projectile() {}

    /** A straight one stops before a wall or furniture, and on the first enemy or stranger in its way; its caster aims past friends. */
    static Square landing(World world, EffectSource source, Usable.Flight flight, Square aim) {
        if (flight != Usable.Flight.STRAIGHT) {
            return aim;
        }
        Actor user = source.actor();
        Square start = source.origin(world).nearestTo(aim);
        Square last = start;
        boolean clear = Sight.between(world.ground(), start, aim);
        for (Square square : start.lineTo(aim)) {
            if (!square.equals(start) && world.isBarred(square, Zone.Barrier.SPELLS)) {
                return last;
            }
            if (world.ground().blocksSight(square)
                    ? !clear || square.equals(aim)
                    : (!clear && !Sight.between(world.ground(), last, square))
                            || (world.ground().isFilled(square) && !square.equals(aim))) {
                return last;
            }
            last = world.ground().blocksSight(square) ? last : square;
            if (world.actorAt(square)
                    .filter(other -> !other.isDown() && !user.sidesWith(other))
                    .isPresent()) {
                return square;
            }
        }
        return last;
    }
}
