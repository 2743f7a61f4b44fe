package delvekit.model.state;

import delvekit.model.schema.Range;

/**
 * Something counted about a creature.
 *
 * @param of what it is counted for, such as an action's id; empty where there is only one
 */
public record Tally(
        Sort sort,
        String of,
        @Range(min = 0, max = Integer.MAX_VALUE) int count) {
    /** What puts a count back to nothing. Each also clears those before it. */
    public enum Until {
        NEXT_TURN,
        END_OF_FIGHT,
        REST,
        FOR_GOOD
    }

    public enum Sort {
        OPPORTUNITIES(Until.NEXT_TURN),
        READIED(Until.NEXT_TURN),
        /** Turns that it has taken in a row. */
        KEPT_TURNS(Until.NEXT_TURN),

        /** It has cast from its list this turn. */
        LISTED(Until.NEXT_TURN),
        /** The round from which an entry of its list may be cast again. */
        DUE(Until.END_OF_FIGHT),

        /** Standard and full-round actions taken. */
        ACTIONS(Until.END_OF_FIGHT),
        /** One more than the count of actions when an ability was last used. */
        USED_AT(Until.END_OF_FIGHT),
        /** Of whoever wounded it last: the round after that. */
        HURT_BY(Until.END_OF_FIGHT),
        /** Damage by its type. */
        HURT_THIS_ROUND(Until.END_OF_FIGHT),
        HURT_IN_ALL(Until.END_OF_FIGHT),
        /** Turns for which a critical hit is still fresh. */
        CRITICAL(Until.END_OF_FIGHT),
        /** Of a zone's spell, or a ward, that is rolled against only once: 2 if this creature won, and 1 if it lost. */
        RESISTED(Until.END_OF_FIGHT),
        LAST_TARGET(Until.END_OF_FIGHT),
        DELAYED(Until.END_OF_FIGHT),
        /** It fights as soon as nobody is talking, whether or not it sees the party. */
        ROUSED(Until.END_OF_FIGHT),
        COOLDOWN(Until.END_OF_FIGHT),
        UNLOADED(Until.END_OF_FIGHT),
        DROPPED(Until.END_OF_FIGHT),
        /** Of the square that it fell from. */
        FELL(Until.END_OF_FIGHT),
        STABLE(Until.REST),
        USES(Until.REST),
        SLOTS(Until.REST),
        ABILITY_DAMAGE(Until.FOR_GOOD),
        ABILITY_DRAIN(Until.FOR_GOOD),
        ITEM_DAMAGE(Until.REST),
        /** Wounds that do not regenerate. */
        BURNS(Until.REST),
        CHARGES(Until.FOR_GOOD),
        SHOTS(Until.FOR_GOOD),
        CONSUMED(Until.FOR_GOOD),
        /** The item's effects on equipping have happened. */
        EQUIPPED(Until.FOR_GOOD),

        LOOTED(Until.FOR_GOOD),
        /** The party has had its experience for it. */
        BEATEN(Until.FOR_GOOD),
        /** What a hero has put into the party's pack, from its own loot. */
        BROUGHT(Until.FOR_GOOD),

        /** Legs of its patrol. */
        PATROLLED(Until.FOR_GOOD);
        private final Until until;

        Sort(Until until) {
            this.until = until;
        }

        public boolean isClearedBy(Until moment) {
            return until.compareTo(moment) <= 0;
        }
    }
}
