package delvekit.model.content;

/** Of several bonuses of one type only the best counts, unless the type stacks. So it is with the worst of several penalties. */
public enum BonusType {
    UNTYPED,
    ARMOR,
    SHIELD,
    NATURAL_ARMOR,
    DEFLECTION,
    DODGE,
    ENHANCEMENT,
    MORALE,
    LUCK,
    RACIAL,
    RESISTANCE,
    COMPETENCE,
    INSIGHT,
    SACRED,
    PROFANE,
    SIZE,
    ALCHEMICAL,
    CIRCUMSTANCE;

    public boolean stacks() {
        return this == UNTYPED || this == DODGE || this == CIRCUMSTANCE || this == RACIAL;
    }

    public boolean stopsTouch() {
        return this != ARMOR && this != SHIELD && this != NATURAL_ARMOR;
    }
}
