package delvekit.model.content;

/** Everything that a rule, a condition or a zone can wait for. Each is seen from one creature, and most have another party. */
public enum Moment {
    ATTACKING("on attacking"),
    HIT("on a hit"),
    CRITICAL("on a critical hit"),
    MISS("on a miss"),
    KILL("on felling a foe"),
    CASTING("on casting a spell"),
    STEP("at each step"),
    TELEPORTING("on teleporting"),
    TARGETED("when a spell or action would affect it"),
    BEING_ATTACKED("when attacked"),
    BEING_HIT("when hit"),
    STRUCK("when struck in melee"),
    TAKING_DAMAGE("on taking damage"),
    BEING_HEALED("when healed"),
    FAILED_SAVE("on failing a save"),
    GAINING_A_CONDITION("on gaining a condition"),
    LOSING_A_CONDITION("on losing a condition"),
    BEING_SHOVED("when moved against its will"),
    FALLING("on a fall"),
    DEATH("when it dies"),
    TURN_START("at the start of its turn"),
    TURN_END("at the end of its turn"),
    FIGHT_START("when a fight starts"),
    END_OF_FIGHT("when a fight ends"),
    REST("on resting"),
    /** This and those below are in the life of a condition or a zone. */
    APPEARING("when it begins"),
    /** When its caster's turn comes, and its shapes have moved. */
    EACH_ROUND("each round"),
    ENTERING("on entering it"),
    EACH_STEP_WITHIN("at each step within it"),
    RUNNING_OUT("when its time runs out"),
    EMPTY_POOL("when its pool is used up"),
    ENDING_EARLY("when something else ends it"),
    /** From whoever caused it: that creature falls, lets go or is no longer in reach. */
    SEPARATION("on parting from its source");

    /** Those at which something can still be stopped or changed. */
    public static final String BEFORE =
            "taking-damage targeted being-attacked being-hit hit miss being-healed failed-save casting gaining-a-condition step teleporting being-shoved falling death";

    public static final String AFTER =
            "hit critical kill struck turn-start fight-start falling death attacking miss casting step teleporting targeted being-attacked being-hit taking-damage being-healed failed-save gaining-a-condition losing-a-condition being-shoved turn-end end-of-fight rest";

    public static final String FOR_CONDITIONS = "running-out appearing empty-pool ending-early " + AFTER;

    public static final String ENDING =
            "attacking being-attacked taking-damage being-shoved separation end-of-fight rest hit being-hit being-healed casting step failed-save turn-start turn-end";

    public static final String FOR_ZONES = "appearing entering turn-start each-round each-step-within turn-end";

    private final String phrase;

    Moment(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }
}
