package delvekit.editor.bench;
import delvekit.model.core.Disk;
import delvekit.editor.safety.Fuzz;
import delvekit.editor.safety.Kills;

/** The long runs of what the tests run briefly. */
final class SafetyBench {
private static final int KILLS = 200;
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
}
