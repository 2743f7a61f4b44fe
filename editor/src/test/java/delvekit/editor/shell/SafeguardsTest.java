package delvekit.editor.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.document.Document;
import delvekit.editor.safekeeping.JournalWriter;
import delvekit.editor.safety.Jvm;
import delvekit.model.content.map.AuthorNote;
import delvekit.model.core.Disk;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work is kept through a crash and through changes from outside, in the real editor. */
@Tag("window")
class SafeguardsTest {
    @TempDir
    Path folder;

    private static GameModule noted(GameModule module, String id, String name) {
        return module.with(Kind.NOTE, id, Schema.defaults(AuthorNote.class).withName(name));
    }

    private static String note(Desk desk, String id) {
        return desk.module().entry(Kind.NOTE, id).map(Entry::name).orElse("");
    }

    private void writeOutside(String id, String name) throws IOException {
        Disk.write(folder.resolve("notes/" + id + ".json"), ("{\"name\": \"" + name + "\"}").getBytes(UTF_8));
    }

    /** Leaves an unsaved edit in a journal, and dies. */
    public static void main(String[] arguments) throws Exception {
        Document document = Document.open(Path.of(arguments[0]));
        new JournalWriter(document, System.err::println);
        document.edit("Note", Document.ALONE, module -> noted(module, "idea", "Unsaved"));
        Path recovery = Disk.home().resolve("recovery");
        Desk.await("the journal", () -> {
            try (Stream<Path> files = Files.walk(recovery)) {
                return files.anyMatch(file ->
                        file.toString().matches(".*" + document.location().getFileName() + ".*unsaved-\\w+\\.json"));
            } catch (IOException | UncheckedIOException notYet) {
                return false;
            }
        });
        Runtime.getRuntime().halt(9);
    }

    @Test
    void editsThatACrashLeftAreOfferedBack() throws Exception {
        Desk.sample(folder);
        assertThat(Jvm.with(List.of(), SafeguardsTest.class, folder.toString())
                        .start()
                        .waitFor())
                .isEqualTo(9);
        try (Desk desk = new Desk(Document.open(folder))) {
            desk.node("notes/idea.json");
            desk.click("Recover");
            Desk.await("the edit", () -> note(desk, "idea").equals("Unsaved"));
            assertThat(folder.resolve("notes/idea.json")).doesNotExist();
        }
    }

    @Test
    void changesFromOutsideAreOneStepAndAClashAsks() throws Exception {
        try (Desk desk = new Desk(folder)) {
            writeOutside("a", "Theirs");
            Desk.await("the change", () -> note(desk, "a").equals("Theirs"));
            assertThat(Desk.fx(desk.workbench().document()::isDirty)).isFalse();

            desk.edit(module -> noted(module, "a", "Mine"));
            writeOutside("a", "Theirs again");
            desk.click("#differences .theirs");
            desk.click("Merge");
            Desk.await("their version", () -> note(desk, "a").equals("Theirs again"));
            desk.robot.push(KeyCode.CONTROL, KeyCode.Z);
            Desk.await("my version", () -> note(desk, "a").equals("Mine"));

            writeOutside("a", "Theirs at last");
            desk.click("Merge");
            desk.robot.push(KeyCode.CONTROL, KeyCode.S);
            Desk.await("the save", () -> !desk.title().contains("*"));
            assertThat(folder.resolve("notes/a.json")).content().contains("Mine");

            desk.goTo("Backups");
            desk.click("As it was found");
            desk.click("Restore all");
            Desk.await("what the save replaced", () -> note(desk, "a").equals("Theirs at last"));
        }
    }

    @Test
    void aViewThatThrowsIsReportedAndTheEditorGoesOn() throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.robot.interact(() -> {
                Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> desk.shell.report(thrown));
                desk.workbench().document().listen(() -> {
                    throw new IllegalStateException("A planted fault");
                });
            });
            try {
                desk.edit(module -> noted(module, "a", "Kept"));
                assertThat(desk.textOf("#refusal")).contains("A planted fault", "errors.log");
                assertThat(Disk.home().resolve("errors.log")).content().contains("A planted fault");
                desk.robot.push(KeyCode.CONTROL, KeyCode.S);
                Desk.await("the save", () -> Files.exists(folder.resolve("notes/a.json")));
            } finally {
                desk.robot.interact(() -> Thread.currentThread().setUncaughtExceptionHandler(null));
            }
        }
    }
}
