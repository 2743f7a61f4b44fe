package delvekit.editor.safekeeping;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.merge.ThreeVersions;
import delvekit.model.module.Entry;
import delvekit.model.storage.ModuleReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The git repository that a module's folder is in, asked through the author's own git. */
public record GitRepository(Path folder) {
    private static final String DRIVER = "delvekit";
    private static final List<String> ATTRIBUTES = List.of("*.json merge=" + DRIVER, "*.yarn merge=" + DRIVER);

    /** Empty where there is none. */
    public static Optional<GitRepository> around(Path module) {
        return Stream.iterate(module.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(above -> Files.isDirectory(module) && Files.exists(above.resolve(".git")))
                .findFirst()
                .map(unused -> new GitRepository(module));
    }

    /** Empty if git says no, or is not installed. */
    private Optional<byte[]> git(String... arguments) {
        try {
            // A repository's settings can name a program for this, and a module that came with one runs no code.
            Process process = new ProcessBuilder(
                            Lists.both(List.of("git", "-c", "core.fsmonitor=false"), List.of(arguments)))
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            byte[] said = process.getInputStream().readAllBytes();
            return process.onExit().join().exitValue() == 0 ? Optional.of(said) : Optional.empty();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }

    /** The versions of a file with conflict markers, made whole from what git remembers of the merge. */
    public ThreeVersions completed(Entry<?> marked, ThreeVersions fromMarkers) {
        IntFunction<Optional<Entry<?>>> stage = number ->
                git("cat-file", "blob", ":" + number + ":./" + marked.file()).map(marked::holding);
        Optional<Entry<?>> ours = stage.apply(2);
        Optional<Entry<?>> theirs = stage.apply(3);
        if (ours.isEmpty() || theirs.isEmpty()) {
            return fromMarkers;
        }
        Set<String> known = lines(ours.get());
        Set<String> shared = lines(ours.get());
        known.addAll(lines(theirs.get()));
        shared.retainAll(lines(theirs.get()));
        // What the author has mended by hand since is only in the file.
        boolean untouched = known.containsAll(lines(marked)) && lines(marked).containsAll(shared);
        return new ThreeVersions(
                stage.apply(1), untouched ? ours : fromMarkers.ours(), untouched ? theirs : fromMarkers.theirs(), true);
    }

    private static Set<String> lines(Entry<?> entry) {
        return new String(entry.bytes(), UTF_8)
                .lines()
                .filter(line -> !line.matches("([<=>|])\\1{6}( .*)?"))
                .collect(Collectors.toCollection(HashSet::new));
    }

    public boolean isSetUp() {
        return git("config", "--get", "merge." + DRIVER + ".driver")
                        .map(said -> Disk.text(said).strip())
                        .equals(Optional.of(driver()))
                && git("check-attr", "merge", ModuleReader.MANIFEST)
                        .filter(said -> Disk.text(said).strip().endsWith(DRIVER))
                        .isPresent();
    }

    /** Has git merge the module's files with this Delvekit, in this clone. */
    public void setUp() throws IOException {
        if (git("config", "--local", "merge." + DRIVER + ".name", "Delvekit's merge by id, field and square")
                        .isEmpty()
                || git("config", "--local", "merge." + DRIVER + ".driver", driver())
                        .isEmpty()) {
            throw new IOException(
                    "Git could not change the settings of the repository that holds " + folder + ". Is git installed?");
        }
        Path file = folder.resolve(".gitattributes");
        List<String> lines =
                Files.exists(file) ? Disk.text(Disk.read(file)).lines().toList() : List.of();
        Disk.write(file, (String.join("\n", Lists.both(lines, Lists.minus(ATTRIBUTES, lines))) + "\n").getBytes(UTF_8));
    }

    /** Git runs it in its own shell on every system. Should Delvekit have been moved, git merges as it would have without it. */
    private static String driver() {
        List<String> path = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(part -> new File(part).getAbsolutePath())
                .toList();
        String application = System.getProperty("jpackage.app-path");
        String program = application != null
                ? application
                : Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return "if [ -x " + quoted(program) + " ] && [ -e " + quoted(path.get(0)) + " ]; then " + quoted(program)
                + (application != null
                        ? ""
                        : " -XX:TieredStopAtLevel=1 -cp " + quoted(String.join(File.pathSeparator, path))
                                + " delvekit.editor.cli.Main")
                + " merge %O %A %B --path %P; else git merge-file %A %O %B; fi";
    }

    private static String quoted(String path) {
        return "'" + path.replace(File.separatorChar, '/').replace("'", "'\\''").replace("%", "%%") + "'";
    }
}
