package delvekit.model.rules.combat;

import delvekit.model.content.DamageType;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.HitDiceLimitEffect;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Targeting;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Situation;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One use of a spell, action or item, on its way to its targets. */
public final class Activation {
    private static final int PHASES = 12;

    final Resolution resolution;
    final EffectSource source;
    /** Where a slide ends. */
    final Optional<Square> destination;
    /** Where a burst spreads from, for cover. */
    Optional<Area> origin = Optional.empty();

    private Optional<Area> middle = Optional.empty();

    /** Where it has landed, for the effects that belong to a place. */
    Optional<Square> place = Optional.empty();
    /** The Hit Dice that limited effects have affected so far. */
    int hitDice;

    /** Damage for precision, such as a sneak attack's, has been added to one of its touches. */
    boolean precise;

    public Activation(Resolution resolution, EffectSource source, Optional<Square> destination) {
        this.resolution = resolution;
        this.source = source;
        this.destination = destination;
    }

    /** Effects that need no aiming. */
    static void direct(Resolution resolution, EffectSource source, Actor target, List<Effect> effects) {
        new EffectResolver(new Activation(resolution, source, Optional.empty()), source, target).apply(effects);
    }

    /** The same from a zone, which throws creatures from its own middle. */
    static void fromZone(
            Resolution resolution, EffectSource source, Square middle, Actor target, List<Effect> effects) {
        Activation activation = new Activation(resolution, source, Optional.empty());
        activation.middle = Optional.of(Area.of(middle, 1));
        new EffectResolver(activation, source, target).apply(effects);
    }

    /** What a creature is thrown away from, or dragged towards. */
    Area middle() {
        return middle.or(() -> origin).orElse(source.actor().area());
    }

    /** As its user's own deed, which ends what lasts only until it attacks. */
    public void land(Usable what, Square at) {
        Actor user = source.actor();
        Targeting hit = reach(what, at);
        boolean conjures = what.effects().stream().anyMatch(ConjureZoneEffect.class::isInstance);
        if (hit.targets().stream().anyMatch(user::opposes)
                || (conjures
                        && resolution.world().standing().stream()
                                .anyMatch(other -> user.opposes(other)
                                        && hit.squares().stream().anyMatch(other.area()::contains)))) {
            new ConditionTracker(resolution, user).endOn(Condition.End.ATTACKING);
        }
    }

    Targeting reach(Usable what, Square at) {
        World world = resolution.world();
        Actor user = source.actor();
        Targeting hit = Targeting.of(world, source, what, at);
        List<Effect> effects = Targeting.effects(world, source, what);
        place = Optional.of(hit.at());
        resolution.emit(new Event.Used(
                user.id(),
                what,
                what instanceof Spell spell && spell.choosesEnergy()
                        ? what.visual()
                                .withColor(
                                        source.energy(DamageType.CHOSEN_ENERGY).color())
                        : what.visual(),
                hit.aim(),
                hit.at(),
                hit.squares(),
                hit.targets().stream().map(Actor::id).toList(),
                hit.aim() instanceof Aim.Shapes ? hit.footprint().phases(hit.squares(), PHASES) : List.of(),
                source.deed().casting().metamagic()));
        origin = hit.aim().shapes().isEmpty()
                ? Optional.empty()
                : Optional.of(hit.aim().anchor() == Aim.Anchor.CASTER ? user.area() : Area.of(hit.at(), 1));
        String purpose = resolution.fresh(user, source.purpose());
        Set<Actor> shielded = hit.targets().stream()
                .distinct()
                .filter(target -> shrugsOff(what, target))
                .collect(Collectors.toSet());
        // A limit on Hit Dice is spent on the weakest first.
        List<Actor> targets = effects.stream().anyMatch(HitDiceLimitEffect.class::isInstance)
                ? hit.targets().stream()
                        .sorted(Comparator.comparingInt(target -> target.sheet().level()))
                        .toList()
                : hit.targets();
        for (int i = 0; i < targets.size(); i++) {
            if (!shielded.contains(targets.get(i)) && !findsDecoy(what, hit.aim(), targets.get(i))) {
                new EffectResolver(
                                this,
                                source.keyed(purpose + " " + (hit.aim() instanceof Aim.Missiles ? i : 0)),
                                targets.get(i))
                        .apply(Lists.without(effects, Effect::isOnce));
            }
        }
        new EffectResolver(this, source.keyed(purpose), user)
                .apply(effects.stream().filter(Effect::isOnce).toList());
        effects.stream()
                .filter(DispelEffect.class::isInstance)
                .forEach(effect -> Dispelling.dispelZones(
                        resolution,
                        user,
                        hit.squares(),
                        source.situation(world).value(((DispelEffect) effect).bonus(), source.level())));
        return hit;
    }

    /** A spell that needs an attack roll meets the decoys in that roll instead. */
    private boolean findsDecoy(Usable what, Aim aim, Actor target) {
        PoolSpending pools = new PoolSpending(resolution, target);
        if (!(what instanceof Spell) || !aim.needsCreature() || what.touches() || !pools.fools(source.actor())) {
            return false;
        }
        if (Effect.all(what.effects()).anyMatch(DamageEffect.class::isInstance)) {
            pools.loseDecoy();
        } else {
            resolution.emit(new Incident.DecoyStruck(target.id(), false));
        }
        return true;
    }

    private boolean shrugsOff(Usable what, Actor target) {
        Situation met = source.met(resolution.world(), target);

        if (met.isImmuneTo(what.keywords())) {
            resolution.emit(new Incident.EffectResisted(target.id(), what));
            return true;
        }
        return what instanceof Spell spell
                && SpellResistance.applies(resolution, source, spell, target)
                && SpellResistance.stops(resolution, source, target);
    }
}
