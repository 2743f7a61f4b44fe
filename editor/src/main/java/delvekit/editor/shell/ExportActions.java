package delvekit.editor.shell;

import delvekit.editor.document.OutputFile;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.FileDialogs;
import delvekit.editor.packaging.GameJava;
import delvekit.editor.packaging.Packer;
import delvekit.editor.packaging.Standalone;
import delvekit.editor.packaging.Target;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** File > Export: a package, or a whole game, of the module with every edit in it. */
record ExportActions(Workspace workspace, Prompts prompts) {
    private interface Writing {
        /** Gives what to tell, the chief news first. */
        List<String> write(GameModule module, Path location, Runnable checkpoint) throws IOException;
    }

    void pack() {
        ifSound(() -> pack(
                "Export a package for players",
                name() + ".zip",
                Packer.Audience.PLAYERS,
                "Players open it from the title screen, or with delvekit play."));
    }

    void packSource() {
        pack(
                "Export everything, for another author",
                name() + "-source.zip",
                Packer.Audience.AUTHORS,
                "It holds your notes, tests and drafts too.");
    }

    private void pack(String title, String name, Packer.Audience audience, String advice) {
        FileDialogs.target(title, name)
                .ifPresent(file -> write((module, location, checkpoint) -> {
                    OutputFile.refusal(file, location, OutputFile.ANY).ifPresent(why -> {
                        throw new BadInput(why);
                    });
                    return Lists.both(
                            List.of("It is in " + file + ". " + advice),
                            Packer.pack(module, location, audience, file, checkpoint));
                }));
    }

    void game() {
        List<Target> targets = Lists.both(List.of(Target.HERE), Lists.without(Target.ALL, Target.HERE::equals));
        ifSound(() -> prompts.oneOf(
                        "Which system is the game for?",
                        Lists.map(targets, each -> each.label() + (each.equals(Target.HERE) ? ", like this one" : "")),
                        "Next")
                .map(targets::get)
                .ifPresent(this::game));
    }

    private void game(Target target) {
        if (target.equals(Target.HERE)) {
            game(target, GameJava.own(target));
            return;
        }
        prompts.oneOf(
                        "Which Java does it use?",
                        List.of(
                                "The player's own, which must be 17 or newer",
                                "A JDK for " + target.label() + " that I have unpacked"),
                        "Next")
                .ifPresent(answer -> {
                    if (answer == 0) {
                        game(target, Optional.empty());
                    } else {
                        FileDialogs.folder("Choose the JDK's folder").ifPresent(jdk -> game(target, jdk));
                    }
                });
    }

    private void game(Target target, Path jdk) {
        try {
            game(target, Optional.of(GameJava.in(jdk, target)));
        } catch (BadInput unsuitable) {
            workspace.refuse(unsuitable.getMessage());
        } catch (IOException failure) {
            workspace.refuse(Disk.explain(failure));
        }
    }

    private void game(Target target, Optional<GameJava> java) {
        FileDialogs.folder("Choose where the game's folder is to go").ifPresent(parent -> {
            Path folder = parent.resolve(Ids.free(name() + "-" + target.id(), id -> Files.exists(parent.resolve(id))));
            write((module, location, checkpoint) -> Lists.both(
                    List.of(Standalone.advice(folder, target, java)),
                    Standalone.export(module, location, folder, target, java, checkpoint)));
        });
    }

    private String name() {
        return Ids.slug(workspace.module().manifest().name());
    }

    private void ifSound(Runnable export) {
        GameModule module = workspace.module();
        workspace.inBackground("Checking the module…", checkpoint -> {
            List<Problem> errors = Packer.errors(module);
            checkpoint.run();
            return () -> {
                if (!module.equals(workspace.module())) {
                    ifSound(export);
                } else if (errors.isEmpty()) {
                    export.run();
                } else {
                    tell(errors);
                }
            };
        });
    }

    private void tell(List<Problem> errors) {
        if (prompts.confirm(
                "It cannot be exported yet",
                "Players would meet " + Words.count(errors.size(), "error") + ":",
                errors.stream()
                        .map(error -> error.file() + ": " + error.message())
                        .toList(),
                "Show the first")) {
            workspace.open(errors.get(0).address());
        }
    }

    private void write(Writing writing) {
        GameModule module = workspace.module();
        Path location = workspace.document().location();
        workspace.inBackground("Exporting…", checkpoint -> {
            try {
                List<String> told = writing.write(module, location, checkpoint);
                return () -> {
                    workspace.say(told.get(0));
                    workspace.list("Exported", told);
                };
            } catch (IOException failure) {
                throw new BadInput("It could not be exported: " + Disk.explain(failure));
            }
        });
    }
}
