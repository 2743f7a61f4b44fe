package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.grid.Square;

/** Moves a creature without its crossing the squares between. */
public final class Teleporting {
    private Teleporting() {}

    static void teleport(Play play, Actor user, Square to) {
        if (Occupancy.hasRoom(play.world(), user, to)) {
            Square from = user.at();
            user.moveTo(to);
            play.emit(new Event.Teleported(user.id(), to));
            new Afflictions(play, user).endOn(Condition.End.BEING_SHOVED);
            Hazards.touch(play, user);
            Zones.enter(play, user, from);
        }
    }
}
