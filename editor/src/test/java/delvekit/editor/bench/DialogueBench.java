package delvekit.editor.bench;

import delvekit.editor.shell.Desk;
import delvekit.editor.shell.Workbench;
import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import org.fxmisc.richtext.CodeArea;
import org.testfx.util.WaitForAsyncUtils;

/** How soon a keystroke's error is on show in the real editor, in a module of 20,000 lines beside one of 100. */
final class DialogueBench {
    private static final int LINES_A_SCRIPT = 100;
    private static final int SCRIPTS = 200;
    private static final int ROUNDS = 5;
    private static final int KEYS = 24;

    private DialogueBench() {}

    /** Ten nodes that use variables and items, and jump into the next script. */
    static Script script(int number, int of) {
        String node = "title: N%1$d_%2$d\n---\n" + "Hobb: Line of {$v%1$d}, in node %2$d.\n".repeat(6)
                + "-> Yes <<if $v%3$d > 1>>\n    Hobb: Good.\n    <<give_item dagger>>\n    <<set $v%1$d += 1>>\n-> No\n    Hobb: Pity.\n<<jump N%3$d_%2$d>>\n===\n";
        return TaggedText.of(new Script(IntStream.range(0, LINES_A_SCRIPT / 10)
                        .mapToObj(i -> node.formatted(number, i, (number + 1) % of))
                        .collect(Collectors.joining())))
                .script();
    }

    static boolean run() throws Exception {
        Map<Integer, List<Double>> times = Map.of(1, new ArrayList<>(), SCRIPTS, new ArrayList<>());
        try (Desk desk = new Desk(Disk.home().resolve("dialogue"))) {
            GameModule sample = desk.module();
            for (int round = 0; round < ROUNDS; round++) {
                for (int scripts : List.of(1, SCRIPTS)) {
                    GameModule module = IntStream.range(0, scripts)
                            .boxed()
                            .reduce(
                                    sample,
                                    (so, i) -> so.with(Kind.SCRIPT, "s" + i, script(i, scripts)),
                                    (first, last) -> last);
                    desk.edit(unused -> module);
                    Workbench workbench = desk.workbench();
                    Desk.fx(() -> {
                        workbench.open(Kind.SCRIPT.address("s0").at("3"));
                        return true;
                    });
                    WaitForAsyncUtils.sleep(3, TimeUnit.SECONDS);
                    List<Double> samples = type(desk.node("#script"));
                    // The first round warms the compiler.
                    times.getOrDefault(scripts, List.of()).addAll(round == 0 ? List.of() : samples);
                }
            }
        }
        double small = Bench.percentile(times.get(1), 50);
        double large = Bench.percentile(times.get(SCRIPTS), 50);
        Bench.report("dialogue.keystroke.small", small, "ms");
        Bench.report("dialogue.keystroke.large", large, "ms");
        Bench.report("dialogue.keystroke.ratio", large / small, "times");
        Bench.report(
                "dialogue.keystroke.p95.ratio",
                Bench.percentile(times.get(SCRIPTS), 95) / Bench.percentile(times.get(1), 95),
                "times");
        return large / small <= 2;
    }

    /** Types a brace and rubs it out, at a quick typist's pace, and times each until the error has come or gone. */
    private static List<Double> type(CodeArea area) {
        Node faults = Desk.fx(() -> area.getParent().getParent().lookup(".code-faults"));
        List<Double> samples = new ArrayList<>();
        for (int key = 0; key < KEYS; key++) {
            boolean brace = key % 2 == 0;
            CompletableFuture<Boolean> shown = new CompletableFuture<>();
            ChangeListener<Boolean> watch = (observed, before, now) -> shown.complete(true);
            samples.add(Bench.millis(() -> {
                Platform.runLater(() -> {
                    faults.visibleProperty().addListener(watch);
                    if (brace) {
                        area.replaceSelection("{");
                    } else {
                        area.deletePreviousChar();
                    }
                });
                shown.orTimeout(1, TimeUnit.MINUTES).join();
            }));
            Platform.runLater(() -> faults.visibleProperty().removeListener(watch));
            WaitForAsyncUtils.sleep(key % 6 == 5 ? 400 : 120, TimeUnit.MILLISECONDS);
        }
        return samples;
    }
}
