package delvekit.model.content;

/** A number that a rule can change. */
public enum Stat {
    ARMOR_CLASS,
    ATTACK,
    DAMAGE,
    HIT_POINTS,
    INITIATIVE,
    SPEED,
    FORTITUDE,
    REFLEX,
    WILL,
    SAVE_DIFFICULTY,
    STRENGTH,
    DEXTERITY,
    CONSTITUTION,
    INTELLIGENCE,
    WISDOM,
    CHARISMA
}
