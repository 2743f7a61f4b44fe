package delvekit.model.content;

/** What a blow may be, to get past damage reduction. */
public enum DamageQuality {
    MAGIC,
    SILVER,
    COLD_IRON,
    ADAMANTINE,
    GOOD,
    EVIL,
    LAWFUL,
    CHAOTIC,
    EPIC,
    SLASHING,
    PIERCING,
    BLUDGEONING
}
