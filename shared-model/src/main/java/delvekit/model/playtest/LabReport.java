package delvekit.model.playtest;

import delvekit.model.core.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What came of some fights. */
public record LabReport(List<SimulatedFight.Result> fights) {
    /** The normal quantile for 95%. */
    private static final double Z = 1.96;

    public int runs() {
        return fights.size();
    }

    public int count(SimulatedFight.Verdict verdict) {
        return (int) fights.stream().filter(fight -> fight.verdict() == verdict).count();
    }

    public double winRate() {
        return count(SimulatedFight.Verdict.WON) / Math.max(1.0, runs());
    }

    /** Wilson's 95% interval, which stays honest near 0 and 1.
     * @param side -1 for its lower end, 1 for its upper */
    public double bound(int side) {
        double n = Math.max(1, runs());
        double rate = winRate();
        return Math.max(
                0,
                Math.min(
                        1,
                        (rate + Z * Z / (2 * n) + side * Z * Math.sqrt(rate * (1 - rate) / n + Z * Z / (4 * n * n)))
                                / (1 + Z * Z / n)));
    }

    public double meanRounds() {
        return fights.stream().mapToInt(SimulatedFight.Result::rounds).average().orElse(0);
    }

    public String headline() {
        return String.format(
                Locale.ROOT,
                "The party wins %.0f%% of %s (95%% interval: %.0f to %.0f%%), in %.1f rounds on average. %d drawn.",
                100 * winRate(),
                Words.count(runs(), "fight"),
                100 * bound(-1),
                100 * bound(1),
                meanRounds(),
                count(SimulatedFight.Verdict.DRAWN));
    }

    /** How many of each name are dead, or down, when a fight ends. */
    public Map<SimulatedFight.Use, Double> fallen() {
        return mean(fight -> fight.fallen().stream()
                .collect(Collectors.toMap(use -> use, use -> 1, Integer::sum, LinkedHashMap::new)));
    }

    /** Such as "The enemy surrenders: 40%", for what happened in some fights; the commonest first. */
    public List<String> turns() {
        return mean(fight -> fight.turns().stream()
                        .collect(Collectors.toMap(
                                turn -> new SimulatedFight.Use("", false, turn),
                                turn -> 1,
                                Integer::sum,
                                LinkedHashMap::new)))
                .entrySet()
                .stream()
                .map(each -> each.getKey().what() + ": " + Math.round(100 * each.getValue()) + "%")
                .toList();
    }

    public Map<SimulatedFight.Use, Double> damage() {
        return mean(SimulatedFight.Result::damage);
    }

    public Map<SimulatedFight.Use, Double> spent() {
        return mean(SimulatedFight.Result::spent);
    }

    /** For each fight; the party's first, and the largest first. */
    private Map<SimulatedFight.Use, Double> mean(
            Function<SimulatedFight.Result, Map<SimulatedFight.Use, Integer>> figures) {
        Map<SimulatedFight.Use, Long> sums = new LinkedHashMap<>();
        fights.forEach(
                fight -> figures.apply(fight).forEach((use, amount) -> sums.merge(use, (long) amount, Long::sum)));
        return sums.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<SimulatedFight.Use, Long> each) ->
                                !each.getKey().party())
                        .thenComparingLong(each -> -each.getValue()))
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue() / (double) runs(), Double::sum, LinkedHashMap::new));
    }
}
