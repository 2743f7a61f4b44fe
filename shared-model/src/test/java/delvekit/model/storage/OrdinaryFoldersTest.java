package delvekit.model.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.check.Checker;
import delvekit.model.core.Disk;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Zips as other programs write them, and folders that hold more than a module. */
class OrdinaryFoldersTest {
    @TempDir
    Path top;

    private Path zip(Charset names, String... files) throws IOException {
        Path zip = top.resolve("module.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), names)) {
            for (String file : files) {
                out.putNextEntry(new ZipEntry(file));
                out.write("{\"name\": \"It\"}".getBytes(UTF_8));
            }
        }
        return zip;
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, m/module.json m/notes/café.json README.txt Thumbs.db __MACOSX/m/._module.json",
        "UTF-8, m\\module.json m\\notes\\café.json m\\notes\\",
        "UTF-8, ./module.json ./notes/café.json",
        "UTF-8, downloads/v2/m/module.json downloads/v2/m/notes/café.json downloads/read-me.txt",
        "IBM437, module.json notes/café.json",
        "ISO-8859-1, module.json notes/cafÃ©.json"
    })
    void aZipReadsTheSameHoweverItWasMade(String names, String files) throws IOException {
        GameModule module = ModuleReader.open(zip(Charset.forName(names), files.split(" ")));

        assertThat(module.own().all()).extracting(Entry::file).containsExactly("module.json", "notes/café.json");
        assertThat(Checker.check(module)).isEmpty();
    }

    @Test
    void aZipOfTwoModulesNamesThem() {
        assertThatThrownBy(() -> ModuleReader.open(zip(UTF_8, "a/module.json", "b/module.json")))
                .hasMessageContaining("several modules: a, b");
    }

    private Path cluttered() throws IOException {
        Path folder = top.resolve("m");
        ModuleWriter.create(folder, ModuleReader.empty("Test"));
        for (String file : List.of(
                "LICENSE",
                ".gitattributes",
                "libraries/README.md",
                "game/java/conf/a.json",
                "creatures/my ogre.json.txt")) {
            Disk.write(folder.resolve(file), file.getBytes(UTF_8));
        }
        Files.createSymbolicLink(folder.resolve("README.md"), Files.writeString(top.resolve("outside.md"), "Outside"));
        Files.createSymbolicLink(folder.resolve("game/java/legal"), top);
        return folder;
    }

    @Test
    void filesThatAreNoPartOfTheModuleDoNotCount() throws IOException {
        Path folder = cluttered();
        try (RandomAccessFile hollow = new RandomAccessFile(
                Files.createDirectories(folder.resolve("assets"))
                        .resolve("art.psd")
                        .toFile(),
                "rw")) {
            hollow.setLength(Limits.MODULE_BYTES + 1);
        }

        assertThat(Checker.check(ModuleReader.open(folder))).isEmpty();
    }

    @Test
    void aCopyKeepsEveryFile() throws IOException {
        Path folder = cluttered();
        Files.copy(zip(UTF_8, "module.json"), folder.resolve("libraries/parent.zip"));
        Disk.write(folder.resolve("notes/gone.json"), "{}".getBytes(UTF_8));
        GameModule module = ModuleReader.open(folder);

        ModuleWriter.copy(folder, module.own(), top.resolve("copy"), module.without(Kind.NOTE, "gone"));

        assertThat(OtherFiles.all(DiskFile.at(top.resolve("copy")), "").keySet())
                .containsExactlyElementsOf(Lists.minus(
                        List.copyOf(OtherFiles.all(DiskFile.at(folder), "").keySet()), List.of("notes/gone.json")));
        assertThat(top.resolve("copy/README.md")).isSymbolicLink();
    }

    @ParameterizedTest
    @CsvSource({
        "notes/con.json, device",
        "assets/what?.svg, with ?",
        "assets/aux/a.svg, device",
        "notes/KEY.json, same file",
        "assets/a./b.svg, full stop"
    })
    void aNameThatAnotherSystemCannotHoldIsAnError(String file, String cause) throws IOException {
        assertThat(Checker.check(ModuleReader.open(zip(UTF_8, "module.json", "notes/key.json", file))))
                .singleElement()
                .matches(problem -> problem.isError() && problem.message().contains(cause));
    }
}
