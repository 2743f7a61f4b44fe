package delvekit.model.query;

import delvekit.model.content.Save;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.core.Lists;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import java.util.List;
import java.util.Optional;

/** A rule that is ready to step in before a moment. */
public record Interception(Occasion occasion, GrantedRule<InterceptRule> grant, Situation now) {
    /** In the order of their owner's sheet. */
    public static List<Interception> open(Occasion occasion) {
        if (!occasion.isAwaited()
                || occasion.owner().sheet().rules(InterceptRule.class).isEmpty()) {
            return List.of();
        }
        Situation now = occasion.now().get();
        return now.holding(InterceptRule.class).stream()
                .filter(grant -> occasion.wakes(grant, grant.rule(), now)
                        && grant.rule().possible().contains(grant.rule().response()))
                .map(grant -> new Interception(occasion, grant, now))
                .filter(each -> each.grant.rule().charges().isZero()
                        || each.pool()
                                .filter(pool -> pool.left() >= each.price())
                                .isPresent())
                .toList();
    }

    /** The chance that at least one with some responses steps in. */
    public static double odds(Occasion occasion, InterceptRule.Response... responses) {
        double none = 1;
        for (Interception each : open(occasion)) {
            none *= List.of(responses).contains(each.response()) ? 1 - each.odds() : 1;
        }
        return 1 - none;
    }

    public InterceptRule.Response response() {
        return grant.rule().response();
    }

    /** The condition that gives it, if one does. */
    public Optional<ActiveCondition> condition() {
        return CurrentSituation.giving(occasion.owner(), grant);
    }

    public Optional<ConditionPools.Open> pool() {
        return Lists.first(
                ConditionPools.of(occasion.owner(), ConditionPool.Holds.CHARGES),
                open -> open.held().condition().id().equals(grant.origin()));
    }

    public int price() {
        return Math.max(0, now.value(grant.rule().charges(), grant.level()));
    }

    /** What its formula makes of some damage or healing. */
    public int amount(int whole) {
        return Math.max(
                0, now.doing(now.deed().withDamage(whole)).value(grant.rule().amount(), grant.level()));
    }

    /** How much of some damage or healing its owner is spared. */
    public int stopped(int whole) {
        return response() == InterceptRule.Response.CANCEL || response() == InterceptRule.Response.HEAL
                ? whole
                : Math.min(whole, amount(whole));
    }

    /** The save by which the other party gets past it. */
    public Optional<Save> save() {
        return grant.rule().unless().stream()
                .findFirst()
                .filter(unused -> occasion.other().isPresent());
    }

    public Sum difficulty() {
        return condition()
                .map(held -> Sum.of(grant.source(), held.difficulty()))
                .orElseGet(() -> EffectSource.inbornDifficulty(now));
    }

    /** What the other party's one save against it is remembered under. */
    public String saveKey() {
        return occasion.owner().id() + " " + grant.source();
    }

    public double odds() {
        return grant.rule().chance()
                / 100.0
                * save().map(save -> {
                            Actor other = occasion.other().orElseThrow();
                            int known = other.tallies().get(Tally.Sort.RESISTED, saveKey());
                            return known > 0
                                    ? 2.0 - known
                                    : 1
                                            - AttackOdds.chance(
                                                    DerivedStats.save(
                                                                    other.sheet()
                                                                            .atRest(),
                                                                    save)
                                                            .total(),
                                                    difficulty().total());
                        })
                        .orElse(1.0);
    }
}
