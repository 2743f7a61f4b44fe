package delvekit.editor.packaging;

import static java.util.Objects.requireNonNull;

import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import delvekit.model.storage.OtherFiles;
import delvekit.runtime.window.GameWindow;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Makes a folder that starts straight into one module, with its own Java and no editor, for the system that this runs on. */
public final class Standalone {
    static final String PACKAGE = "game.zip";

    private static final String JAVA_MODULES = "java.desktop,java.logging,jdk.localedata,jdk.unsupported,jdk.zipfs";
    private static final String OPTIONS =
            "--enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms192m -XX:MaxNewSize=64m";
    private static final String SHELL = """
            #!/bin/sh
            cd "$(dirname "$0")" || exit 1
            case "$(uname -s)" in
              Darwin) system="-XstartOnFirstThread -Djava.awt.headless=true" ;;
              *) case "${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}" in C | POSIX) export LC_ALL=C.UTF-8 ;; esac ;;
            esac
            exec java/bin/java $system %s -cp "lib/*" %s game.zip
            """;
    private static final String BATCH =
            "@echo off\r\ncd /d \"%%~dp0\"\r\nstart \"\" java\\bin\\javaw %s -cp \"lib\\*\" %s game.zip\r\n";

    private Standalone() {}

    /** The file that starts an exported game. */
    public static Path starter(Path folder) {
        return folder.resolve(File.separatorChar == '\\' ? "play.cmd" : "play");
    }

    /** Gives what was left out of it. The folder must be empty or not exist. */
    public static List<String> export(GameModule module, Path location, Path folder) throws IOException {
        List<Path> libraries = libraries();
        Disk.requireEmpty(folder);
        List<String> leftOut = Packer.pack(module, location, Packer.Audience.PLAYERS, folder.resolve(PACKAGE));
        OtherFiles.copyCredits(folder.resolve(PACKAGE), folder.resolve("credits"));
        Path lib = Files.createDirectories(folder.resolve("lib"));
        for (Path jar : libraries) {
            Files.copy(jar, lib.resolve(jar.getFileName()));
        }
        try (InputStream notice = requireNonNull(Standalone.class.getResourceAsStream("/delvekit/NOTICE"))) {
            Files.copy(notice, folder.resolve("NOTICE"));
        }
        writeJava(folder.resolve("java"));
        boolean windows = File.separatorChar == '\\';
        Path start = starter(folder);
        Files.writeString(start, (windows ? BATCH : SHELL).formatted(OPTIONS, GameWindow.class.getName()));
        if (!start.toFile().setExecutable(true, false)) {
            throw new IOException(start + " could not be made executable.");
        }
        return leftOut;
    }

    /** The runtime's jar, those that its manifest names, and this system's natives, which the archive chooses at launch. */
    private static List<Path> libraries() throws IOException {
        Path runtime = jarOf(requireNonNull(GameWindow.class.getResource("GameWindow.class")))
                .orElseThrow(
                        () -> new IOException("A game can be exported only by a Delvekit that has been packaged."));
        List<String> needed;
        try (JarFile jar = new JarFile(runtime.toFile())) {
            needed = List.of(
                    jar.getManifest().getMainAttributes().getValue("Class-Path").split(" "));
        }
        Map<String, Path> found = new TreeMap<>(Map.of("", runtime));
        for (URL manifest : Collections.list(Standalone.class.getClassLoader().getResources(JarFile.MANIFEST_NAME))) {
            jarOf(manifest).ifPresent(jar -> {
                String name = String.valueOf(jar.getFileName());
                if (needed.contains(name) || name.matches("lwjgl.*-natives-.*")) {
                    found.put(name, jar);
                }
            });
        }
        return List.copyOf(found.values());
    }

    private static Optional<Path> jarOf(URL resource) throws IOException {
        return resource.openConnection() instanceof JarURLConnection jar
                ? Optional.of(Path.of(URI.create(jar.getJarFileURL().toString())))
                : Optional.empty();
    }

    /** Cut down to what a game uses, where this Java has the tools for that; otherwise the whole of it. */
    private static void writeJava(Path target) throws IOException {
        Path home = Path.of(System.getProperty("java.home"));
        Optional<ToolProvider> jlink =
                ToolProvider.findFirst("jlink").filter(tool -> Files.isDirectory(home.resolve("jmods")));
        if (jlink.isPresent()) {
            StringWriter said = new StringWriter();
            if (jlink.get()
                            .run(
                                    new PrintWriter(said),
                                    new PrintWriter(said),
                                    "--add-modules",
                                    JAVA_MODULES,
                                    "--no-man-pages",
                                    "--no-header-files",
                                    "--compress=2",
                                    "--output",
                                    target.toString())
                    != 0) {
                throw new IOException("The game's Java could not be made: " + said);
            }
            return;
        }
        try (Stream<Path> files = Files.walk(home, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(home.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }
}
