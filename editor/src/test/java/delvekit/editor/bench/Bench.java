package delvekit.editor.bench;

import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/** Runs benchmarks by name. Each prints one JSON line for each figure. */
public final class Bench {
    private static final Map<String, Callable<Boolean>> ALL = new TreeMap<>(Map.ofEntries(
            Map.entry("ai", AiBench::run),
            Map.entry("campaign", CampaignBench::run),
            Map.entry("crowd", CrowdBench::run),
            Map.entry("balance", BalanceBench::run),
            Map.entry("brush", ReleaseBench::brush),
            Map.entry("lab", ReleaseBench::lab),
            Map.entry("release", ReleaseBench::run),
            Map.entry("check", ScaleBench::check),
            Map.entry("editing", ScaleBench::editing),
            Map.entry("launch", LaunchBench::run),
            Map.entry("leaks", LeakBench::run),
            Map.entry("monkey", SafetyBench::monkey),
            Map.entry(
                    "scale",
                    () -> HandoffBench.atScale()
                            & ScaleBench.editing()
                            & LaunchBench.run()
                            & ScaleBench.check()
                            & LeakBench.run()),
            Map.entry("switching", HandoffBench::atScale),
            Map.entry("dialogue", DialogueBench::run),
            Map.entry("edits", EditsBench::run),
            Map.entry("explore", ExploreBench::run),
            Map.entry("frame", FrameBench::run),
            Map.entry("fuzz", SafetyBench::fuzz),
            Map.entry("handoff", HandoffBench::run),
            Map.entry("kills", SafetyBench::kills),
            Map.entry("paint", PaintBench::run),
            Map.entry("preview", PreviewBench::run)));

    private Bench() {}

    public static void main(String[] names) throws Exception {
        if (!ALL.keySet().containsAll(List.of(names))) {
            System.err.println("The benchmarks are: " + String.join(", ", ALL.keySet()) + ".");
            System.exit(2);
        }
        // AWT decides this once. The hand-off's robot needs the display, and drawing a picture would turn it off.
        if (GraphicsEnvironment.isHeadless()) {
            throw new IllegalStateException("The benchmarks need a display.");
        }
        System.setProperty("awt.robot.gtk", "false");
        boolean met = true;
        for (String name : names) {
            met &= ALL.get(name).call();
        }
        System.exit(met ? 0 : 1);
    }

    static void report(String name, double value, String unit) {
        System.out.printf(Locale.ROOT, "{\"name\": \"%s\", \"value\": %.3f, \"unit\": \"%s\"}%n", name, value, unit);
    }

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }
    /** By nearest rank. */
    static double percentile(List<Double> samples, int percent) {
        return samples.stream().sorted().toList().get((samples.size() * percent + 99) / 100 - 1);
    }
}
