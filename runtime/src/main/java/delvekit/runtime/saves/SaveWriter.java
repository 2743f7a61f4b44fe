package delvekit.runtime.saves;

import delvekit.model.core.Disk;
import delvekit.model.save.SaveFolder;
import delvekit.model.state.GameState;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Rasters;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Writes saves and their pictures. A picture is taken from the next frame, before the HUD is drawn on it. */
public final class SaveWriter {
    private static final int WIDTH = 256;
    private static final int HEIGHT = 144;
    private final Queue<Runnable> outcomes = new ConcurrentLinkedQueue<>();
    private final List<CompletableFuture<Optional<Path>>> unpictured = new ArrayList<>();
    private final List<CompletableFuture<?>> writing = new ArrayList<>();
    private final Consumer<Text> tell;

    /** @param tell told between frames */
    public SaveWriter(Consumer<Text> tell) {
        this.tell = tell;
    }

    /** @param where asked after every earlier save has been written */
    public void write(SaveFolder saves, GameState state, String name, Supplier<Path> where, Runnable onSaved) {
        CompletableFuture<Optional<Path>> written = CompletableFuture.supplyAsync(
                () -> {
                    Path file = where.get();
                    try {
                        saves.write(file, name, state);
                        outcomes.add(onSaved);
                        return Optional.of(file);
                    } catch (IOException failure) {
                        Text why = HudLabel.GAME_COULD_NOT_BE_SAVED.with(Disk.explain(failure));
                        // The last autosave comes as the window closes, when no frame is left to show this.
                        System.err.println("delvekit: " + why);
                        outcomes.add(() -> tell.accept(why));
                        return Optional.empty();
                    }
                },
                QuickSave.DISK);
        unpictured.add(written);
        writing.add(written);
    }

    @FunctionalInterface
    public interface Writing {
        void write() throws IOException;
    }

    /** Writes some other file, and tells how that went. */
    public void store(Writing file, Text done, Text failed) {
        writing.add(CompletableFuture.runAsync(
                () -> {
                    try {
                        file.write();
                        outcomes.add(() -> tell.accept(done));
                    } catch (IOException failure) {
                        outcomes.add(() -> tell.accept(Text.concat(failed, Disk.explain(failure))));
                    }
                },
                QuickSave.DISK));
    }

    /** Says whether it has finished. */
    public boolean attend(Frame frame) {
        if (!unpictured.isEmpty()) {
            BufferedImage whole = frame.capture();
            unpictured.forEach(written ->
                    QuickSave.DISK.execute(() -> written.join().ifPresent(file -> picture(whole, file))));
            unpictured.clear();
        }
        writing.removeIf(CompletableFuture::isDone);
        for (Runnable outcome = outcomes.poll(); outcome != null; outcome = outcomes.poll()) {
            outcome.run();
        }
        return writing.isEmpty();
    }

    private static void picture(BufferedImage whole, Path save) {
        int width = Math.min(whole.getWidth(), whole.getHeight() * WIDTH / HEIGHT) * 2 / 3;
        int height = width * HEIGHT / WIDTH;
        BufferedImage small = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = small.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
        canvas.drawImage(
                whole.getSubimage((whole.getWidth() - width) / 2, (whole.getHeight() - height) / 2, width, height),
                0,
                0,
                WIDTH,
                HEIGHT,
                null);
        canvas.dispose();
        try {
            Disk.write(SaveFolder.thumbnail(save), Rasters.png(small).bytes());
        } catch (IOException failure) {
            System.err.println("delvekit: " + Disk.explain(failure));
        }
    }
}
