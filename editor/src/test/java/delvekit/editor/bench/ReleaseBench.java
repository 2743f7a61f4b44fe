package delvekit.editor.bench;

import delvekit.editor.document.Document;
import delvekit.editor.shell.Desk;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import javafx.scene.control.Button;

/**
 * Today's build against the first release, as whole processes that take turns on the release's own modules. The script builds the
 * release from git history.
 */
final class ReleaseBench {
    private static final Path RELEASE = Path.of("editor/target/release");
    private static final String ARENA = RELEASE + "/sample-modules/arena";
    private static final String CAMPAIGN = RELEASE + "/sample-modules/cinder-bridge";
    private static final Path PICTURE = Disk.home().resolve("map.png");

    /** @param aim how many times as fast */
    private record Row(String name, int turns, double aim, String command) {}

    private static final List<Row> ROWS = List.of(
            new Row("check", 5, 2.5, "check " + CAMPAIGN),
            new Row("show", 5, 2.5, "show " + CAMPAIGN + " spell fireball"),
            new Row("render", 5, 2.5, "render " + CAMPAIGN + " map harl -o PICTURE"),
            new Row("simulate.200", 3, 5, "simulate " + ARENA + " four-against-six --runs 200"),
            new Row("simulate.1000", 3, 5, "simulate " + ARENA + " four-against-six --runs 1000"),
            new Row("explore", 1, 10, "explore " + CAMPAIGN));

    private ReleaseBench() {}

    static boolean run() throws Exception {
        boolean met = true;
        for (Row row : ROWS) {
            Samples times = new Samples();
            time(Path.of("."), row.command());
            awaitSharedClasses();
            for (int turn = 0; turn < row.turns(); turn++) {
                times.add("release", time(RELEASE, row.command()));
                times.add("today", time(Path.of("."), row.command()));
            }
            met &= report(row.name(), times) >= row.aim();
        }
        return met;
    }

    /** Each build's own painter benchmark, as far as its first figure. */
    static boolean brush() throws Exception {
        Samples times = new Samples();
        times.add("release", stroke(RELEASE));
        times.add("today", stroke(Path.of(".")));
        return report("brush", times) >= 2;
    }

    /** A fresh editor's lab against the command, from the click to the verdict. */
    static boolean lab() throws Exception {
        Samples times = new Samples();
        time(Path.of("."), "simulate " + ARENA + " four-against-six --runs 1");
        awaitSharedClasses();
        times.add("command", time(Path.of("."), "simulate " + ARENA + " four-against-six --runs 200"));
        List<Double> waits = new ArrayList<>();
        try (Desk desk = new Desk(Document.open(Path.of(ARENA)))) {
            Desk.fx(() -> {
                desk.workbench().open(Kind.ENCOUNTER.address("four-against-six"));
                return true;
            });
            Button fight = desk.node("#fight");
            Thread.sleep(SETTLING_MILLIS);
            times.add("lab", Bench.millis(() -> {
                Platform.runLater(fight::fire);
                for (boolean[] busy = {true}; busy[0]; LockSupport.parkNanos(50_000_000)) {
                    waits.add(Bench.millis(
                            () -> busy[0] = CompletableFuture.supplyAsync(fight::isDisabled, Platform::runLater)
                                    .join()));
                }
            }));
        }
        Bench.report("lab.window.p95", Bench.percentile(waits, 95), "ms to answer");
        return times.ratio("lab.command", "command", "lab") >= 0.8;
    }

    private static final int SETTLING_MILLIS = 5000;

    private static double report(String name, Samples times) {
        double ratio = times.median("release") / times.median("today");
        Bench.report("release." + name + ".then", times.median("release"), "ms");
        Bench.report("release." + name + ".now", times.median("today"), "ms");
        Bench.report("release." + name + ".ratio", ratio, "times as fast");
        return ratio;
    }

    private static double time(Path build, String command) throws IOException, InterruptedException {
        Files.createDirectories(Disk.home());
        Files.deleteIfExists(PICTURE);
        List<String> words =
                Lists.map(List.of(command.split(" ")), word -> word.equals("PICTURE") ? PICTURE.toString() : word);
        ProcessBuilder call = new ProcessBuilder(Lists.both(List.of(build + "/delvekit"), words))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        call.environment().remove("DISPLAY");
        long start = System.nanoTime();
        if (call.start().waitFor() != 0) {
            throw new IllegalStateException(build + " failed to " + command);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** The first use of a command has them made in the background. */
    private static void awaitSharedClasses() throws InterruptedException {
        do {
            Thread.sleep(1500);
        } while (ProcessHandle.allProcesses()
                .anyMatch(each -> each.info().commandLine().orElse("").contains("-Xshare:dump")));
    }

    private static double stroke(Path build) throws IOException {
        Process bench = new ProcessBuilder(build + "/scripts/bench", "paint")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            return bench.inputReader()
                    .lines()
                    .filter(line -> line.contains("paint.stroke.small"))
                    .mapToDouble(line -> Json.parse(line.substring(line.indexOf('{')))
                            .getAsJsonObject()
                            .get("value")
                            .getAsDouble())
                    .findFirst()
                    .orElseThrow();
        } finally {
            bench.descendants().forEach(ProcessHandle::destroy);
        }
    }
}
