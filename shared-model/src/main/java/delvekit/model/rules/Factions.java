package delvekit.model.rules;

import delvekit.model.content.Flag;
import delvekit.model.content.Stance;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Who is whose friend or enemy. */
final class Factions {
    private Factions() {}

    /** What a faction says of another holds first. Failing that, the party's friends and its enemies fight, and others leave each other be. */
    static Stance between(Actor one, Actor other) {
        Stance mine = one.stance();
        Stance theirs = other.stance();
        if (one.isHero() && mine == Stance.ALLIED) {
            return theirs;
        }
        if (other.isHero() && theirs == Stance.ALLIED) {
            return mine;
        }
        if (!one.isHero() && !other.isHero() && !one.flagged(Flag.CHANGES_SIDE) && !other.flagged(Flag.CHANGES_SIDE)) {
            if (one.figure().faction().equals(other.figure().faction()) && mine == theirs) {
                return Stance.ALLIED;
            }
            Optional<Stance> stated =
                    Stream.concat(towards(one, other), towards(other, one)).min(Comparator.naturalOrder());
            if (stated.isPresent()) {
                return stated.get();
            }
        }
        if (mine == Stance.NEUTRAL || theirs == Stance.NEUTRAL) {
            return one.equals(other) ? Stance.ALLIED : Stance.NEUTRAL;
        }
        return mine != theirs
                ? Stance.HOSTILE
                : mine == Stance.ALLIED || one.equals(other) ? Stance.ALLIED : Stance.NEUTRAL;
    }

    private static Stream<Stance> towards(Actor one, Actor other) {
        return one.faction().flatMap(faction -> faction.towards(other.figure().faction())).stream();
    }
}
