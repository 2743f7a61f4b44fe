package delvekit.model.content;

import delvekit.model.core.Words;

/** The six abilities. */
public enum Ability {
    STRENGTH(Stat.STRENGTH),
    DEXTERITY(Stat.DEXTERITY),
    CONSTITUTION(Stat.CONSTITUTION),
    INTELLIGENCE(Stat.INTELLIGENCE),
    WISDOM(Stat.WISDOM),
    CHARISMA(Stat.CHARISMA);

    private final Stat stat;

    Ability(Stat stat) {
        this.stat = stat;
    }

    public Stat stat() {
        return stat;
    }
    /** The name that formulas use, such as {@code dex}. */
    public String shortName() {
        return Words.id(this).substring(0, 3);
    }
}
