package delvekit.model.text;

/** What a player is told on loading a game whose module has since lost something. */
public enum LoadNotice implements Message {
    HERO_GONE("A hero is no longer in the module's party, and the rest go on."),
    HEROES_GONE("{0} heroes are no longer in the module's party, and the rest go on."),
    ITEM_GONE("The item \"{0}\" is gone, so {1} does without it."),
    QUEST_GONE("The quest \"{0}\" is gone, and has left the journal."),
    QUEST_NOT_BEGUN("has not begun."),
    QUEST_STANDS_AT("stands at \"{0}\"."),
    SPELL_GONE("The spell \"{0}\" is gone, so {1} cannot cast it."),
    STAGE_GONE("A stage of {0} is gone, so the quest {1}"),
    VARIABLE_RETYPED("The variable {0} is now of another type, so its value {1} gives way to the declared one."),
    VARIABLE_UNUSED("The variable {0} is no longer used. It was {1}.");

    private final String pattern;

    LoadNotice(String pattern) {
        this.pattern = pattern;
    }

    @Override
    public String pattern() {
        return pattern;
    }

    @Override
    public String where() {
        return "On loading a save";
    }

    @Override
    public String toString() {
        return pattern;
    }
}
