package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import java.util.List;

/** What spells, actions and consumables have in common: a reach, an aim, a look and effects. */
public interface Usable extends Named {
    /** In feet; 0 is the user's melee reach. */
    Formula range();

    Aim aim();

    enum Flight {
        INSTANT,
        STRAIGHT,
        HOMING
    }

    default Flight flight() {
        return Flight.INSTANT;
    }

    Visual visual();

    List<Effect> effects();

    List<Ref<Keyword>> keywords();

    Ref<Picture> icon();

    String description();

    default boolean heals() {
        return Effect.all(effects()).anyMatch(Effect.Heal.class::isInstance);
    }
}
