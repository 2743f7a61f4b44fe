package delvekit.editor.lab;

import delvekit.model.core.Words;
import delvekit.model.playtest.LabReport;
import delvekit.model.playtest.SimulatedFight;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A report as charts, against the one before it. */
record Charts(LabReport now, Optional<LabReport> before) {
    private static final int MOST_BARS = 24;

    Node outcome() {
        int longest = now.fights().stream()
                .mapToInt(SimulatedFight.Result::rounds)
                .max()
                .orElse(0);
        return new VBox(
                14,
                Bars.of(
                        "How the fights end",
                        Stream.of(SimulatedFight.Verdict.values())
                                .map(verdict -> share(
                                        Words.label(verdict),
                                        verdict == SimulatedFight.Verdict.WON,
                                        fight -> fight.verdict() == verdict))
                                .toList(),
                        100),
                Bars.of(
                        "How long they last",
                        IntStream.rangeClosed(1, longest)
                                .filter(rounds -> now.fights().stream().anyMatch(fight -> fight.rounds() == rounds))
                                .mapToObj(rounds ->
                                        share(Words.count(rounds, "round"), true, fight -> fight.rounds() == rounds))
                                .toList()));
    }

    private Bars.Bar share(String label, boolean party, Predicate<SimulatedFight.Result> which) {
        ToDoubleFunction<LabReport> percent =
                report -> 100.0 * report.fights().stream().filter(which).count() / report.runs();
        return new Bars.Bar(
                label,
                percent.applyAsDouble(now),
                Math.round(percent.applyAsDouble(now)) + "%",
                party,
                before.stream().mapToDouble(percent).findFirst());
    }

    Node deaths() {
        return means("Dead or down at the end of a mean fight", LabReport::fallen);
    }

    Node damage() {
        return new VBox(
                14,
                means(
                        "Damage in a mean fight, by creature",
                        report -> report.damage().entrySet().stream()
                                .collect(Collectors.toMap(
                                        each -> new SimulatedFight.Use(
                                                each.getKey().who(),
                                                each.getKey().party(),
                                                ""),
                                        Map.Entry::getValue,
                                        Double::sum,
                                        LinkedHashMap::new))),
                means("By ability", LabReport::damage));
    }

    Node resources() {
        return means("Spells, items and daily powers used in a mean fight", LabReport::spent);
    }

    private Node means(String title, Function<LabReport, Map<SimulatedFight.Use, Double>> figures) {
        Map<SimulatedFight.Use, Double> all = figures.apply(now);
        Optional<Map<SimulatedFight.Use, Double>> earlier = before.map(figures);
        double least = all.values().stream()
                .sorted(Comparator.reverseOrder())
                .skip(MOST_BARS)
                .findFirst()
                .orElse(0.0);
        return Bars.of(
                title,
                all.entrySet().stream()
                        .filter(each -> each.getValue() > least)
                        .map(each -> new Bars.Bar(
                                each.getKey().who()
                                        + (each.getKey().what().isEmpty()
                                                ? ""
                                                : ": " + each.getKey().what()),
                                each.getValue(),
                                String.format(Locale.ROOT, each.getValue() < 10 ? "%.2f" : "%.0f", each.getValue()),
                                each.getKey().party(),
                                earlier.stream()
                                        .mapToDouble(old -> old.getOrDefault(each.getKey(), 0.0))
                                        .findFirst()))
                        .toList());
    }

    /** @param hero whose survival to show; empty for the whole party's */
    static Node sweep(Map<String, LabReport> reports, Optional<String> hero) {
        return new VBox(
                14,
                Bars.of(
                        "Fights won",
                        reports.entrySet().stream()
                                .map(each -> new Bars.Bar(
                                        each.getKey(),
                                        each.getValue().winRate(),
                                        String.format(
                                                Locale.ROOT,
                                                "%.0f%%  (%.0f to %.0f)",
                                                100 * each.getValue().winRate(),
                                                100 * each.getValue().bound(-1),
                                                100 * each.getValue().bound(1)),
                                        true,
                                        OptionalDouble.empty()))
                                .toList(),
                        1),
                Bars.of(
                        hero.map(name -> "Fights in which " + name + " falls")
                                .orElse("Fights in which some hero falls"),
                        reports.entrySet().stream()
                                .map(each -> {
                                    double share = each.getValue().fights().stream()
                                                    .filter(fight -> fight.fallen().stream()
                                                            .anyMatch(use -> use.party()
                                                                    && hero.orElse(use.who())
                                                                            .equals(use.who())))
                                                    .count()
                                            / (double) each.getValue().runs();
                                    return new Bars.Bar(
                                            each.getKey(),
                                            share,
                                            Math.round(100 * share) + "%",
                                            false,
                                            OptionalDouble.empty());
                                })
                                .toList(),
                        1));
    }
}
