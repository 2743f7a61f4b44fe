package delvekit.editor.bench;

import delvekit.editor.document.Document;
import delvekit.editor.document.LocalModules;
import delvekit.editor.safety.Jvm;
import delvekit.editor.shell.Desk;
import delvekit.editor.shell.Workbench;
import delvekit.model.core.Address;
import delvekit.model.module.Kind;
import delvekit.runtime.window.RenderThread;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.lwjgl.opengl.GL33C;

/** What 500 hand-offs, and 500 tabs opened and closed, leave behind once the caches have been filled. */
final class LeakBench {
    private static final int TIMES = 500;
    private static final int WARMING = 200;
    /** More than any run has made. */
    private static final int GL_NAMES = 200_000;

    private record Held(double heap, double direct, double other, long glObjects) {}

    private LeakBench() {}

    static boolean run() throws Exception {
        try (Desk desk = new Desk(Document.open(LocalModules.sample(LocalModules.SAMPLE)))) {
            Workbench workbench = desk.workbench();
            List<Address> places = Stream.<Kind<?>>of(
                            Kind.MAP, Kind.CREATURE, Kind.SPELL, Kind.SCRIPT, Kind.ENCOUNTER, Kind.QUEST, Kind.ITEM)
                    .flatMap(kind -> Stream.concat(
                                    Stream.of(""),
                                    desk.module().own().of(kind).keySet().stream()
                                            .limit(2))
                            .map(kind::address))
                    .toList();
            return measure("leaks.handoffs", i -> {
                        desk.robot.interact(workbench.handoff()::toggle);
                        Desk.await(
                                "the hand-off",
                                () -> Desk.fx(workbench.handoff().playing()::get) == (i % 2 == 0));
                    })
                    & measure("leaks.tabs", i -> {
                        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
                        desk.robot.interact(() -> {
                            workbench.open(places.get(i % places.size()));
                            workbench.front().orElseThrow().whenReady(() -> drawn.complete(true));
                        });
                        drawn.join();
                        desk.robot.push(KeyCode.CONTROL, KeyCode.W);
                    });
        }
    }

    private static boolean measure(String name, IntConsumer step) throws Exception {
        IntStream.range(0, WARMING).forEach(step);
        Held before = held();
        IntStream.range(WARMING, WARMING + TIMES).forEach(step);
        Held after = held();
        Bench.report(name + ".heap", after.heap() - before.heap(), "MB more");
        Bench.report(name + ".buffers", after.direct() - before.direct(), "MB more");
        Bench.report(name + ".native", after.other() - before.other(), "MB more");
        Bench.report(name + ".gl", after.glObjects() - before.glObjects(), "objects more");
        return after.heap() - before.heap() < 5
                && after.direct() - before.direct() < 5
                && after.glObjects() <= before.glObjects() * 1.01;
    }

    private static Held held() throws Exception {
        // The serial collector leaves dead objects in place in three collections out of four.
        long live = Long.MAX_VALUE;
        for (int i = 0; i < 8; i++) {
            Thread.sleep(1000);
            System.gc();
            live = Math.min(
                    live,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        return new Held(
                live / 1e6,
                ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                                .sum()
                        / 1e6,
                Jvm.megabytes(ProcessHandle.current().pid(), "VmRSS") - heap.getCommitted() / (double) (1 << 20),
                RenderThread.call(() -> IntStream.range(1, GL_NAMES)
                                .mapToLong(name -> Stream.of(
                                                GL33C.glIsTexture(name),
                                                GL33C.glIsBuffer(name),
                                                GL33C.glIsFramebuffer(name),
                                                GL33C.glIsVertexArray(name),
                                                GL33C.glIsProgram(name))
                                        .filter(is -> is)
                                        .count())
                                .sum())
                        .join());
    }
}
