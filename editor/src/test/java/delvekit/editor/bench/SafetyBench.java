package delvekit.editor.bench;

import delvekit.editor.safety.Fuzz;
import delvekit.editor.safety.Kills;
import delvekit.editor.shell.Desk;
import delvekit.editor.shell.Monkey;
import delvekit.model.core.Disk;
import java.util.Set;
import java.util.TreeSet;

/** The long runs of what the tests run briefly. */
final class SafetyBench {
    private static final int KILLS = 200;
    private static final int MONKEYS = Integer.getInteger("monkeys", 20);
    private static final int INPUTS = 1000;
    private static final int CASES = Integer.getInteger("cases", 10_000);

    private SafetyBench() {}

    static boolean kills() throws Exception {
        Kills.Result result = Kills.run(Disk.home().resolve("killed"), KILLS);
        result.losses().forEach(System.err::println);
        Bench.report("kills.betweenFiles", result.cutShort(), "of " + KILLS);
        Bench.report("kills.losses", result.losses().size(), "of " + KILLS);
        return result.losses().isEmpty();
    }

    static boolean fuzz() throws Exception {
        Fuzz fuzz = new Fuzz(Disk.home().resolve("fuzz"));
        boolean clean = true;
        for (String reader : Fuzz.READERS) {
            Fuzz.Result result = fuzz.run(reader, CASES);
            result.failures().forEach(System.err::println);
            Bench.report("fuzz." + reader + ".accepted", result.accepted(), "of " + CASES);
            Bench.report("fuzz." + reader + ".failures", result.failures().size(), "places");
            clean &= result.failures().isEmpty();
        }
        return clean;
    }

    static boolean monkey() throws Exception {
        Set<String> thrown = new TreeSet<>();
        int first = Integer.getInteger("seed", 1);
        for (int seed = first; seed < first + MONKEYS; seed++) {
            Monkey.run(Desk.sample(Disk.home().resolve("monkey-" + seed)), seed, INPUTS).stream()
                    .filter(trace ->
                            thrown.add(trace.lines().skip(1).limit(4).toList().toString()))
                    .forEach(System.err::println);
        }
        Bench.report("monkey.exceptions", thrown.size(), "places, in " + MONKEYS * INPUTS + " inputs");
        return thrown.isEmpty();
    }
}
