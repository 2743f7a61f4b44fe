package delvekit.model.content;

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
    WEAPON;
    /** Damage reduction applies to these, and to no others. */
    public boolean isPhysical() {
        return this == SLASHING || this == PIERCING || this == BLUDGEONING || this == WEAPON;
    }
}
