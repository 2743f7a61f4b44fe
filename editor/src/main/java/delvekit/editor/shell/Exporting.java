package delvekit.editor.shell;

import delvekit.editor.document.Later;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Choosers;
import delvekit.editor.packaging.Packer;
import delvekit.editor.packaging.Standalone;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** File > Export: a package, or a whole game, of the module with every edit in it. */
record Exporting(Workspace workspace, Prompts prompts) {
    private interface Writing {
        String write(GameModule module) throws IOException;
    }

    void pack() {
        if (isSound()) {
            Choosers.target("Export a package for players", name() + ".zip")
                    .ifPresent(file -> write(module -> {
                        Packer.pack(module, file);
                        return "It is in " + file + ". Players open it from the title screen, or with delvekit play.";
                    }));
        }
    }

    void game() {
        if (isSound()) {
            Choosers.folder("Choose where the game's folder is to go").ifPresent(parent -> {
                Path folder = parent.resolve(Ids.free(name(), id -> Files.exists(parent.resolve(id))));
                write(module -> "It starts with " + Standalone.export(module, folder)
                        + ". Hand out the whole folder: it needs no Java, and runs on systems like this one.");
            });
        }
    }

    private String name() {
        return Ids.slug(workspace.module().manifest().name());
    }

    private boolean isSound() {
        List<Problem> errors = Packer.errors(workspace.module());
        if (!errors.isEmpty()
                && prompts.confirm(
                        "It cannot be exported yet",
                        "Players would meet " + Words.count(errors.size(), "error") + ":",
                        errors.stream()
                                .map(error -> error.file() + ": " + error.message())
                                .toList(),
                        "Show the first")) {
            workspace.open(errors.get(0).address());
        }
        return errors.isEmpty();
    }

    private void write(Writing writing) {
        GameModule module = workspace.module();
        workspace.say("Exporting…");
        Later.attempt(
                () -> {
                    try {
                        String told = writing.write(module);
                        return () -> {
                            workspace.say(told);
                            workspace.list("Exported", List.of(told));
                        };
                    } catch (IOException failure) {
                        throw new BadInput("It could not be exported: " + Disk.explain(failure));
                    }
                },
                workspace::refuse);
    }
}
