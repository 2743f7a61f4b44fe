package delvekit.model.rules;

import delvekit.model.content.Aim;
import delvekit.model.content.Condition;
import delvekit.model.content.Effect;
import delvekit.model.content.Spell;
import delvekit.model.content.Stat;
import delvekit.model.content.Usable;
import delvekit.model.core.Sum;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Situation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One use of a spell, action or item, on its way to its targets. */
final class Delivery {
    final Play play;
    final Source source;
    /** Where a slide ends. */
    final Optional<Square> destination;
    /** Where a burst spreads from, for cover. */
    Optional<Area> origin = Optional.empty();
    /** The Hit Dice that limited effects have affected so far. */
    int hitDice;

    Delivery(Play play, Source source, Optional<Square> destination) {
        this.play = play;
        this.source = source;
        this.destination = destination;
    }

    /** Effects that need no aiming. */
    static void direct(Play play, Source source, Actor target, List<Effect> effects) {
        new Strike(new Delivery(play, source, Optional.empty()), source, target).apply(effects);
    }

    void land(Usable what, Square at) {
        World world = play.world();
        Actor user = source.actor();
        Targeting hit = Targeting.of(world, source, what, at);
        play.emit(new Event.Used(
                user.id(),
                what,
                hit.aim(),
                at,
                hit.squares(),
                hit.targets().stream().map(Actor::id).toList()));
        origin = hit.aim().needsCreature()
                ? Optional.empty()
                : Optional.of(hit.aim() instanceof Aim.Burst ? Area.of(at, 1) : user.area());
        String purpose = play.fresh(user, source.purpose());
        Set<Actor> shielded = hit.targets().stream()
                .distinct()
                .filter(target -> shrugsOff(what, target))
                .collect(Collectors.toSet());
        for (int i = 0; i < hit.targets().size(); i++) {
            if (!shielded.contains(hit.targets().get(i))) {
                new Strike(
                                this,
                                source.keyed(purpose + " " + (hit.aim() instanceof Aim.Missiles ? i : 0)),
                                hit.targets().get(i))
                        .apply(what.effects());
            }
        }
        if (hit.targets().stream().anyMatch(user::opposes)) {
            new Afflictions(play, user).endOn(Condition.End.ATTACKING);
        }
    }

    private boolean shrugsOff(Usable what, Actor target) {
        Situation met = source.met(play.world(), target);
        int resistance = met.best(Stat.SPELL_RESISTANCE);
        if (met.isImmuneTo(what.keywords())) {
            play.tell(target, "is immune to " + what.name(), "Immune");
            return true;
        }
        if (!(what instanceof Spell spell)
                || spell.irresistible()
                || resistance <= 0
                || source.actor().sidesWith(target)) {
            return false;
        }
        play.antagonise(source.actor(), target);
        return !Checks.check(
                play,
                source.actor(),
                "Caster level",
                Sum.of("caster level", source.level())
                        .plus(source.situation(play.world()).bonus(Stat.SPELL_PENETRATION)),
                Sum.of(target.name() + "'s spell resistance", resistance));
    }
}
