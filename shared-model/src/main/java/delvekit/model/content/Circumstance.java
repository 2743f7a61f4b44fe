package delvekit.model.content;

/** What a creature is doing, or where it is, at the moment that a rule is asked. */
public enum Circumstance {
    MELEE("attacking in melee"),
    SHOOTING("shooting"),
    CHARGING("charging"),
    FLANKING("flanking"),
    OPPORTUNITY("making an attack of opportunity"),
    FULL_ATTACK("making a full attack"),
    TWO_WEAPONS("fighting with two weapons"),
    OFF_HAND("striking with the off hand"),
    SECONDARY_ATTACK("making a secondary natural attack"),
    TWO_HANDED("wielding a weapon in both hands"),
    LIGHT_WEAPON("wielding a light weapon"),
    NATURAL_WEAPON("using a natural weapon"),
    UNARMED("striking unarmed"),
    MOVING("moving"),
    RELOADING("reloading"),
    CASTING("casting a spell"),
    USING_ITEM("using a potion or other consumable"),
    FACING_LAST_TARGET("facing the foe that it last attacked"),
    OFF_GUARD("off guard"),
    HELPLESS("helpless"),
    WITHOUT_WEAK_SPOTS("immune to critical hits"),
    CONCEALED("concealed from its attacker"),
    TURNED_ASIDE("landing a blow that did no damage"),
    AMONG_FRIENDS("on the other party's side"),
    BADLY_HURT("at half its hit points or fewer"),
    DYING("dying"),
    AFTER_CRITICAL("fresh from a critical hit"),
    ARMED("holding a weapon"),
    DISARMED("disarmed"),
    TRAPPED("stuck, held or grappled"),
    HAS_MOVED("past its first move this turn"),
    FLYING("flying"),
    SWIMMING("swimming"),
    UNDERWATER("underwater"),
    IN_FOREST("in a forest"),
    FIGHTING("in a fight"),
    SQUEEZING("squeezing through a narrow place"),
    SUMMONED("summoned"),
    GESTURING("casting a spell that needs gestures"),
    OWNED("owned by the other party"),
    ACTING("using an action or a special attack"),
    SINGLED_OUT("picked out, and not touched or caught in an area"),
    IN_AN_AREA("caught in an area"),
    DODGING("making its Reflex save for half, and not helpless"),
    FAILING_TO_DODGE("failing its Reflex save for half, and not helpless"),
    FOILED_BY_CONCEALMENT("missing for concealment alone"),
    BESIDE_ANOTHER_ENEMY("in reach of another enemy, after a blow in melee"),
    THROWING("throwing a weapon"),
    LOOSING_BY_HAND("using a bow, a sling or a thrown weapon"),
    BESIDE_A_BARRIER("in reach of a zone that can be broken"),
    SPEAKING("casting a spell that needs words"),
    TOUCHING("making a touch attack"),
    ARCANE("casting arcane spells"),
    FROM_AN_ITEM("casting a spell that an item grants"),
    QUICKENED("casting a spell that is granted as a swift action"),
    SPRINGING("springing a trap"),
    ON_ITSELF("casting a spell that is granted for itself alone");
    private final String phrase;

    Circumstance(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }

    /** Its place in a set of them that is held in one number; 0 if it does not hold. */
    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    public long bit(boolean holds) {
        return holds ? 1L << ordinal() : 0;
    }
}
