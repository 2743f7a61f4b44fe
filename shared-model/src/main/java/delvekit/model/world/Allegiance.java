package delvekit.model.world;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Faction;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Whose side a creature is on, and so who is its friend or enemy. */
final class Allegiance {
    /** What has been done to its mind. */
    enum Sway {
        NONE,
        OTHER_SIDE,
        NO_SIDE
    }

    private final boolean hero;
    private final Ref<Faction> side;
    private final Optional<Faction> faction;
    private Optional<Stance> sworn = Optional.empty();
    private boolean provoked;

    Allegiance(GameModule module, Ref<Faction> side, boolean hero, boolean provoked) {
        this.hero = hero;
        this.side = side;
        this.provoked = provoked;
        faction = hero ? Optional.empty() : module.find(Kind.FACTION, side);
    }

    boolean isHero() {
        return hero;
    }

    boolean isProvoked() {
        return provoked;
    }

    void provoke() {
        provoked = !hero;
    }

    void swear(Stance towardsParty) {
        sworn = Optional.of(towardsParty);
    }

    /** Towards the party. */
    Stance stance(Sway sway) {
        Stance own = hero
                ? Stance.ALLIED
                : provoked
                        ? Stance.HOSTILE
                        : sworn.orElse(faction.isPresent() ? faction.get().party() : Stance.HOSTILE);
        return sway == Sway.NONE
                ? own
                : sway == Sway.NO_SIDE ? Stance.NEUTRAL : own == Stance.ALLIED ? Stance.HOSTILE : Stance.ALLIED;
    }

    /** What a faction says of another holds first. Failing that, the party's friends and its enemies fight, and others leave each other be. */
    Stance towards(Sway sway, Allegiance other, Sway otherSway) {
        Stance mine = stance(sway);
        Stance theirs = other.stance(otherSway);
        if (hero && mine == Stance.ALLIED) {
            return theirs;
        }
        if (other.hero && theirs == Stance.ALLIED) {
            return mine;
        }
        if (!hero && !other.hero && sway == Sway.NONE && otherSway == Sway.NONE) {
            if (side.equals(other.side) && mine == theirs) {
                return Stance.ALLIED;
            }
            Optional<Stance> ours = stated(other);
            Optional<Stance> back = other.stated(this);
            if (ours.isPresent() || back.isPresent()) {
                return Stream.concat(ours.stream(), back.stream())
                        .min(Comparator.naturalOrder())
                        .orElseThrow();
            }
        }
        if (mine == Stance.NEUTRAL || theirs == Stance.NEUTRAL) {
            return equals(other) ? Stance.ALLIED : Stance.NEUTRAL;
        }
        return mine != theirs
                ? Stance.HOSTILE
                : mine == Stance.ALLIED || equals(other) ? Stance.ALLIED : Stance.NEUTRAL;
    }

    private Optional<Stance> stated(Allegiance other) {
        return faction.flatMap(own -> own.towards(other.side));
    }
}
