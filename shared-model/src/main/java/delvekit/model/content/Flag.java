package delvekit.model.content;

/** Something that is simply true of a creature, and that the rules then act on. */
public enum Flag {
    CANNOT_ACT("cannot act"),
    HELPLESS("is helpless"),
    OFF_GUARD("loses Dexterity and dodge bonuses to armor class"),
    CANNOT_MOVE("cannot move"),
    HALF_SPEED("moves at half speed"),
    GROUNDED("cannot fly, charge or take a 5-foot step"),
    ONE_ACTION("has a move or a standard action, not both"),
    MOVE_ONLY("has only a move action"),
    FLEES("runs from its enemies"),
    CHANGES_SIDE("fights for the other side"),
    CANNOT_CAST("cannot cast spells"),
    BLIND("cannot see"),
    INVISIBLE("is invisible"),
    SEES_INVISIBLE("senses the unseen"),
    THREATENS_NOTHING("threatens no squares"),
    NEVER_PROVOKES("provokes no attack of opportunity"),
    EVER_WATCHFUL("makes attacks of opportunity while flat-footed"),
    UNCANNY_DODGE("keeps its Dexterity bonus when flat-footed or struck unseen"),
    CANNOT_BE_FLANKED("cannot be flanked"),
    NO_WEAK_SPOTS("takes no critical hits"),

    OVERRUNS("moves through enemies no larger than itself, at half speed"),
    SURE_FOOTED("is not slowed by difficult ground"),
    UNHINDERED_BY_ARMOR("is not slowed by armor"),
    MOVES_ON("may go on moving after an attack"),

    POUNCES("makes a full attack after a charge"),
    FINESSE("attacks with Dexterity when the weapon is light or made for it"),
    KEEN("threatens critical hits twice as often"),
    IGNORES_COVER("ignores cover"),
    IGNORES_LIGHT_CONCEALMENT("ignores concealment that is less than total"),

    SHOOTS_INTO_MELEE("shoots into melee with no penalty"),
    RELOADS_QUICKLY("reloads one step faster"),
    MAXIMIZES("rolls the highest damage and healing"),
    SPARES_ALLIES("leaves allies out of the area"),
    FIGHTS_WHILE_DYING("stays on its feet below 0 hit points"),
    PEACEFUL("makes no attack, and uses nothing that harms"),
    STANDS_ASIDE("takes no side, unless it is a hero"),
    ELSEWHERE("takes no room, and neither reaches nor is reached by anyone but whoever carries it"),
    CARRIED("goes wherever the source of this condition goes"),
    KEEPS_THE_TURN("takes one turn after another, and can affect nobody else meanwhile"),
    WITHOUT_MAGIC("has nothing from other spells, or from magic items"),
    BOTH_HANDS("holds a one-handed weapon in both hands, if the other is free"),
    CANNOT_ATTACK("cannot attack"),
    CANNOT_CHARGE("cannot charge"),
    IGNORES_CONCEALMENT("ignores all concealment"),
    LOW_LIGHT_VISION("sees twice as far by any light"),
    SUBDUES("deals nonlethal damage with its blows"),
    IGNORES_ARMOR("strikes through armor and shields, but not natural armor"),
    CLIMBS("climbs any height at full speed"),
    BURROWS("in a fight, passes under creatures, obstacles and rough ground"),
    PASSES_WALLS("in a fight, passes through rock, walls and doors"),
    WALKS_ON_WATER("walks on water"),
    NEEDS_NO_WORDS("casts without words"),
    NEEDS_NO_GESTURES("casts without gestures"),
    CASTS_THROUGH("casts from a creature that it owns, if that has this state too"),
    KEEPS_ITS_BODY("loses no Strength, Dexterity or Constitution to damage or drain"),
    KEEPS_ITS_MIND("loses no Intelligence, Wisdom or Charisma to damage or drain"),
    RESTS_SAFELY("lets the party rest undisturbed");
    private final String phrase;

    Flag(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }
}
