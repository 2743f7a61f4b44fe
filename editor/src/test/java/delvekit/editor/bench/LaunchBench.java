package delvekit.editor.bench;

import delvekit.editor.document.LocalModules;
import delvekit.editor.safety.Jvm;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Robot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Starts the real launcher, and watches the screen from outside. It then reads what the idle editor costs, and its memory after some play. */
final class LaunchBench {
    private static final int LAUNCHES = 5;
    private static final int SETTLING_SECONDS = 40;
    private static final int IDLE_SECONDS = 20;
    private static final int PRESSES = 6;
    private static final Rectangle PLAY_BUTTON = new Rectangle(1240, 14, 16, 40);
    private static final Rectangle MAP = new Rectangle(640, 360, 64, 64);

    private LaunchBench() {}

    private static IntStream pixels(Robot robot, Rectangle area) {
        return Arrays.stream(
                robot.createScreenCapture(area).getRGB(0, 0, area.width, area.height, null, 0, area.width));
    }

    private static boolean isGreen(Robot robot) {
        return pixels(robot, PLAY_BUTTON)
                .mapToObj(Color::new)
                .anyMatch(color -> color.getGreen() > color.getRed() + 50 && color.getGreen() > color.getBlue() + 50);
    }

    private static boolean showsAMap(Robot robot) {
        return pixels(robot, MAP).distinct().count() > 50;
    }

    private static double until(Robot robot, long start, BooleanSupplier shown) {
        while (!shown.getAsBoolean()) {
            if (System.nanoTime() - start > 120e9) {
                throw new IllegalStateException("Nothing came on the screen");
            }
            robot.delay(15);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    static ProcessBuilder launcher(String command, Path module) {
        return new ProcessBuilder("./delvekit", command, module.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    private static void stop(Robot robot, Process process) throws InterruptedException {
        process.destroyForcibly().waitFor();
        robot.delay(1000);
    }

    static boolean run() throws Exception {
        Map<String, Path> modules =
                new TreeMap<>(Map.of("sample", LocalModules.sample(LocalModules.SAMPLE), "large", LargeModule.of(10)));
        LocalModules.store(LocalModules.settings().withWelcomed(true));
        Robot robot = new Robot();
        // The first editor after a build has the shared classes made, and may leave a map's pictures in the cache.
        for (Path made : Lists.where(
                Disk.children(Path.of("editor/target")), file -> file.toString().matches(".*\\.(jsa|list)"))) {
            Disk.delete(made);
        }
        Samples times = new Samples();
        long begun = System.nanoTime();
        Process first = launcher("edit", modules.get("sample")).start();
        times.add("first.window", until(robot, begun, () -> isGreen(robot)));
        times.add("first.map", until(robot, begun, () -> showsAMap(robot)));
        robot.delay(SETTLING_SECONDS * 1000);
        stop(robot, first);
        for (int launch = 0; launch < LAUNCHES; launch++) {
            long start = System.nanoTime();
            Process bare = Jvm.like(BareEditor.class)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            times.add("bare", until(robot, start, () -> isGreen(robot)));
            stop(robot, bare);
            for (String name : modules.keySet()) {
                start = System.nanoTime();
                Process editor = launcher("edit", modules.get(name)).start();
                times.add(name + ".window", until(robot, start, () -> isGreen(robot)));
                times.add(name + ".map", until(robot, start, () -> showsAMap(robot)));
                stop(robot, editor);
            }
        }
        Bench.report("launch.bare", times.median("bare"), "ms");
        boolean met = times.ratio("launch.first.window", "first.window", "bare") <= 1.5
                & times.ratio("launch.first.map", "first.map", "bare") <= 2;
        for (String name : modules.keySet()) {
            boolean large = name.equals("large");
            met &= times.ratio("launch." + name + ".window", name + ".window", "bare") <= (large ? 2.5 : 1.5);
            met &= times.ratio("launch." + name + ".map", name + ".map", "bare") <= 2 || large;
            met &= idle(
                    robot, "launch." + name, launcher("edit", modules.get(name)).start(), large ? 1024 : 500);
        }
        return met;
    }

    private static boolean idle(Robot robot, String name, Process editor, int mostMegabytes) throws Exception {
        robot.delay(SETTLING_SECONDS * 1000);
        Duration before = editor.info().totalCpuDuration().orElseThrow();
        robot.delay(IDLE_SECONDS * 1000);
        double percent =
                editor.info().totalCpuDuration().orElseThrow().minus(before).toMillis() / 10.0 / IDLE_SECONDS;
        for (int press = 0; press < PRESSES; press++) {
            HandoffBench.press(robot);
            robot.delay(2000);
        }
        double peak = Jvm.megabytes(editor.pid(), "VmHWM");
        Bench.report(name + ".idle", percent, "% of a core");
        Bench.report(name + ".resident", peak, "MB at most");
        stop(robot, editor);
        return percent < 2 && peak <= mostMegabytes;
    }
}
