package delvekit.editor.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.editor.document.Document;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.merge.Difference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ChangedOutside;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleTransaction;
import delvekit.model.storage.ModuleWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    @TempDir
    Path folder;

    private Document document() throws IOException {
        ModuleWriter.create(folder, Kills.generation(ModuleReader.empty("Test"), 0));
        return Document.open(folder);
    }

    private void assertHolds(GameModule module) throws IOException {
        assertThat(folder.resolve(".delvekit-saving")).doesNotExist();
        assertThat(ModuleReader.open(folder).own().differencesFrom(module.own()))
                .isEmpty();
    }

    @Test
    void aSaveThatIsKilledLeavesTheOldModuleOrTheNew() throws Exception {
        assertThat(Kills.run(folder, 8).losses()).isEmpty();
    }

    @Test
    void aSaveThatIsCutShortBetweenTwoFilesIsTakenBack() throws IOException {
        GameModule old = document().module();
        Path staging = Files.createDirectory(folder.resolve(".delvekit-saving"));
        Files.move(folder.resolve("notes/n0.json"), staging.resolve("old-0"));
        Files.move(folder.resolve("notes/n1.json"), staging.resolve("old-1"));
        String hash = Ids.ofContent(Files.readAllBytes(Files.writeString(folder.resolve("notes/n0.json"), "{}")));
        Files.writeString(staging.resolve("new-1"), "{}");
        Files.writeString(
                staging.resolve("plan"),
                Schema.write(new ModuleTransaction.Plan(List.of(
                        new ModuleTransaction.Swap("notes/n0.json", hash),
                        new ModuleTransaction.Swap("notes/n1.json", hash)))));
        ModuleReader.open(folder);
        assertHolds(old);
    }

    @Test
    void aPlanCannotReachOutsideItsModule(@TempDir Path outside) throws IOException {
        document();
        Path victim = Files.writeString(outside.resolve("victim"), "Mine");
        Disk.write(
                folder.resolve(".delvekit-saving/plan"),
                Schema.write(new ModuleTransaction.Plan(List.of(new ModuleTransaction.Swap(
                                folder.relativize(victim).toString(), Ids.ofContent(Files.readAllBytes(victim))))))
                        .getBytes(UTF_8));
        assertThatThrownBy(() -> ModuleReader.open(folder)).hasMessageContaining("not a file that a module can hold");
        assertThat(victim).hasContent("Mine");
    }

    /** A limit on the size of files fails a write halfway, as a full disk does. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskLeavesTheOldFiles() throws Exception {
        GameModule old = document().module();
        ProcessBuilder saver = Jvm.with(List.of("-XX:-UsePerfData"), Kills.class, folder.toString());
        assertThat(Jvm.output(saver.command(Lists.both(
                        List.of("sh", "-c", "ulimit -f 1; LANGUAGE=en exec \"$@\"", "sh"), saver.command()))))
                .contains("File too large");
        assertHolds(old);
    }

    @Test
    void aFileThatCannotBeReplacedLeavesTheOldFilesAndTheEdits(@TempDir Path elsewhere) throws IOException {
        Document document = document();
        GameModule old = document.module();
        Files.createDirectories(folder.resolve("notes/n29.json/.held"));
        document.edit("Next", Document.ALONE, module -> Kills.generation(module, 1));
        assertThatThrownBy(document::save).isInstanceOf(IOException.class).hasMessageContaining("n29.json");
        assertHolds(old);
        assertThat(document.isDirty()).isTrue();
        document.saveAs(elsewhere);
        assertThat(ModuleReader.open(elsewhere)
                        .own()
                        .differencesFrom(document.module().own()))
                .isEmpty();
    }

    @Test
    void twoEditorsKeepEachOthersWork() throws IOException {
        Document one = document();
        Document two = Document.open(folder);
        one.edit(
                "Sign",
                Document.ALONE,
                module -> module.withManifest(settings -> settings.withAuthor("One"))
                        .without(Kind.NOTE, "n0"));
        one.save();
        two.edit(
                "Sign",
                Document.ALONE,
                module -> module.withManifest(settings -> settings.withAuthor("Two"))
                        .without(Kind.NOTE, "n1"));
        assertThatThrownBy(two::save).isInstanceOf(ChangedOutside.class).hasMessageContaining("module.json");
        assertHolds(one.module());
        assertThat(two.outside(ModuleReader.open(folder)).differences())
                .containsExactly(new Difference("module.json › Author", Difference.ChangedBy.BOTH, "Two", "One"));
        two.absorb(ModuleReader.open(folder), place -> false);
        two.save();
        assertHolds(one.module()
                .withManifest(settings -> settings.withAuthor("Two"))
                .without(Kind.NOTE, "n1"));
    }
}
