package delvekit.editor.cli;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import delvekit.editor.safekeeping.Backups;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.save.WorkingCopy;
import delvekit.model.schema.Json;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.runtime.gl.Displays;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What the commands share. */
abstract class Subcommand implements Callable<Integer> {
    static final String MODULE_HELP = "A module's folder, or a zip of one.";

    @Spec
    CommandSpec spec = CommandSpec.create();

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    static GameModule open(Path path) {
        try {
            return ModuleReader.open(path);
        } catch (IOException failure) {
            throw new WrongCall(Disk.explain(failure));
        }
    }

    static byte[] read(Path file) {
        try {
            return Disk.read(file);
        } catch (IOException failure) {
            throw new WrongCall(Files.isDirectory(file) ? file + " is a folder, not a file." : Disk.explain(failure));
        }
    }

    /** The folder of a module that is to be changed. */
    static Path writable(Path path, GameModule module) throws IOException {
        Path folder = ModuleReader.locate(path);
        if (!Files.isDirectory(folder)) {
            throw new WrongCall(path + " is a package. Unzip it to change it.");
        }
        if (module.manifest().format() > Manifest.FORMAT) {
            throw new BadInput(path + " is in a newer format than this Delvekit's. Update Delvekit to change it.");
        }
        return folder;
    }

    /** Saves as the editor does, with a backup. */
    void save(Path folder, GameModule before, GameModule edited) throws IOException {
        GameModule after = ModuleWriter.stamped(edited, before.own());
        ModuleWriter.save(folder, before.own(), after.own());
        try {
            if (!after.own().differencesFrom(before.own()).isEmpty()) {
                new Backups(WorkingCopy.of(folder, before)).saved(before.own(), after.own(), Instant.now());
            }
        } catch (IOException failure) {
            err().println("No backup could be kept: " + Disk.explain(failure));
        }
    }

    static Kind<?> kind(String name) {
        List<String> names = Kind.ALL.stream().map(Kind::name).toList();
        return Kind.named(name)
                .orElseThrow(() -> new WrongCall("There is no kind \"" + name + "\"." + Words.suggestion(name, names)
                        + " The kinds are: " + String.join(", ", names) + "."));
    }

    static <T> Entry<T> entry(GameModule module, Kind<T> kind, String id) {
        return module.entry(kind, id)
                .orElseThrow(() -> new WrongCall(
                        "There is no " + kind.name() + " \"" + id + "\"." + Words.suggestion(id, module.ids(kind))
                                + " \"delvekit list MODULE " + kind.name() + "\" shows them all."));
    }

    /** Tells of what could not be read in these files, and gives the exit status that follows from it. */
    int reportFaults(List<? extends Entry<?>> entries) {
        entries.forEach(entry ->
                entry.faults().forEach(fault -> err().println(entry.problem(Problem.Severity.ERROR, fault))));
        return entries.stream().anyMatch(Entry::isBroken) ? Main.FAILED : 0;
    }

    static void requireDisplay() {
        if (!Displays.available()) {
            throw new BadInput(
                    "This command needs a display, and DISPLAY is not set. These need none: new, check, format, list, show, import, render, simulate, balance, replay, examples, explore, talk, strings, merge and pack.");
        }
    }

    /** Does long work, with its progress shown on a terminal. */
    // Where newer Javas give a console to redirected output too, the cost is a counter in the log.
    @SuppressWarnings("SystemConsoleNull")
    <T> T showing(Supplier<String> progress, Supplier<T> work) {
        Timer ticker = new Timer(true);
        if (System.console() != null) {
            ticker.schedule(
                    new TimerTask() {
                        @Override
                        public void run() {
                            err().printf("%-78.78s\r", progress.get()).flush();
                        }
                    },
                    500,
                    250);
        }
        try {
            return work.get();
        } finally {
            ticker.cancel();
            if (System.console() != null) {
                err().printf("%78s\r", "").flush();
            }
        }
    }

    static JsonObject described(Problem problem, Object... more) {
        JsonObject json = Json.object(
                "severity",
                Words.id(problem.severity()),
                "file",
                problem.file(),
                "line",
                problem.line(),
                "message",
                problem.message());
        Json.object(more).asMap().forEach(json::add);
        return json;
    }

    void print(Object json) {
        out().println(Json.print(new Gson().toJsonTree(json)).strip());
    }
}
