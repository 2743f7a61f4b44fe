package delvekit.model.text;

/** What each part of a sum is for, as in "+2 cover". */
public enum SumTerm implements Message {
    ADJUSTMENT("adjustment"),
    ARMOR("armor"),
    AUGMENTED("augmented"),
    BASE("base"),
    BASE_ATTACK("base attack"),
    BEST_FIRST_ROLL("best first roll"),
    CASTER_LEVEL("caster level"),
    CASTER_LEVEL_OF("caster level of {0}"),
    CONSTITUTION("Constitution"),
    COVER("cover"),
    CURE("cure"),
    DAMAGE("damage"),
    FINESSE_WITH_SHIELD("finesse with a shield"),
    HEARD_FROM_AFAR("distance"),
    HELPLESS_IN_MELEE("helpless in melee"),
    HINDERED("hindered"),
    LAST_HIT_POINT("its last hit point"),
    TEMPORARY_HIT_POINTS("temporary hit points"),
    DAMAGE_REDUCTION("damage reduction"),
    DEXTERITY("Dexterity"),
    DEXTERITY_AS_ARMOR_ALLOWS("Dexterity, as armor allows"),
    DIFFICULTY("difficulty"),
    DOES_NOT_STACK("{0} (does not stack)"),
    DRAINED("drained"),
    ENEMIES_ALREADY_PASSED("enemies already passed"),
    ENHANCEMENT("enhancement"),
    FAST_HEALING("fast healing"),
    FIXED_BY_TESTER("fixed by the tester"),
    FROM("from {0}"),
    GOOD("{0} {1}, good"),
    HALF_ITS_LEVEL("half its level"),
    HALF_STRENGTH("half Strength"),
    HALVED("halved"),
    HARDNESS("hardness"),
    HARM("harm"),
    HEALING("healing"),
    HELPED_UP("helped up"),
    HELPLESS("helpless"),
    HIGHER_GROUND("higher ground"),
    IMMUNE("immune"),
    ITEM("item"),
    LATER_ATTACK("later attack"),
    LEAST_ABILITY("least ability"),
    LEVELS("levels"),
    NATURAL_ARMOR("natural armor"),
    NOT_NEEDED("not needed"),
    OFF_HAND("off hand"),
    POOR("{0} {1}, poor"),
    RAISED("raised"),
    RANGE("range"),
    RANKS_IN("ranks in {0}"),
    REGENERATION("regeneration"),
    RESISTED("resisted"),
    SECONDARY_ATTACK("secondary attack"),
    SHOOTING_INTO_MELEE("shooting into melee"),
    SIZE("size"),
    SPELL_LEVEL("spell level"),
    SPELL_RESISTANCE("{0}'s spell resistance"),
    STRENGTH("Strength"),
    STRENGTH_AND_HALF("Strength and a half"),
    THE_CLUMSIEST_SNEAK("the clumsiest sneak"),
    THE_MOST_FROM("the most from {0}"),
    TO_REACH("to reach {0}"),
    TRAP("trap"),
    TWO_WEAPONS("two weapons"),
    UNSEEN("unseen"),
    UNTRAINED_WITH_ARMOR("untrained with the armor"),
    UNTRAINED_WITH_WEAPON("untrained with the weapon"),
    VULNERABLE("vulnerable");

    private final String pattern;

    SumTerm(String pattern) {
        this.pattern = pattern;
    }

    @Override
    public String pattern() {
        return pattern;
    }

    @Override
    public String where() {
        return "A part of a sum";
    }

    @Override
    public String toString() {
        return pattern;
    }
}
