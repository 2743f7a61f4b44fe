package delvekit.editor.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.core.Disk;
import delvekit.model.core.OperatingSystem;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameJavaTest {
    private static final Target MAC = new Target(OperatingSystem.MACOS, true);

    @TempDir
    Path folder;

    private void jdk(String system, String processor, String version) throws IOException {
        Disk.write(folder.resolve("jdk/Contents/Home/bin/java"), new byte[] {1});
        Disk.write(
                folder.resolve("jdk/Contents/Home/release"),
                "JAVA_VERSION=\"%s\"\r\nOS_NAME=\"%s\"\r\nOS_ARCH=\"%s\"\r\n"
                        .formatted(version, system, processor)
                        .getBytes(UTF_8));
    }

    @Test
    void aJdkThatCannotBeCutDownIsCopied() throws IOException {
        jdk("Darwin", "aarch64", "25");
        GameJava.in(folder.resolve("jdk"), MAC).write(folder.resolve("java"));
        assertThat(folder.resolve("java/bin/java")).hasBinaryContent(new byte[] {1});
    }

    @ParameterizedTest
    @CsvSource({
        "Darwin,x86_64,21.0.1,for macOS on Intel",
        "Linux,aarch64,21,for Linux on Arm",
        "Darwin,aarch64,1.8.0_402,older than Java 17"
    })
    void oneThatWouldNotRunTheGameIsRefused(String system, String processor, String version, String why)
            throws IOException {
        jdk(system, processor, version);
        assertThatThrownBy(() -> GameJava.in(folder.resolve("jdk"), MAC)).hasMessageContaining(why);
    }
}
