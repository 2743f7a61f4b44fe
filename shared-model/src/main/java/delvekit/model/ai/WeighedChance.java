package delvekit.model.ai;

import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.content.rule.DamageReductionRule;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.content.rule.ResistanceRule;
import delvekit.model.core.Formula;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.Chance;
import delvekit.model.query.Contests;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Interception;
import delvekit.model.query.Occasion;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/** Follows every outcome, and keeps the odds of the one in hand. It never sees the dice. */
final class WeighedChance implements Chance {
    /** Distances from the mean, in standard deviations, that stand for equal shares of a sum of dice. */
    private static final double[] FINE = {0.105, 0.32, 0.55, 0.82, 1.17, 1.83};

    private static final double[] COARSE = {1};
    /** Below this, the rounding of a half matters. */
    private static final int SMALL = 16;

    private final EffectSource source;
    private final Actor target;
    private final Map<Forecast.Roll, Double> noted = new EnumMap<>(Forecast.Roll.class);
    private double odds = 1;
    private double share = 1;

    WeighedChance(EffectSource source, Actor target) {
        this.source = source;
        this.target = target;
    }

    double odds() {
        return odds;
    }

    /** That part of the odds which is only the spread of a damage roll. */
    double share() {
        return share;
    }

    Map<Forecast.Roll, Double> noted() {
        return noted;
    }

    double noted(Forecast.Roll roll, double chance) {
        noted.putIfAbsent(roll, chance);
        return chance;
    }

    void weigh(double chance, Runnable outcome) {
        if (chance > 0) {
            double before = odds;
            odds *= chance;
            outcome.run();
            odds = before;
        }
    }

    private void either(double chance, Consumer<Boolean> outcome) {
        weigh(1 - chance, () -> outcome.accept(false));
        weigh(chance, () -> outcome.accept(true));
    }

    /** A few totals stand for the whole spread, in pairs around the mean. More are needed where defences bend what gets through. */
    @Override
    public int roll(Situation now, Formula formula, int extraDice, ToIntFunction<Sum> outcome) {
        boolean plain = now.value(formula, source.level()) >= SMALL
                && target.sheet().rules(ResistanceRule.class).isEmpty()
                && target.sheet().rules(DamageReductionRule.class).isEmpty();
        double[] spread = plain ? COARSE : FINE;
        Map<Integer, Double> totals = new TreeMap<>();
        for (int pair = 0; pair < spread.length; pair++) {
            for (boolean high : List.of(false, true)) {
                totals.merge(total(now, formula, extraDice, spread, pair, high), 0.5 / spread.length, Double::sum);
            }
        }
        double[] mean = {0};
        totals.forEach((total, part) -> weigh(part, () -> {
            share = part;
            mean[0] += part * outcome.applyAsInt(Sum.of(Text.NONE, total));
        }));
        share = 1;
        return (int) Math.round(mean[0]);
    }

    private int total(Situation now, Formula formula, int extraDice, double[] spread, int pair, boolean high) {
        return formula.evaluate(new Formula.Scope() {
            private int added = extraDice;

            @Override
            public int variable(String name) {
                return now.variable(name, source.level());
            }

            @Override
            public double dice(int stated, int sides) {
                int count = Math.max(0, stated + added);
                added = 0;
                double mean = count * (sides + 1) / 2.0;
                double low = count == 1
                        ? 1 + Math.floor(sides * (spread.length - pair - 0.5) / (2 * spread.length))
                        : Math.max(
                                count,
                                Math.round(mean - spread[pair] * Math.sqrt(count * (sides * (double) sides - 1) / 12)));
                return high ? 2 * mean - low : low;
            }
        });
    }

    @Override
    public Sum figure(Situation now, Formula formula, int level) {
        return Sum.of(Text.NONE, now.value(formula, level));
    }

    @Override
    public void percent(Actor roller, String purpose, List<Integer> bounds, IntConsumer outcome) {
        int reached = 0;
        for (int row = 0; row <= bounds.size(); row++) {
            int place = row;
            int bound = row < bounds.size() ? bounds.get(row) : 100;
            weigh((bound - reached) / 100.0, () -> outcome.accept(place));
            reached = Math.max(reached, bound);
        }
    }

    @Override
    public void save(Actor saver, Situation met, Save save, Sum extra, Sum needed, Consumer<Boolean> passed) {
        double once = AttackOdds.chance(DerivedStats.save(met, save).total() + extra.total(), needed.total());
        Occasion failing = new Occasion(Moment.FAILED_SAVE, saver, Optional.empty(), () -> met);
        either(
                noted(
                        Forecast.Roll.SAVE,
                        !failing.isAwaited()
                                ? once
                                : 1
                                        - (1 - once)
                                                * (1 - Interception.odds(failing, InterceptRule.Response.CANCEL))
                                                * (1
                                                        - once
                                                                * Interception.odds(
                                                                        failing, InterceptRule.Response.REROLL))),
                passed);
    }

    @Override
    public void attack(AttackOdds attack, Actor defender, IntConsumer times) {
        noted(Forecast.Roll.HIT, attack.chance());
        weigh(
                attack.chance() * attack.criticalShare(),
                () -> times.accept(attack.with().weapon().multiplier()));
        weigh(attack.chance() * (1 - attack.criticalShare()), () -> times.accept(1));
    }

    @Override
    public void check(Actor roller, Text what, Sum bonus, Sum needed, Consumer<Boolean> passed) {
        either(AttackOdds.ofCheck(bonus.total(), needed.total()), passed);
    }

    @Override
    public void opposed(Text what, Sum bonus, Actor defender, Sum defence, Consumer<Boolean> won) {
        either(noted(Forecast.Roll.CONTEST, Contests.chance(bonus.total(), defence.total())), won);
    }
}
