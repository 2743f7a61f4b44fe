package delvekit.editor.packaging;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.Properties;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The Java that goes with an exported game. */
public record GameJava(Path home) {
    static final int OLDEST = 17;
    private static final String MODULES = "java.desktop,java.logging,jdk.localedata,jdk.unsupported,jdk.zipfs";

    /** The one that runs this program, where that suits the target. */
    public static Optional<GameJava> own(Target target) {
        return Optional.of(new GameJava(Path.of(System.getProperty("java.home"))))
                .filter(unused -> target.equals(Target.HERE));
    }

    /** Throws {@link BadInput} unless the folder is an unpacked JDK for the target. */
    public static GameJava in(Path folder, Target target) throws IOException {
        Path home = Files.isDirectory(folder.resolve("Contents/Home")) ? folder.resolve("Contents/Home") : folder;
        if (!Files.exists(home.resolve("release")) || !Files.isDirectory(home.resolve("bin"))) {
            throw new BadInput(
                    folder
                            + " is not a JDK. Unpack one, and choose the folder that holds bin, lib and a file called release.");
        }
        GameJava java = new GameJava(home);
        Properties notes = java.notes();
        // Not every maker notes the system, but only Windows has this file.
        String system = Files.exists(home.resolve("bin/java.exe")) ? "Windows" : notes.getProperty("OS_NAME", "Linux");
        Target made = Target.of(system, notes.getProperty("OS_ARCH", target.arm() ? "aarch64" : ""));
        if (!made.equals(target)) {
            throw new BadInput(
                    folder + " is a JDK for " + made.label() + ", and the game is for " + target.label() + ".");
        }
        if (java.version() < OLDEST) {
            throw new BadInput(folder + " is older than Java " + OLDEST + ", which a game needs.");
        }
        return java;
    }

    private Properties notes() throws IOException {
        Properties notes = new Properties();
        notes.load(new StringReader(
                Disk.text(Disk.read(home.resolve("release"))).replace("\"", "").replace('\\', '/')));
        return notes;
    }

    private int version() throws IOException {
        return Integer.parseInt(0 + notes().getProperty("JAVA_VERSION", "").replaceFirst("(?s)^(\\d{0,3}).*", "$1"));
    }

    /** Cut down to what a game uses, where this Java has the tools for that; otherwise the whole of it. */
    void write(Path target) throws IOException {
        Optional<ToolProvider> jlink = ToolProvider.findFirst("jlink");
        if (jlink.isPresent()
                && Files.isDirectory(home.resolve("jmods"))
                && version() == Runtime.version().feature()) {
            StringWriter said = new StringWriter();
            PrintWriter out = new PrintWriter(said);
            if (jlink.get()
                            .run(
                                    out,
                                    out,
                                    "--module-path",
                                    home.resolve("jmods").toString(),
                                    "--add-modules",
                                    MODULES,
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
            for (Path file : files.filter(each ->
                            Disk.isFile(each) && !each.startsWith(home.resolve("jmods")) && !each.endsWith("src.zip"))
                    .toList()) {
                Path copy = target.resolve(home.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }
}
