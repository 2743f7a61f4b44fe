package delvekit.editor.safety;

import delvekit.editor.document.Document;
import delvekit.model.content.map.AuthorNote;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** Kills a program that saves without pause, and then opens what it leaves. Each save rewrites, adds and deletes files. */
public final class Kills {
    private static final int FILES = 24;

    /** @param cutShort how many kills left a save to be taken back */
    public record Result(int cutShort, List<String> losses) {}

    private Kills() {}

    static GameModule generation(GameModule module, int number) {
        GameModule next = module.withManifest(settings -> settings.withAuthor(Integer.toString(number)));
        for (String id : module.own().of(Kind.NOTE).keySet()) {
            next = next.without(Kind.NOTE, id);
        }
        for (int i = 0; i < FILES; i++) {
            next = next.with(
                    Kind.NOTE,
                    "n" + (i + number % 3 * FILES / 4),
                    Schema.defaults(AuthorNote.class).withName(("Save " + number + ". ").repeat(200)));
        }
        return next;
    }

    private static int number(GameModule module) {
        return Integer.parseInt(module.manifest().author());
    }

    /** Prints the number of each save that is complete. */
    public static void main(String[] arguments) throws IOException {
        Document document = Document.open(Path.of(arguments[0]));
        while (true) {
            document.edit("Next", "next", module -> generation(module, number(module) + 1));
            document.save();
            System.out.println(number(document.module()));
        }
    }

    public static Result run(Path folder, int kills) throws Exception {
        GameModule blank = ModuleReader.empty("Killed");
        ModuleWriter.create(folder, generation(blank, 0));
        Random random = new Random(1);
        List<String> losses = new ArrayList<>();
        int cutShort = 0;
        for (int kill = 0; kill < kills; kill++) {
            Process saver = Jvm.with(List.of("-XX:TieredStopAtLevel=1"), Kills.class, folder.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            BufferedReader told = saver.inputReader();
            String first = told.readLine();
            LockSupport.parkNanos(random.nextLong(150_000_000));
            // Through its handle, which leaves what it has printed to be read.
            saver.toHandle().destroyForcibly();
            int complete = Integer.parseInt(told.lines().reduce(first, (earlier, later) -> later));
            saver.waitFor();
            cutShort += Files.exists(folder.resolve(".delvekit-saving/plan")) ? 1 : 0;
            GameModule found = ModuleReader.open(folder);
            List<Shelf.Change> wrong =
                    found.own().differencesFrom(generation(blank, number(found)).own());
            if (!wrong.isEmpty()
                    || number(found) < complete
                    || number(found) > complete + 1
                    || !found.surroundings().strays().isEmpty()) {
                losses.add("After save " + complete + " came " + number(found) + ", wrong in "
                        + wrong.stream().map(Shelf.Change::file).toList());
            }
        }
        return new Result(cutShort, losses);
    }
}
