package delvekit.editor.bench;

import java.util.List;
import java.util.Locale;

/** Runs benchmarks by name. Each prints one JSON line for each figure. */
public final class Bench {
    private Bench() {}

    public static void main(String[] names) throws Exception {
        if (!List.of("handoff").containsAll(List.of(names))) {
            System.err.println("The benchmarks are: handoff.");
            System.exit(2);
        }
        System.exit(HandoffBench.run() ? 0 : 1);
    }

    static void report(String name, double value, String unit) {
        System.out.printf(Locale.ROOT, "{\"name\": \"%s\", \"value\": %.3f, \"unit\": \"%s\"}%n", name, value, unit);
    }

    /** By nearest rank. */
    static double percentile(List<Double> samples, int percent) {
        return samples.stream().sorted().toList().get((samples.size() * percent + 99) / 100 - 1);
    }
}
