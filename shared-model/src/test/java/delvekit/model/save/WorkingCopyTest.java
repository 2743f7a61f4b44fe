package delvekit.model.save;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkingCopyTest {
    @TempDir
    Path top;

    private final GameModule module = ModuleReader.empty("Test");

    private Path create(String name, GameModule content) throws IOException {
        ModuleWriter.create(top.resolve(name), content);
        return top.resolve(name);
    }

    @Test
    void itIsKnownAfterARenameAMoveAndThroughALink() throws IOException {
        WorkingCopy first = WorkingCopy.of(create("a", module), module);

        assertThat(WorkingCopy.of(Files.move(top.resolve("a"), top.resolve("b")), module))
                .isEqualTo(first);
        assertThat(WorkingCopy.of(Files.createSymbolicLink(top.resolve("link"), top.resolve("b")), module))
                .isEqualTo(first);
        // As when it goes to another disk.
        Path moved = create("elsewhere/c", module);
        Files.delete(top.resolve("b/module.json"));
        Files.delete(top.resolve("b"));
        assertThat(WorkingCopy.of(moved, module)).isEqualTo(first);
    }

    @Test
    void anotherModuleOrACopyAtTheOldPathIsNotTakenForIt() throws IOException {
        WorkingCopy first = WorkingCopy.of(create("a", module), module);
        Path renamed = Files.move(top.resolve("a"), top.resolve("b"));
        GameModule other = ModuleReader.empty("Test");

        assertThat(WorkingCopy.of(create("a", module), module)).isNotEqualTo(first);
        assertThat(WorkingCopy.of(top.resolve("a"), other)).isNotEqualTo(first);
        assertThat(WorkingCopy.of(renamed, module)).isEqualTo(first);
    }

    @Test
    void twoFoldersNeverShareASlotAndPackagesDo() throws IOException {
        SaveFolder original = SaveFolder.at(create("a", module), module);
        SaveFolder copy = SaveFolder.at(create("b", module), module);
        SaveFolder player = SaveFolder.at(top.resolve("v1.zip"), module);
        original.write(original.quick(), "", Schema.defaults(GameState.class));

        assertThat(original.quick()).isEqualTo(Disk.home().resolve("saves/" + module.id() + "/quick.json"));
        assertThat(List.of(original.quick(), copy.quick(), player.quick())).doesNotHaveDuplicates();
        assertThat(SaveFolder.at(top.resolve("v2.zip"), module).quick()).isEqualTo(player.quick());
        assertThat(copy.list()).extracting(SaveFolder.Slot::name).containsExactly("Quick-save (another copy)");
    }
}
