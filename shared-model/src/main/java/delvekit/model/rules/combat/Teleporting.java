package delvekit.model.rules.combat;

import delvekit.model.content.magic.Condition;
import delvekit.model.grid.Square;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.world.Actor;

/** Moves a creature without its crossing the squares between. */
public final class Teleporting {
    private Teleporting() {}

    static void teleport(Resolution resolution, Actor user, Square to) {
        if (Occupancy.hasRoom(resolution.world(), user, to)) {
            Square from = user.at();
            user.moveTo(to);
            resolution.emit(new Event.Teleported(user.id(), to));
            new ConditionTracker(resolution, user).endOn(Condition.End.BEING_SHOVED);
            TerrainHazards.touch(resolution, user);
            ZoneEffects.enter(resolution, user, from);
        }
    }
}
