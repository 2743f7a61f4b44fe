package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Moment;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.HitDiceLimitEffect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.effect.OnSelfEffect;
import delvekit.model.content.effect.SteerZoneEffect;
import delvekit.model.content.effect.TouchAttackEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Occasion;
import delvekit.model.query.SpellBoundThings;
import delvekit.model.query.Targeting;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.Situation;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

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

    /** The attack that set it off, for an effect that carries that on. */
    Optional<AttackBonuses.Swing> swing = Optional.empty();

    public Activation(Resolution resolution, EffectSource source, Optional<Square> destination) {
        this.resolution = resolution;
        this.source = source;
        this.destination = destination;
    }

    /** Effects that need no aiming. */
    static void direct(Resolution resolution, EffectSource source, Actor target, List<Effect> effects) {
        new EffectResolver(new Activation(resolution, source, Optional.empty()), source, target).apply(effects);
    }

    /** The same, from a rule that has waited for a moment. */
    static void answering(
            Resolution resolution, EffectSource source, Occasion occasion, Actor target, List<Effect> effects) {
        Activation activation = new Activation(resolution, source, Optional.empty());
        activation.swing = occasion.swing();
        new EffectResolver(activation, source, target).apply(effects);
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
        return middle.orElse(source.actor().area());
    }

    /** As its user's own deed, which ends what lasts only until it attacks. */
    public void land(Usable what, Square at) {
        Actor user = source.actor();
        World world = resolution.world();
        Occasion casting = new Occasion(Moment.CASTING, user, Optional.empty(), () -> source.situation(world));
        if (what instanceof Spell
                && source.how().contains(Circumstance.CASTING)
                && Interceptor.stops(resolution, casting)) {
            return;
        }
        List<Effect> effects = Targeting.effects(world, source, what);
        // What this would end and then give afresh, as concentration on another spell, ends first.
        if (!user.conditions().isEmpty()) {
            new ConditionTracker(resolution, user)
                    .end((held, condition) -> condition.endsOn().contains(Moment.CASTING)
                            && Effect.all(effects)
                                    .anyMatch(effect -> effect instanceof InflictEffect inflict
                                            && inflict.condition().equals(held.condition())));
        }
        List<ActiveCondition> earlier = user.conditions();
        Targeting hit = Targeting.copied(world, source, what)
                .map(ref -> copy(ref, what, at, effects))
                .orElseGet(() -> reach(what, at, effects));
        boolean conjures =
                Lists.any(effects, effect -> effect instanceof ConjureZoneEffect || effect instanceof SteerZoneEffect);
        // An attack roll has told of itself.
        if (Effect.all(effects)
                        .noneMatch(effect -> effect instanceof AttackEffect || effect instanceof TouchAttackEffect)
                && (Lists.any(hit.targets(), user::opposes)
                        || (conjures
                                && Lists.any(
                                        hit.squares(),
                                        square -> Lists.any(
                                                world.actorsIn(Area.of(square, 1)),
                                                other -> other.isStanding() && user.opposes(other)))))) {
            Hooks.after(resolution, Occasion.alone(world, Moment.ATTACKING, user), earlier);
        }
        if (what instanceof Spell) {
            Hooks.after(resolution, casting, earlier);
        }
    }

    /** A spell that something else has held. It is nobody's deed. */
    void loose(Spell spell, Square at) {
        reach(spell, at, Targeting.effects(resolution.world(), source, spell));
    }

    /** The copy has its own look, keywords and spell resistance, and the level and difficulty of what copies it. */
    private Targeting copy(Ref<Spell> ref, Usable copier, Square at, List<Effect> effects) {
        Spell spell = resolution.world().module().find(Kind.SPELL, ref).orElseThrow();
        return new Activation(resolution, source.casting(ref, spell), destination)
                .reach(
                        spell.withAim(Targeting.aim(resolution.world(), source, copier))
                                .withEffects(effects),
                        at,
                        effects);
    }

    /** Nobody is seen to cast a trap's spell. */
    private Event announcement(Usable what, Targeting hit) {
        Actor user = source.actor();
        return source.isTrap()
                ? new Event.Shown(
                        what.visual(),
                        hit.squares().stream()
                                .map(square -> Area.of(square, 1))
                                .reduce(Area::joined)
                                .orElse(user.area()))
                : new Event.Used(
                        user.id(),
                        what,
                        Targeting.energy(resolution.world(), source, what)
                                .map(energy -> what.visual().withColor(energy.color()))
                                .orElse(what.visual()),
                        hit.aim(),
                        hit.at(),
                        hit.squares(),
                        Lists.map(hit.targets(), Actor::id),
                        hit.aim() instanceof Aim.Shapes ? hit.footprint().phases(hit.squares(), PHASES) : List.of(),
                        source.deed().casting().metamagic());
    }

    private Targeting reach(Usable what, Square at, List<Effect> effects) {
        World world = resolution.world();
        Actor user = source.actor();
        Targeting hit = Targeting.of(world, source, what, at);
        place = Optional.of(hit.at());
        resolution.emit(announcement(what, hit));
        middle = hit.aim().shapes().isEmpty()
                ? Optional.empty()
                : Optional.of(hit.aim().anchor() == Aim.Anchor.CASTER ? source.origin(world) : Area.of(hit.at(), 1));
        origin = hit.aim() instanceof Aim.Burst burst && burst.spreads() ? Optional.empty() : middle;
        String purpose = resolution.fresh(user, source.purpose());
        Set<Circumstance> standing = Targeting.standing(source, hit.aim(), effects);
        EffectSource landing =
                standing.contains(Circumstance.IN_AN_AREA) ? source.plus(Circumstance.IN_AN_AREA) : source;
        // A square has no targets, so what is for the user, or holds something for the place, would otherwise never
        // happen.
        Predicate<Effect> once = effect -> effect.isOnce()
                || (hit.aim() instanceof Aim.Point
                        && (effect instanceof OnSelfEffect
                                || Effect.all(List.of(effect)).anyMatch(Effect::isOnce)));
        List<Effect> each = Lists.without(effects, once);
        Map<Actor, Actor> struck = new HashMap<>();
        hit.targets().stream()
                .distinct()
                .forEach(target ->
                        admitted(what, effects, target, standing).ifPresent(actual -> struck.put(target, actual)));
        List<Actor> targets = Effect.all(effects)
                        .anyMatch(effect -> effect instanceof HitDiceLimitEffect limit && limit.weakestFirst())
                ? hit.targets().stream()
                        .sorted(Comparator.comparingInt(target -> target.sheet().level()))
                        .toList()
                : hit.targets();
        for (int i = 0; i < targets.size(); i++) {
            Actor target = struck.get(targets.get(i));
            if (target != null && !findsDecoy(what, hit.aim(), effects, target)) {
                new EffectResolver(
                                this,
                                landing.doing(source.deed().withCount(i + 1))
                                        .withPurpose(purpose + " " + (hit.aim() instanceof Aim.Missiles ? i : 0)),
                                target)
                        .apply(each);
            }
        }
        hit.targets().stream()
                .distinct()
                .filter(struck::containsKey)
                .forEach(target -> Hooks.after(resolution, Occasion.targeted(world, source, target, standing)));
        if (!world.conjured().isEmpty()
                && (!hit.aim().shapes().isEmpty() || hit.targets().isEmpty())) {
            new ZoneDamage(resolution, source).strike(Set.copyOf(hit.squares()), each);
        }
        if (what instanceof Spell && !source.isTrap()) {
            strikeThings(hit);
        }
        new EffectResolver(this, source.withPurpose(purpose), user).apply(Lists.where(effects, once));
        effects.stream()
                .filter(DispelEffect.class::isInstance)
                .forEach(effect -> Dispelling.dispelZones(
                        resolution,
                        user,
                        hit.squares(),
                        ((DispelEffect) effect).which(),
                        source.situation(world).value(((DispelEffect) effect).bonus(), source.level())));
        return hit;
    }

    private void strikeThings(Targeting hit) {
        Stream.concat(
                        hit.targets().stream().map(Actor::placed),
                        SpellBoundThings.on(resolution.world(), hit.squares()).stream())
                .distinct()
                .forEach(thing -> ScriptQueue.fire(
                        resolution, source.actor(), source.deed().spell().narrow(), thing));
    }

    /** A spell that needs an attack roll meets the decoys in that roll instead. */
    private boolean findsDecoy(Usable what, Aim aim, List<Effect> effects, Actor target) {
        PoolSpending pools = new PoolSpending(resolution, target);
        if (!(what instanceof Spell)
                || !aim.needsCreature()
                || Effect.all(effects).anyMatch(TouchAttackEffect.class::isInstance)
                || !pools.fools(source.actor())) {
            return false;
        }
        if (Effect.all(effects).anyMatch(DamageEffect.class::isInstance)) {
            pools.loseDecoy();
        } else {
            resolution.emit(new Incident.DecoyStruck(target.id(), false));
        }
        return true;
    }

    /** Whom it affects in a target's place: the target itself, the user if it is turned back, or nobody. */
    private Optional<Actor> admitted(Usable what, List<Effect> effects, Actor target, Set<Circumstance> standing) {
        InterceptRule.Response response = Interceptor.first(
                        resolution, Occasion.targeted(resolution.world(), source, target, standing))
                .orElse(null);
        if (response != null && source.actor().opposes(target)) {
            resolution.antagonise(source.actor(), target);
        }
        return Optional.of(response == InterceptRule.Response.REFLECT ? source.actor() : target)
                .filter(actual -> response != InterceptRule.Response.CANCEL && !shrugsOff(what, effects, actual));
    }

    private boolean shrugsOff(Usable what, List<Effect> effects, Actor target) {
        Situation met = source.met(resolution.world(), target);

        if (met.isImmuneTo(what.keywords())) {
            resolution.emit(new Incident.EffectResisted(target.id(), what));
            return true;
        }
        return SpellResistance.applies(resolution, source, what, effects, target)
                && SpellResistance.stops(resolution, source, target);
    }
}
