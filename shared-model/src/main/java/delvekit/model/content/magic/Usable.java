package delvekit.model.content.magic;

import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.HealEffect;
import delvekit.model.content.effect.TouchAttackEffect;
import delvekit.model.content.visual.SpellLook;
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

    SpellLook visual();

    List<Effect> effects();

    List<Ref<Keyword>> keywords();

    Ref<Picture> icon();

    String description();

    /** Whether spell resistance can stop it. */
    default boolean resistible() {
        return false;
    }

    default boolean heals() {
        return Effect.all(effects()).anyMatch(HealEffect.class::isInstance);
    }

    /** Whether it is delivered by a touch or a ray. */
    default boolean touches() {
        return Effect.all(effects()).anyMatch(TouchAttackEffect.class::isInstance);
    }
}
