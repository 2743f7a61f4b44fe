package delvekit.editor.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.editor.document.LocalModules;
import delvekit.editor.safety.Jvm;
import delvekit.model.ai.Tactics;
import delvekit.model.content.map.MapExit;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.save.SavedGame;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.World;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Times Alt+S from outside. The real editor runs as its own process, in the middle of a battle; the clock runs from a
 * key press sent to the X server until a pixel near the bottom of the screen changes. No press is left out as warm-up.
 * Before each press in the editor, a square in view of the game is painted. Hurried presses come
 * with no pause after the stroke, or after the game appears, so the other side has had no time to get ready.
 */
final class HandoffBench {
    private static final int ROUND_TRIPS = 50;
    private static final int HURRIED_TRIPS = 20;
    /** The baseline is measured all through the run, since a shared machine's speed drifts. */
    private static final int TRIPS_TO_A_LAUNCH = 5;

    private static final double TARGET = 1 / 6.0;
    private static final double TARGET_AFTER_AN_EDIT = 0.1;
    private static final int PROBE_X = 300;
    private static final int PROBE_Y = 725;
    private static final int BETWEEN_PRESSES_MS = 600;

    private HandoffBench() {}

    static boolean run() throws Exception {
        List<Double> launches = new ArrayList<>();
        List<Double> toGame = new ArrayList<>();
        List<Double> toEditor = new ArrayList<>();
        List<Double> toGameHurried = new ArrayList<>();
        List<Double> toEditorHurried = new ArrayList<>();
        Process editor = edit(LocalModules.sample("format-1"));
        try {
            Robot robot = new Robot();
            begin(robot);
            for (int i = 0; i < ROUND_TRIPS; i++) {
                trip(robot, i, toGame, toEditor);
                if (i % TRIPS_TO_A_LAUNCH == 0) {
                    launches.add(bareLaunch());
                    robot.delay(BETWEEN_PRESSES_MS);
                }
            }
            for (int i = 0; i < HURRIED_TRIPS; i++) {
                paint(robot, ROUND_TRIPS + i);
                toGameHurried.add(press(robot));
                toEditorHurried.add(press(robot));
                robot.delay(BETWEEN_PRESSES_MS);
            }
        } finally {
            editor.destroy();
        }
        double baseline = Bench.percentile(launches, 50);
        Bench.report("handoff.bareLaunch", baseline, "ms");
        report("handoff.toGame", toGame);
        report("handoff.toEditor", toEditor);
        report("handoff.toGameHurried", toGameHurried);
        report("handoff.toEditorHurried", toEditorHurried);
        double ratio = Math.max(Bench.percentile(toGame, 95), Bench.percentile(toEditor, 95)) / baseline;
        Bench.report("handoff.ratio", ratio, "worse p95 / bare launch");
        double hurried = Bench.percentile(toGameHurried, 95) / baseline;
        Bench.report("handoff.afterAnEdit.ratio", hurried, "p95 / bare launch");
        return ratio <= TARGET && hurried <= TARGET_AFTER_AN_EDIT;
    }

    /** The same battle, in a module of ten campaigns and in a module of one, turn about. */
    static boolean atScale() throws Exception {
        Map<Integer, List<Double>> presses = Map.of(1, new ArrayList<>(), 10, new ArrayList<>());
        for (int size : List.of(1, 10, 10, 1)) {
            Process editor = edit(LargeModule.of(size));
            try {
                Robot robot = new Robot();
                begin(robot);
                for (int i = 0; i < ROUND_TRIPS / 2; i++) {
                    trip(robot, i, presses.get(size), presses.get(size));
                }
                Bench.report("switching.resident." + size, Jvm.megabytes(editor.pid(), "VmHWM"), "MB at most");
            } finally {
                editor.destroyForcibly().waitFor();
            }
        }
        report("switching.small", presses.get(1));
        report("switching.large", presses.get(10));
        double ratio = Bench.percentile(presses.get(10), 95) / Bench.percentile(presses.get(1), 95);
        Bench.report("switching.ratio", ratio, "p95, large / small");
        return ratio <= 1.5;
    }

