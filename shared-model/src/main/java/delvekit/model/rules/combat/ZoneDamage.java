package delvekit.model.rules.combat;

import delvekit.model.content.DamageType;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Threats;
import delvekit.model.query.ZoneReach;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveZone;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What blows and spells do to the zones that they strike: break them, burn them away or turn them into others. */
final class ZoneDamage {
    private final Resolution resolution;
    private final World world;
    private final EffectSource source;

    ZoneDamage(Resolution resolution, EffectSource source) {
        this.resolution = resolution;
        this.source = source;
        world = resolution.world();
    }

    /** Effects have fallen on some squares. */
    void strike(Collection<Square> squares, List<Effect> effects) {
        for (ZoneArea each : world.zones()) {
            if (each.zone().reactions().isEmpty() && each.zone().hitPoints().isZero()) {
                continue;
            }
            List<Square> struck = each.squares().stream()
                    .filter(square -> squares.contains(square)
                            || (each.zone().stops(Zone.Barrier.SPELLS)
                                    && Square.SIDES.stream().map(square::plus).anyMatch(squares::contains)
                                    && squares.size() > 1))
                    .toList();
            if (struck.isEmpty()) {
                continue;
            }
            Optional<DamageEffect> damage = Effect.all(effects)
                    .filter(DamageEffect.class::isInstance)
                    .map(DamageEffect.class::cast)
                    .findFirst();
            Sum rolled = damage.map(found -> resolution.roll(
                            source.actor(),
                            source.situation(world),
                            resolution.fresh(source.actor(), "zone damage"),
                            found.amount(),
                            source.level(),
                            0))
                    .orElse(Sum.NOTHING);
            if (!react(each, struck, effects, rolled.total())) {
                damage.ifPresent(
                        found -> dent(each, struck, againstObjects(rolled, source.energy(found.damageType()))));
            }
        }
    }

    /** The reference's shares: objects take half of fire and electricity, a quarter of cold, and nothing of what harms only the living. */
    private static Sum againstObjects(Sum damage, DamageType type) {
        int whole = damage.total();
        return damage.plus(
                SumTerm.RESISTED,
                switch (type) {
                            case FIRE, ELECTRICITY -> whole / 2;
                            case COLD -> whole / 4;
                            case NEGATIVE, DIVINE -> 0;
                            default -> whole;
                        }
                        - whole);
    }

    void smash(Square at) {
        Actor user = source.actor();
        ZoneReach.breakableAt(world, at)
                .ifPresent(zone -> Threats.melee(world, user, user.at(), Area.of(at, 1))
                        .ifPresent(with -> {
                            Situation now =
                                    AttackBonuses.Swing.single(with, Set.of()).in(CurrentSituation.of(world, user));
                            dent(zone, List.of(at), new AttackResolver(resolution, user).damage(now, with, 1));
                        }));
    }

    private void dent(ZoneArea zone, List<Square> struck, Sum rolled) {
        if (zone.zone().hitPoints().isZero() || !world.conjured().contains(zone.state())) {
            return;
        }
        Sum damage = rolled.plus(SumTerm.HARDNESS, -zone.zone().hardness()).atLeast(0);
        int most = source.situation(world)
                .value(zone.zone().hitPoints(), zone.state().level());
        Map<Square, Integer> dents = new LinkedHashMap<>();
        zone.state().dents().forEach(dent -> dents.put(dent.at(), dent.damage()));
        struck.forEach(square -> dents.merge(square, damage.total(), Integer::sum));
        List<Square> broken = Lists.without(struck, square -> dents.getOrDefault(square, 0) < most);
        resolution.emit(new Incident.ZoneDamaged(source.actor().id(), zone.zone(), damage, !broken.isEmpty()));
        clear(
                zone,
                zone.state()
                        .withDents(dents.entrySet().stream()
                                .filter(dent -> dent.getValue() > 0 && !broken.contains(dent.getKey()))
                                .map(dent -> new ActiveZone.Dent(dent.getKey(), dent.getValue()))
                                .toList()),
                broken);
    }

    private void clear(ZoneArea zone, ActiveZone next, Collection<Square> gone) {
        List<Square> left =
                zone.squares().stream().filter(square -> !gone.contains(square)).toList();
        if (left.isEmpty()) {
            ZoneEffects.end(resolution, zone.state());
        } else {
            ZoneEffects.move(resolution, zone.state(), gone.isEmpty() ? next : next.withSquares(left));
        }
    }

    private boolean react(ZoneArea zone, List<Square> struck, List<Effect> effects, int damage) {
        Zone.Reaction reaction = zone.zone().reactions().stream()
                .filter(each -> damage >= each.least() && ZoneReach.answers(each, source, effects))
                .findFirst()
                .orElse(null);
        if (reaction == null || !world.conjured().contains(zone.state())) {
            return false;
        }
        ActiveZone state = zone.state();
        List<Square> squares =
                reaction.clears() == Zone.Reaction.Clears.ALL_OF_IT ? List.copyOf(zone.squares()) : struck;
        List<Actor> caught = Lists.without(
                ZoneEffects.around(world, zone),
                actor -> actor.isDead()
                        || !ZoneReach.holds(zone, actor, actor.at())
                        || Collections.disjoint(actor.area().squares(), squares));
        if (reaction.clears() != Zone.Reaction.Clears.NOTHING) {
            clear(zone, state, squares);
        }
        resolution.react(() -> {
            String purpose = resolution.fresh("zone", state.zone().id());
            caught.forEach(actor -> ZoneEffects.befall(resolution, zone, actor, reaction.effects(), purpose));
            if (world.module().find(Kind.ZONE, reaction.becomes()).isPresent()) {
                ZoneEffects.add(
                        resolution,
                        state.withZone(reaction.becomes())
                                .withSquares(squares)
                                .withDents(List.of())
                                .withAge(0)
                                .withRounds(state.rounds() == 0 ? 0 : Math.max(1, state.rounds() - state.age())));
            }
        });
        return true;
    }
}
