package delvekit.model.rules.combat;

import delvekit.model.content.DamageType;
import delvekit.model.content.Stat;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Targeting;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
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
    /** Where it has landed, for the effects that belong to a place. */
    Optional<Square> place = Optional.empty();
    /** The Hit Dice that limited effects have affected so far. */
    int hitDice;

    public Activation(Resolution resolution, EffectSource source, Optional<Square> destination) {
        this.resolution = resolution;
        this.source = source;
        this.destination = destination;
    }

    /** Effects that need no aiming. */
    static void direct(Resolution resolution, EffectSource source, Actor target, List<Effect> effects) {
        new EffectResolver(new Activation(resolution, source, Optional.empty()), source, target).apply(effects);
    }

    public void land(Usable what, Square at) {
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
        for (int i = 0; i < hit.targets().size(); i++) {
            if (!shielded.contains(hit.targets().get(i))) {
                new EffectResolver(
                                this,
                                source.keyed(purpose + " " + (hit.aim() instanceof Aim.Missiles ? i : 0)),
                                hit.targets().get(i))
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
        if (hit.targets().stream().anyMatch(user::opposes)) {
            new ConditionTracker(resolution, user).endOn(Condition.End.ATTACKING);
        }
    }

    private boolean shrugsOff(Usable what, Actor target) {
        Situation met = source.met(resolution.world(), target);
        int resistance = met.best(Stat.SPELL_RESISTANCE);
        if (met.isImmuneTo(what.keywords())) {
            resolution.emit(new Incident.EffectResisted(target.id(), what));
            return true;
        }
        if (!(what instanceof Spell spell)
                || spell.irresistible()
                || resistance <= 0
                || source.actor().sidesWith(target)) {
            return false;
        }
        resolution.antagonise(source.actor(), target);
        return !D20Checks.check(
                resolution,
                source.actor(),
                LogLine.CASTER_LEVEL,
                Sum.of(SumTerm.CASTER_LEVEL, source.level())
                        .plus(source.situation(resolution.world()).bonus(Stat.SPELL_PENETRATION)),
                Sum.of(SumTerm.SPELL_RESISTANCE.with(target.name()), resistance));
    }
}
