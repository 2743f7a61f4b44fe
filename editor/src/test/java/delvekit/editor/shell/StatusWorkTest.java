package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.packaging.Packer;
import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class StatusWorkTest {
    @TempDir
    Path folder;

    @Test
    void anExportThatIsStoppedLeavesTheOldFileAsItWas() throws Exception {
        Path file = Files.writeString(folder.resolve("old.zip"), "before");
        Path location = folder.resolve("module");
        CompletableFuture<Boolean> pressed = new CompletableFuture<>();
        try (Desk desk = new Desk(location)) {
            GameModule module = desk.module();
            desk.robot.interact(() -> desk.workbench().inBackground("Exporting…", checkpoint -> {
                Packer.pack(module, location, Packer.Audience.AUTHORS, file, () -> {
                    pressed.join();
                    checkpoint.run();
                });
                return () -> desk.workbench().say("Exported.");
            }));
            desk.node("Exporting…");
            desk.click("#stop-work");
            desk.node("Stopping…");
            pressed.complete(true);
            desk.node("Stopped. Nothing was changed.");
        } finally {
            pressed.complete(true);
        }
        assertThat(file).hasContent("before");
        assertThat(Disk.children(folder)).containsExactlyInAnyOrder(file, location);
    }
}
