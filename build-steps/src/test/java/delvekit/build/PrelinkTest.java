package delvekit.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Java's own linking is the reference. */
class PrelinkTest {
    @TempDir
    Path folder;

    @Test
    void linkedClassesGiveTheSameAnswers() throws Exception {
        Path compiled =
                Path.of(Specimens.class.getResource("Specimens.class").toURI()).getParent();
        Path copy = Files.createDirectories(folder.resolve("delvekit/build"));
        for (Path file : files(compiled)) {
            if (file.getFileName().toString().startsWith("Specimens")) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        Prelink.main(new String[] {folder.toString()});
        List<Path> once = files(copy);
        Prelink.main(new String[] {folder.toString()});

        assertThat(files(copy)).isEqualTo(once).contains(copy.resolve("Specimens$$Lambda0.class"));
        assertThat(Files.readString(copy.resolve("Specimens.class"), StandardCharsets.ISO_8859_1))
                .doesNotContain("lambda$call$");
        try (URLClassLoader linked =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            Callable<?> specimens = (Callable<?>)
                    linked.loadClass(Specimens.class.getName()).getConstructor().newInstance();
            assertThat(specimens.call()).isEqualTo(new Specimens().call());
        }
    }

    private static List<Path> files(Path folder) throws Exception {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
