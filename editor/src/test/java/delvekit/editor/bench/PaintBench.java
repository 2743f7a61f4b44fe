package delvekit.editor.bench;

import delvekit.editor.map.generate.GeneratorSettings;
import delvekit.editor.shell.Desk;
import delvekit.editor.shell.Mouse;
import delvekit.editor.shell.Workbench;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Layer;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** What painting costs in the real editor on a huge map beside a small one, and what the largest backdrop costs in memory. */
final class PaintBench {
    private static final int SMALL = 32;
    private static final int LARGE = 512;
    private static final int ROUNDS = 7;
    private static final int STROKES = 8;
    private static final List<String> WORKS = List.of("stroke", "undo", "pan");

    private PaintBench() {}

    static boolean run() throws Exception {
        return sizes() <= 1.5 & BackdropBench.run();
    }

    /** The large map is the small one 256 times over, so that both show the same picture. */
    private static GameMap repeated(GameMap piece) {
        GameMap map = piece.withWidth(LARGE).withHeight(LARGE).withThings(List.of());
        List<MapObject> things = new ArrayList<>();
        for (Square copy : Area.of(new Square(0, 0), LARGE / SMALL).squares()) {
            Square shift = new Square(copy.x() * SMALL, copy.y() * SMALL);
            piece.things()
                    .forEach(thing -> things.add(Schema.with(
                            Schema.with(thing, "id", Ids.mint()),
                            "at",
                            thing.at().plus(shift))));
        }
        map = map.withTerrain(repeated(piece.terrain())).plus(things);
        return map.withNorthWalls(repeated(piece.northWalls())).withWestWalls(repeated(piece.westWalls()));
    }

    private static <T> Layer<T> repeated(Layer<T> piece) {
        Layer.Draft<T> draft = Layer.<T>blank().draft();
        Area.of(new Square(0, 0), LARGE)
                .squares()
                .forEach(
                        square -> draft.set(square.x(), square.y(), piece.get(square.x() % SMALL, square.y() % SMALL)));
        return draft.build();
    }

    private static double sizes() throws Exception {
        Map<String, List<Double>> times = new HashMap<>();
        try (Desk desk = new Desk(Disk.home().resolve("paint"))) {
            GameMap small = new GeneratorSettings(GeneratorSettings.Place.DUNGEON, 1, SMALL, SMALL)
                    .generate(desk.module(), "Small");
            GameMap large = repeated(small);
            Bench.report("paint.things.large", large.things().size(), "things");
            desk.edit(module -> module.with(Kind.MAP, "m" + SMALL, small).with(Kind.MAP, "m" + LARGE, large));
            for (int round = 0; round < ROUNDS; round++) {
                for (int side : List.of(SMALL, LARGE)) {
                    int middle = side == SMALL ? SMALL / 2 : LARGE / 2 + SMALL / 2;
                    Workbench workbench = desk.workbench();
                    Desk.fx(() -> {
                        workbench.open(Kind.MAP.address("m" + side).at("terrain/" + middle + "/" + middle));
                        return true;
                    });
                    desk.click("#tool-brush");
                    Thread.sleep(1500);
                    // The first round only warms the code up.
                    Map<String, List<Double>> kept = round == 0 ? new HashMap<>() : times;
                    for (int stroke = 0; stroke < STROKES; stroke++) {
                        List<Double> taken = work(desk.node("#painter"), workbench, 60 + 70 * stroke, 60 + 100 * round);
                        IntStream.range(0, WORKS.size())
                                .forEach(i -> kept.computeIfAbsent(WORKS.get(i) + side, unused -> new ArrayList<>())
                                        .add(taken.get(i)));
                    }
                }
            }
        }
        double worst = 0;
        for (String work : WORKS) {
            double small = Bench.percentile(times.get(work + SMALL), 50);
            double large = Bench.percentile(times.get(work + LARGE), 50);
            Bench.report("paint." + work + ".small", small, "ms");
            Bench.report("paint." + work + ".large", large, "ms");
            Bench.report("paint." + work + ".ratio", large / small, "512 / 32");
            worst = Math.max(worst, large / small);
        }
        return worst;
    }

    /** Times a stroke of five samples, its undo, and one step of a pan, each until its frame has been drawn. */
    private static List<Double> work(Viewport view, Workbench workbench, double y, double x) {
        double stroke = shown(view, () -> mouse(view, MouseEvent.MOUSE_PRESSED, MouseButton.PRIMARY, x, y));
        for (int sample = 1; sample < 5; sample++) {
            double to = x + sample * 36;
            stroke += shown(view, () -> mouse(view, MouseEvent.MOUSE_DRAGGED, MouseButton.PRIMARY, to, y));
        }
        stroke += shown(view, () -> mouse(view, MouseEvent.MOUSE_RELEASED, MouseButton.PRIMARY, x, y));
        double undo = shown(view, () -> workbench.document().undo());
        double pan = pan(view, 40);
        pan(view, -40);
        return List.of(stroke, undo, pan);
    }

    static double pan(Viewport view, double by) {
        return shown(view, () -> {
            mouse(view, MouseEvent.MOUSE_PRESSED, MouseButton.SECONDARY, 300, 300);
            mouse(view, MouseEvent.MOUSE_DRAGGED, MouseButton.SECONDARY, 300 + by, 300 + by / 2);
        });
    }

    private static double shown(Viewport view, Runnable action) {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        return Bench.millis(() -> {
            Platform.runLater(() -> {
                action.run();
                view.drawThen(() -> drawn.complete(true));
            });
            drawn.join();
        });
    }

    private static void mouse(Viewport view, EventType<MouseEvent> type, MouseButton button, double x, double y) {
        Mouse.send(view, type, button, view.localToScene(x, y), 1);
    }
}
