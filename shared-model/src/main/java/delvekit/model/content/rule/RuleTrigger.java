package delvekit.model.content.rule;

/** When a rule goes off by itself. */
public enum RuleTrigger {
    HIT("on a hit"),
    CRITICAL("on a critical hit"),
    KILL("on felling a foe"),
    STRUCK("when struck in melee"),
    TURN_START("at the start of its turn"),
    FIGHT_START("when a fight starts"),
    FALLING("after a fall"),
    DEATH("when it dies");
    private final String phrase;

    RuleTrigger(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }
}
