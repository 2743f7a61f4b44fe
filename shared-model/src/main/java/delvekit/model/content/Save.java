package delvekit.model.content;

/** The three saving throws. */
public enum Save {
    FORTITUDE(Stat.FORTITUDE, Ability.CONSTITUTION),
    REFLEX(Stat.REFLEX, Ability.DEXTERITY),
    WILL(Stat.WILL, Ability.WISDOM);

    private final Stat stat;
    private final Ability ability;

    Save(Stat stat, Ability ability) {
        this.stat = stat;
        this.ability = ability;
    }

    public Stat stat() {
        return stat;
    }

    public Ability ability() {
        return ability;
    }
}
