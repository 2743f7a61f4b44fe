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
    DIVINE
}
