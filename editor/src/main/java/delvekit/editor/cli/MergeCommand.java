package delvekit.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.editor.safekeeping.GitRepository;
import delvekit.model.core.Disk;
import delvekit.model.merge.ConflictMarkers;
import delvekit.model.merge.LooseFiles;
import delvekit.model.merge.ThreeVersions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description =
                "Merge two versions of a module's file by id, field and square, into OURS. It is a merge driver for git.")
final class MergeCommand extends Subcommand {
    @Parameters(
            arity = "0..3",
            paramLabel = "BASE OURS THEIRS",
            hideParamSyntax = true,
            description = "The version that both began from, and the two to merge.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--path",
            paramLabel = "PATH",
            description = "Where the file lives, which says what kind of entry it holds.")
    String path = "";

    @Option(
            names = "--set-up",
            paramLabel = "MODULE",
            description = "Instead, have git merge this module's files in this way.")
    @Nullable
    Path module;

    @Override
    public Integer call() throws IOException {
        if (module != null && files.isEmpty()) {
            Path folder = writable(module, open(module));
            GitRepository.around(folder)
                    .orElseThrow(() -> new WrongCall(folder + " is not in a git repository."))
                    .setUp();
            out().println(
                            "Git now merges this module's files with Delvekit. Commit .gitattributes; each other author runs this once too.");
            return 0;
        }
        if (module != null || files.size() != 3) {
            throw new WrongCall("Give three files, BASE OURS THEIRS, or else --set-up MODULE.");
        }
        Path ours = files.get(1);
        String name = path.isEmpty() ? ours.toString() : path;
        ThreeVersions versions = new LooseFiles(read(files.get(0)), read(ours), read(files.get(2))).versions(name);
        ThreeVersions.Merged merged = versions.merge(place -> false);
        Disk.write(
                ours,
                merged.clashes().isEmpty()
                        ? merged.entry().orElseThrow().bytes()
                        : ConflictMarkers.write(versions).getBytes(UTF_8));
        merged.clashes()
                .forEach(clash -> err().println(
                                clash.place().replaceFirst("^" + LooseFiles.NAME, Matcher.quoteReplacement(name))
                                        + ": ours has " + clash.ours() + ", and theirs " + clash.theirs()));
        return merged.clashes().isEmpty() ? 0 : Main.FAILED;
    }
}
