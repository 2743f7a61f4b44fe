package delvekit.model.text;

/** The headings and rows of a creature's sheet. */
public enum SheetLabel implements Message {
    ATTACKS("Attacks"),
    DAMAGE("damage"),
    DC_FOR_SCHOOL("{0} ({1} for {2})"),
    FEATS("Feats"),
    FLAT_FOOTED("Flat-footed"),
    FLYING("Flying"),
    LEVEL_DC("{0} level {1}, DC {2}"),
    ONE_OF("1/{0} of {1}"),
    POWER_POINTS("{0} power points"),
    RANGED("{0}, ranged"),
    SKILLS("Skills"),
    SPECIAL("special"),
    SPEED("Speed"),
    SPELLS_A_DAY("Spells a day"),
    SWIMMING("Swimming");

    private final String pattern;

    SheetLabel(String pattern) {
        this.pattern = pattern;
    }

    @Override
    public String pattern() {
        return pattern;
    }

    @Override
    public String where() {
        return "A character sheet";
    }

    @Override
    public String toString() {
        return pattern;
    }
}
