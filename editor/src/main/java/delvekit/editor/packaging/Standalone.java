package delvekit.editor.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.core.OperatingSystem;
import delvekit.model.module.GameModule;
import delvekit.model.storage.OtherFiles;
import delvekit.runtime.window.GameWindow;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** Makes a folder that starts straight into one module, with no editor. */
public final class Standalone {
    static final String PACKAGE = "game.zip";

    private Standalone() {}

    /** The file that a player opens. */
    public static Path starter(Path folder, Target target) {
        return folder.resolve(
                switch (target.system()) {
                    case WINDOWS -> "play.cmd";
                    case MACOS -> "play.command";
                    case LINUX -> "play";
                });
    }

    public static String advice(Path folder, Target target, Optional<GameJava> java) {
        return "It starts with " + starter(folder, target) + ". Hand out the whole folder. It runs on " + target.label()
                + (java.isPresent()
                        ? ", and needs no Java."
                        : ", where the player has Java " + GameJava.OLDEST + " or newer.");
    }

    /**
     * Gives what was left out of it. The folder must be empty or not exist, and a failure leaves it so.
     *
     * @param java with none, it uses the player's own
     * @param checkpoint run between steps, and may throw to stop the work
     */
    public static List<String> export(
            GameModule module, Path location, Path folder, Target target, Optional<GameJava> java, Runnable checkpoint)
            throws IOException {
        List<Path> libraries = libraries(target);
        Disk.requireEmpty(folder);
        boolean existed = Files.exists(folder);
        try {
            List<String> leftOut =
                    Packer.pack(module, location, Packer.Audience.PLAYERS, folder.resolve(PACKAGE), checkpoint);
            addProgram(folder, target, libraries);
            checkpoint.run();
            if (java.isPresent()) {
                java.get().write(folder.resolve("java"));
            }
            checkpoint.run();
            return leftOut;
        } catch (IOException | RuntimeException failure) {
            // Hidden files were there before.
            for (Path made :
                    Files.exists(folder) ? Lists.without(Disk.children(folder), Disk::isHidden) : List.<Path>of()) {
                PathUtils.delete(made, StandardDeleteOption.OVERRIDE_READ_ONLY);
            }
            if (!existed) {
                Disk.deleteIfEmpty(folder);
            }
            throw failure;
        }
    }

    private static void addProgram(Path folder, Target target, List<Path> libraries) throws IOException {
        OtherFiles.copyCredits(folder.resolve(PACKAGE), folder.resolve("credits"));
        Path lib = Files.createDirectories(folder.resolve("lib"));
        for (Path jar : libraries) {
            Files.copy(jar, lib.resolve(jar.getFileName()));
        }
        Disk.write(folder.resolve("NOTICE"), resource("/delvekit/NOTICE").getBytes(UTF_8));
        if (target.system() == OperatingSystem.WINDOWS) {
            for (String name : List.of("play.cmd", "lib/find-java.cmd")) {
                Disk.write(
                        folder.resolve(name),
                        resource(name.replace("lib/", "")).replace("\n", "\r\n").getBytes(UTF_8));
            }
        } else {
            Disk.write(lib.resolve("find-java.sh"), resource("find-java.sh").getBytes(UTF_8));
            for (Path start : new HashSet<>(List.of(folder.resolve("play"), starter(folder, target)))) {
                Disk.write(start, resource("play").getBytes(UTF_8));
                if (!start.toFile().setExecutable(true, false)) {
                    throw new IOException(start + " could not be made executable.");
                }
            }
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(Standalone.class.getResourceAsStream(name), name)) {
            return Disk.text(in.readAllBytes());
        }
    }

    /** The runtime's jar, those that its manifest names, and the natives for both processors, since a player's Java may be for either. */
    private static List<Path> libraries(Target target) throws IOException {
        if (!(requireNonNull(GameWindow.class.getResource("GameWindow.class")).openConnection()
                instanceof JarURLConnection packaged)) {
            throw new IOException("A game can be exported only by a Delvekit that has been packaged.");
        }
        Path runtime = Path.of(URI.create(packaged.getJarFileURL().toString()));
        List<Path> found = new ArrayList<>(List.of(runtime));
        // The editor may have brought another version of one.
        Set<String> needed = Stream.of(packaged.getManifest()
                        .getMainAttributes()
                        .getValue("Class-Path")
                        .split(" "))
                .map(Standalone::library)
                .collect(Collectors.toSet());
        found.addAll(Lists.where(Disk.children(runtime.resolveSibling("")), jar -> {
            String name = String.valueOf(jar.getFileName());
            return needed.contains(library(name)) && !name.contains("-natives-");
        }));
        for (Target each : Lists.where(Target.ALL, other -> other.system() == target.system())) {
            found.addAll(Lists.where(
                    Disk.children(
                            runtime.resolveSibling("../natives/" + each.id()).normalize()),
                    jar -> String.valueOf(jar.getFileName()).startsWith("lwjgl")));
        }
        return found;
    }

    private static String library(String jar) {
        return jar.replaceFirst("-[0-9].*", "");
    }
}
