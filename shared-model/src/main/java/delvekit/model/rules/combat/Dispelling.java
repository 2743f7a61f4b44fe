package delvekit.model.rules.combat;

import delvekit.model.content.Keyword;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.ZoneReach;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.ActiveZone;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Ends magic on a creature or in an area, by a caster level check. */
public final class Dispelling {
    public static final int DISPELLING = 11;

    private Dispelling() {}

    static boolean overcomes(Resolution resolution, Actor user, int bonus, Text what, int level) {
        return D20Checks.casterLevel(
                resolution,
                user,
                LogLine.DISPEL,
                Sum.of(SumTerm.CASTER_LEVEL, bonus),
                Sum.of(SumTerm.BASE, DISPELLING).plus(SumTerm.CASTER_LEVEL_OF.with(what), level));
    }

    /** What it could end, the strongest first. From a friend it lifts only what harms, and from an enemy only what helps. */
    public static List<ActiveCondition> candidates(World world, Actor user, Actor target, DispelEffect.Which which) {
        return target.conditions().stream()
                .filter(held -> held.magical()
                        && !held.zoned()
                        && CurrentSituation.condition(world, held)
                                .filter(condition -> !condition.steadfast()
                                        && (which == DispelEffect.Which.THE_USERS_OWN
                                                ? held.source().equals(user.id())
                                                : condition.harmful() == user.sidesWith(target)))
                                .isPresent())
                .sorted(Comparator.comparingInt(held -> -held.casterLevel()))
                .toList();
    }

    static void dispel(Resolution resolution, Actor user, Actor target, DispelEffect.Which which, int bonus) {
        World world = resolution.world();
        List<ActiveCondition> ended = new ArrayList<>();
        for (ActiveCondition held : candidates(world, user, target, which)) {
            if ((ended.isEmpty() || which != DispelEffect.Which.THE_STRONGEST)
                    && (held.source().equals(user.id())
                            || overcomes(
                                    resolution,
                                    user,
                                    bonus,
                                    world.module().shownName(Condition.class, held.condition()),
                                    held.casterLevel()))) {
                ended.add(held);
            }
        }
        new ConditionTracker(resolution, target).end((held, condition) -> ended.contains(held));
        world.summoned().stream()
                .filter(each -> each.id().equals(target.id())
                        && !each.stays()
                        && (which == DispelEffect.Which.THE_USERS_OWN
                                ? each.master().equals(user.id())
                                : !user.sidesWith(target)
                                        && (ended.isEmpty() || which == DispelEffect.Which.EVERY_SPELL)
                                        && overcomes(resolution, user, bonus, Text.of(target.name()), each.level())))
                .forEach(each -> Summoning.banish(resolution, target));
    }

    /** @param rounds that they still last; with none they end now */
    static void dismiss(Resolution resolution, Actor maker, Ref<Keyword> keyword, int rounds) {
        World world = resolution.world();
        Predicate<ActiveCondition> own = held -> held.source().equals(maker.id())
                && !held.zoned()
                && CurrentSituation.condition(world, held)
                        .filter(condition -> condition.keywords().contains(keyword))
                        .isPresent();
        for (Actor actor : List.copyOf(world.awake())) {
            if (rounds <= 0) {
                new ConditionTracker(resolution, actor).end((held, condition) -> own.test(held));
            } else {
                new ConditionTracker(resolution, actor)
                        .change(held -> Optional.of(
                                own.test(held) && (held.rounds() == 0 || held.rounds() > rounds)
                                        ? held.withRounds(rounds)
                                        : held));
            }
        }
        for (ZoneArea each : Lists.without(
                world.zones(),
                zone -> !zone.state().caster().equals(maker.id())
                        || !zone.zone().keywords().contains(keyword))) {
            ActiveZone state = each.state();
            if (rounds <= 0) {
                ZoneEffects.end(resolution, state);
            } else if (ZoneReach.lifetime(world, state) > state.age() + rounds
                    && world.conjured().contains(state)) {
                ZoneEffects.move(
                        resolution,
                        state,
                        state.withRounds(
                                Math.max(1, state.age() + rounds - each.zone().delay())));
            }
        }
    }

    static void dispelZones(
            Resolution resolution, Actor user, List<Square> squares, DispelEffect.Which which, int bonus) {
        boolean own = which == DispelEffect.Which.THE_USERS_OWN;
        World world = resolution.world();
        List<ActiveZone> tried = new ArrayList<>();
        for (ZoneArea each : Lists.without(
                world.zones(),
                zone -> (own
                                ? !zone.state().caster().equals(user.id())
                                : zone.zone().steadfast())
                        || Collections.disjoint(squares, zone.squares()))) {
            ActiveZone state = each.state();
            if (tried.stream().noneMatch(state::isCastWith)
                    && (state.caster().equals(user.id())
                            || overcomes(resolution, user, bonus, each.zone().shownName(), state.level()))) {
                Lists.without(world.conjured(), zone -> !zone.equals(state) && !zone.isCastWith(state))
                        .forEach(zone -> ZoneEffects.end(resolution, zone));
            }
            tried.add(state);
        }
    }
}