    /** In a home of its own, so that no tour, and no edit of an earlier run, is offered. */
    private static Process edit(Path module) throws IOException {
        Path home = Disk.home().resolve(Ids.mint());
        Disk.write(home.resolve("settings.json"), "{\"welcomed\": true}".getBytes(UTF_8));
        ProcessBuilder editor = LaunchBench.launcher("edit", module);
        editor.command().addAll(List.of("--save", midBattle(module).toString()));
        editor.environment().put("DELVEKIT_HOME", home.toString());
        return editor.start();
    }

    private static void begin(Robot robot) {
        awaitStillScreen(robot);
        robot.keyPress(KeyEvent.VK_H);
        robot.keyRelease(KeyEvent.VK_H);
    }

    private static void trip(Robot robot, int number, List<Double> toGame, List<Double> toEditor) {
        paint(robot, number);
        robot.delay(BETWEEN_PRESSES_MS);
        toGame.add(press(robot));
        robot.delay(BETWEEN_PRESSES_MS);
        toEditor.add(press(robot));
        robot.delay(BETWEEN_PRESSES_MS);
    }

    private static void report(String name, List<Double> samples) {
        Bench.report(name + ".first", samples.get(0), "ms");
        Bench.report(name + ".median", Bench.percentile(samples, 50), "ms");
        Bench.report(name + ".p95", Bench.percentile(samples, 95), "ms");
    }

    private static double bareLaunch() throws Exception {
        long start = System.nanoTime();
        Process process = Jvm.like(BareWindow.class).start();
        if (!"shown".equals(process.inputReader().readLine())) {
            throw new IllegalStateException("The bare window did not open");
        }
        double elapsed = (System.nanoTime() - start) / 1e6;
        process.waitFor();
        return elapsed;
    }

    /** Walks the party towards the exit until it is ambushed, and lets the monsters move until a hero's turn. */
    private static Path midBattle(Path folder) throws IOException {
        GameModule module = ModuleReader.open(folder);
        World world = Engine.world(module, Engine.start(module, 1).state());
        GameState state = Engine.start(module, 1).state();
        Command next = new Move(
                world.heroes().get(0).id(),
                world.map().all(MapExit.class).get(0).at());
        do {
            state = ((Outcome.Done) Engine.apply(module, state, next)).state();
            world = Engine.world(module, state);
            next = Tactics.next(world);
        } while (!world.current().orElseThrow().isHero());
        Path file = Disk.home().resolve("battle.json");
        SavedGame.write(file, module, "", state);
        return file;
    }

    private static void awaitStillScreen(Robot robot) {
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        int before = 0;
        for (int second = 0; second < 120; second += 2) {
            robot.delay(2000);
            int[] pixels =
                    robot.createScreenCapture(screen).getRGB(0, 0, screen.width, screen.height, null, 0, screen.width);
            if (Arrays.hashCode(pixels) == before
                    && Arrays.stream(pixels).distinct().count() > 1000) {
                return;
            }
            before = Arrays.hashCode(pixels);
        }
        throw new IllegalStateException("The editor did not appear");
    }

    /** Raises a square that no earlier stroke has, so that no cached picture serves. */
    private static void paint(Robot robot, int stroke) {
        robot.mouseMove(300 + stroke % 20 * 36, 470 + stroke / 20 * 36);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    static double press(Robot robot) {
        Color before = robot.getPixelColor(PROBE_X, PROBE_Y);
        robot.keyPress(KeyEvent.VK_ALT);
        robot.delay(30);
        long start = System.nanoTime();
        robot.keyPress(KeyEvent.VK_S);
        robot.keyRelease(KeyEvent.VK_S);
        robot.keyRelease(KeyEvent.VK_ALT);
        while (robot.getPixelColor(PROBE_X, PROBE_Y).equals(before)) {
            if (System.nanoTime() - start > 20e9) {
                throw new IllegalStateException("Alt+S did nothing");
            }
            robot.delay(2);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
