package delvekit.editor.bench;

import delvekit.editor.document.Document;
import delvekit.editor.document.ModuleTemplates;
import delvekit.editor.safekeeping.JournalWriter;
import delvekit.editor.shell.Desk;
import delvekit.editor.shell.Workbench;
import delvekit.model.check.IncrementalCheck;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.storage.ModuleWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Parent;

/** What work costs in a module of ten campaigns, beside a module of one. */
final class ScaleBench {
    private static final int SMALL = 1;
    private static final int LARGE = 10;
    private static final int ROUNDS = 3;
    private static final int EDITS = 5;
    private static final List<String> WORKS = List.of("edit", "undo", "check", "save");
    private static final List<Kind<?>> KINDS = List.of(Kind.CREATURE, Kind.SPELL, Kind.MAP, Kind.SCRIPT);

    private ScaleBench() {}

    static boolean check() throws Exception {
        Path blank = Disk.home().resolve("campaigns-0");
        if (!Files.exists(blank)) {
            ModuleWriter.create(blank, ModuleTemplates.from("blank", "Blank"));
        }
        Samples times = new Samples();
        for (int round = 0; round < 5; round++) {
            for (int size : List.of(0, SMALL, LARGE)) {
                ProcessBuilder check = LaunchBench.launcher("check", LargeModule.of(size));
                long start = System.nanoTime();
                if (check.start().waitFor() != 0) {
                    throw new IllegalStateException("The generated module has errors");
                }
                times.add("check" + size, (System.nanoTime() - start) / 1e6);
            }
        }
        List.of(0, SMALL, LARGE)
                .forEach(size -> Bench.report("check.campaigns." + size, times.median("check" + size), "ms"));
        double ratio = (times.median("check" + LARGE) - times.median("check0"))
                / (times.median("check" + SMALL) - times.median("check0"));
        Bench.report("check.ratio", ratio, "large / small, less start-up");
        return ratio <= 10;
    }

    static boolean editing() throws Exception {
        Samples times = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            for (int size : List.of(SMALL, LARGE)) {
                try (Desk desk = new Desk(Document.open(LargeModule.of(size)))) {
                    IncrementalCheck incrementalCheck = new IncrementalCheck();
                    incrementalCheck.of(desk.module());
                    desk.robot.interact(() -> desk.workbench()
                            .edit(
                                    "Warm up",
                                    Document.ALONE,
                                    module -> module.withManifest(settings -> settings.withAuthor(Ids.mint()))));
                    save(desk.workbench().document());
                    JournalWriter.awaitBackups();
                    for (Kind<?> kind : KINDS) {
                        // The first round only warms the code up.
                        edit(desk, incrementalCheck, kind, round == 0 ? new Samples() : times, size);
                    }
                }
            }
        }
        boolean met = true;
        for (Kind<?> kind : KINDS) {
            for (String work : Lists.both(WORKS, List.of("all"))) {
                String name = kind.name() + "." + work;
                double ratio = times.ratio("editing." + name, name + LARGE, name + SMALL);
                met &= ratio <= 2 || !work.equals("all");
            }
        }
        return met;
    }

    /** With the entry's own view in front. */
    private static void edit(Desk desk, IncrementalCheck incrementalCheck, Kind<?> kind, Samples times, int size)
            throws InterruptedException {
        Workbench workbench = desk.workbench();
        Document document = workbench.document();
        desk.robot.interact(() -> workbench.open(kind.address(kind.name() + "-1")));
        Thread.sleep(2000);
        for (int i = 0; i < EDITS; i++) {
            double edit =
                    laidOut(workbench, () -> document.edit("Edit", Document.ALONE, module -> changed(module, kind)));
            double check = Bench.millis(() -> incrementalCheck.of(document.module()));
            Thread.sleep(300);
            double undo = laidOut(workbench, document::undo);
            Thread.sleep(300);
            laidOut(workbench, document::redo);
            Thread.sleep(600);
            List<Double> taken = List.of(edit, undo, check, save(document));
            Thread.sleep(600);
            IntStream.range(0, WORKS.size())
                    .forEach(work -> times.add(kind.name() + "." + WORKS.get(work) + size, taken.get(work)));
            times.add(
                    kind.name() + ".all" + size,
                    taken.stream().mapToDouble(each -> each).sum());
        }
    }

    private static GameModule changed(GameModule module, Kind<?> kind) {
        String id = kind.name() + "-1";
        if (kind.equals(Kind.SCRIPT)) {
            return module.update(
                    Kind.SCRIPT, id, script -> new Script(script.text().replaceFirst("Hobb: ", "Hobb: O, ")));
        }
        if (kind.equals(Kind.MAP)) {
            return module.update(
                    Kind.MAP,
                    id,
                    map -> map.withTerrain(map.terrain()
                            .with(
                                    0,
                                    0,
                                    Ref.to(Ref.to("grass").equals(map.terrain().get(0, 0)) ? "lava" : "grass"))));
        }
        return renamed(module, kind, id);
    }

    /** A new name also moves its row in the tree. */
    private static <T> GameModule renamed(GameModule module, Kind<T> kind, String id) {
        return module.update(kind, id, value -> Schema.with(value, "name", Ids.mint()));
    }

    private static double laidOut(Workbench workbench, Runnable action) {
        return Desk.fx(() -> Bench.millis(() -> {
            action.run();
            Parent root = workbench.handoff().node().getScene().getRoot();
            root.applyCss();
            root.layout();
        }));
    }

    private static double save(Document document) {
        return Desk.fx(() -> {
            long start = System.nanoTime();
            document.save();
            return (System.nanoTime() - start) / 1e6;
        });
    }
}
