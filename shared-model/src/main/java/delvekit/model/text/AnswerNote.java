package delvekit.model.text;

/** What is shown beside an answer in a conversation. */
public enum AnswerNote implements Message {
    ALREADY_CHOSEN("Already chosen"),
    EITHER("{0} or {1}"),
    GOLD("{0} gold"),
    IN_PARTY("{0} in the party"),
    LEVEL("level {0}"),
    NEEDS("Needs {0}"),
    NOT_NOW("Not now"),
    ODDS("{0} {1}%, {2}"),
    ONE_IN_PARTY("a {0} in the party"),
    PROGRESS_IN("progress in {0}"),
    VICTORY("victory: {0}");

    private final String pattern;

    AnswerNote(String pattern) {
        this.pattern = pattern;
    }

    @Override
    public String pattern() {
        return pattern;
    }

    @Override
    public String where() {
        return "Beside an answer";
    }

    @Override
    public String toString() {
        return pattern;
    }
}
