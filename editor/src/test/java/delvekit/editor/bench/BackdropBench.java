package delvekit.editor.bench;

import delvekit.editor.document.Document;
import delvekit.editor.importing.FileImporter;
import delvekit.editor.importing.ImportResult;
import delvekit.editor.safety.Jvm;
import delvekit.editor.shell.Desk;
import delvekit.editor.shell.Workbench;
import delvekit.editor.viewport.Viewport;
import delvekit.model.core.Address;
import delvekit.model.core.Disk;
import delvekit.model.core.Limits;
import delvekit.model.module.Kind;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Imports a picture of the largest size, then opens it again in a fresh editor, pans all over it, and reads that process's peak memory. */
public final class BackdropBench {
    private static final int SQUARES = 128;
    private static final String MAP = "vast-128x128";

    private BackdropBench() {}

    static boolean run() throws Exception {
        Path folder = Disk.home().resolve("backdrop");
        Path file = Files.createDirectories(Disk.home()).resolve("Vast 128x128.jpg");
        ImageIO.write(picture(), "jpeg", file.toFile());
        ImportResult result = new ImportResult(ModuleReader.builtIn("format-1"));
        Bench.report("paint.backdrop.file", Files.size(file) / 1e6, "MB");
        Bench.report(
                "paint.backdrop.firstCut",
                Bench.millis(() -> FileImporter.read(result, file, new FileImporter.Options(FileImporter.Use.BACKDROP)))
                        / 1000,
                "s");
        ModuleWriter.create(folder, result.module());
        return Jvm.like(BackdropBench.class, folder.toString())
                        .inheritIO()
                        .start()
                        .waitFor()
                == 0;
    }

    /** Bands of colour with grain in them, so that it compresses about as a painting does. */
    private static BufferedImage picture() {
        BufferedImage image = new BufferedImage(Limits.PICTURE_SIDE, Limits.PICTURE_SIDE, BufferedImage.TYPE_3BYTE_BGR);
        byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < bytes.length; i += 3) {
            int x = i / 3 % Limits.PICTURE_SIDE;
            int y = i / 3 / Limits.PICTURE_SIDE;
            int grain = random.nextInt(32);
            bytes[i] = (byte) ((x ^ y) / 3 % 160 + grain);
            bytes[i + 1] = (byte) (x / 90 + grain);
            bytes[i + 2] = (byte) (y / 90 + grain);
        }
        return image;
    }

    public static void main(String[] arguments) throws Exception {
        try (Desk desk = new Desk(Document.open(Path.of(arguments[0])))) {
            Workbench workbench = desk.workbench();
            Bench.report(
                    "paint.backdrop.reopen",
                    Bench.millis(() -> {
                        Desk.fx(() -> {
                            workbench.open(Kind.MAP.address(MAP));
                            return true;
                        });
                        PaintBench.pan(desk.node("#painter"), 1);
                    }),
                    "ms");
            List<Double> frames = new ArrayList<>();
            for (int zoom = 0; zoom < 3; zoom++) {
                for (int row = 4; row < SQUARES; row += 24) {
                    Address start = Kind.MAP.address(MAP).at("terrain/" + row + "/2");
                    Desk.fx(() -> {
                        workbench.open(start);
                        return true;
                    });
                    Viewport view = desk.node("#painter");
                    IntStream.range(0, 60).forEach(step -> frames.add(PaintBench.pan(view, -40)));
                }
                desk.zoom(6);
            }
            Bench.report("paint.backdrop.pan.median", Bench.percentile(frames, 50), "ms");
            Bench.report("paint.backdrop.pan.p95", Bench.percentile(frames, 95), "ms");
        }
        double peak = Jvm.megabytes(ProcessHandle.current().pid(), "VmHWM");
        Bench.report("paint.backdrop.peakMemory", peak, "MB resident");
        System.exit(peak <= 1024 ? 0 : 1);
    }
}
