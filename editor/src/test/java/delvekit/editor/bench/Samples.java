package delvekit.editor.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Times in milliseconds, by name. */
final class Samples {
    private final Map<String, List<Double>> times = new HashMap<>();

    void add(String name, double millis) {
        times.computeIfAbsent(name, unused -> new ArrayList<>()).add(millis);
    }

    double median(String name) {
        return Bench.percentile(times.get(name), 50);
    }
    /** Reports a median, and its ratio to a baseline's. */
    double ratio(String figure, String name, String baseline) {
        double ratio = median(name) / median(baseline);
        Bench.report(figure, median(name), "ms");
        Bench.report(figure + ".ratio", ratio, "times");
        return ratio;
    }
}
