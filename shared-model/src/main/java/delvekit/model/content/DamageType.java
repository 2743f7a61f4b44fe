package delvekit.model.content;

import delvekit.model.core.Rgb;
import java.util.List;

/** What damage is made of; resistances name one. */
public enum DamageType {
    SLASHING,
    PIERCING,
    BLUDGEONING,
    FIRE,
    COLD,
    ELECTRICITY,
    ACID,
    SONIC,
    FORCE,
    DIVINE,
    NEGATIVE,
    /** For extra damage: whatever the weapon deals. */
    WEAPON,
    /** Whichever of the five energies the caster chooses. */
    CHOSEN_ENERGY;

    public static final List<DamageType> ENERGIES = List.of(FIRE, COLD, ELECTRICITY, ACID, SONIC);

    /** Damage reduction applies to these, and to no others. */
    public boolean isPhysical() {
        return this == SLASHING || this == PIERCING || this == BLUDGEONING || this == WEAPON;
    }

    /** For a spell whose energy is chosen as it is cast. */
    public Rgb color() {
        return new Rgb(
                switch (this) {
                    case COLD -> 0x7fd0ff;
                    case ELECTRICITY -> 0x9fb4ff;
                    case ACID -> 0x8fe03a;
                    case SONIC -> 0xe0d0ff;
                    default -> 0xff7a1a;
                });
    }
}
