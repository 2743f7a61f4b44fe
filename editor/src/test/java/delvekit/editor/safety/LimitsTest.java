package delvekit.editor.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.cli.Main;
import delvekit.editor.document.ModuleTemplates;
import delvekit.model.content.Picture;
import delvekit.model.core.Disk;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.runtime.draw.Rasters;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each limit is met by the real command, in a Java with far too little memory to go past it. */
class LimitsTest {
    @TempDir
    Path top;

    private Path folder;

    @BeforeEach
    void createModule() throws IOException {
        folder = top.resolve("module");
        ModuleWriter.create(folder, ModuleTemplates.from("blank", "Test"));
    }

    private Path put(String file, String text) throws IOException {
        Disk.write(folder.resolve(file), text.getBytes(UTF_8));
        return folder.resolve(file);
    }

    /** It takes no room on the disk. */
    private void hollow(String file, long size) throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(put(file, "").toFile(), "rw")) {
            sparse.setLength(size);
        }
    }

    private static String run(Object... arguments) throws Exception {
        String output = Jvm.output(Jvm.with(
                List.of("-Xmx160m", "-XX:TieredStopAtLevel=1"),
                Main.class,
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new)));
        assertThat(output).doesNotContain("OutOfMemory", "StackOverflow", "Something went wrong");
        return output;
    }

    private static List<String> about(String output, String file) {
        return output.lines().filter(line -> line.startsWith(file)).toList();
    }

    @Test
    void eachFilePastALimitIsNamedWithIt() throws Exception {
        put("maps/wide.json", "{\"width\": 1025}");
        put("maps/long-row.json", "{\"terrain\": {\"0\": \"grass*2000000000\"}}");
        put("notes/deep.json", "{\"name\": " + "[".repeat(100_000));
        put("spells/dice.json", "{\"effects\": [{\"type\": \"damage\", \"amount\": \"1001d6\"}]}");
        put(
                "spells/brackets.json",
                "{\"effects\": [{\"type\": \"damage\", \"amount\": \"" + "(".repeat(100_000) + "\"}]}");
        put("scripts/deep.yarn", "title: Deep\n---\n" + "<<if true>>\n".repeat(20_000) + "===\n");
        hollow("assets/huge.png", Limits.FILE_BYTES + 1);
        byte[] png = Rasters.png(new int[1], 1, 1).bytes();
        ByteBuffer.wrap(png).putInt(16, Limits.PICTURE_SIDE + 1).putInt(20, Limits.PICTURE_SIDE);
        Path wide = Files.write(top.resolve("wide.png"), png);
        String output = run("check", folder);
        Map.of(
                        "maps/wide",
                        "1024",
                        "maps/long-row",
                        "1024",
                        "notes/deep",
                        "64",
                        "spells/dice",
                        "1000",
                        "spells/brackets",
                        "64",
                        "scripts/deep",
                        "64",
                        "assets/huge",
                        "512 MB")
                .forEach((file, limit) -> assertThat(about(output.replace(",", ""), file))
                        .as(file)
                        .anyMatch(line -> line.contains(limit)));
        assertThat(run("import", folder, wide).replace(",", ""))
                .contains("16384")
                .endsWith("exit 1");
    }

    @Test
    void aModuleOfTooManyBytesIsRefusedUnread() throws Exception {
        hollow("assets/0.png", Limits.FILE_BYTES);
        assertThat(run("check", folder))
                .contains("more than half of the memory")
                .endsWith("exit 2");
        for (int i = 1; i <= Limits.MODULE_BYTES / Limits.FILE_BYTES; i++) {
            hollow("assets/" + i + ".png", Limits.FILE_BYTES);
        }
        assertThat(run("check", folder)).contains("limit of 4 GB").endsWith("exit 2");
    }

    private Path zip(Stream<String> names, int megabytesEach) throws IOException {
        Path zip = top.resolve("module.zip");
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            out.setLevel(1);
            out.putNextEntry(new ZipEntry("module.json"));
            out.write("{}".getBytes(UTF_8));
            for (String name : names.toList()) {
                out.putNextEntry(new ZipEntry(name));
                for (int i = 0; i < megabytesEach; i++) {
                    out.write(new byte[1 << 20]);
                }
            }
        }
        return zip;
    }

    @Test
    void aZipIsHeldToWhatItUnpacksTo() throws Exception {
        assertThat(run("check", zip(IntStream.range(0, Limits.MODULE_FILES).mapToObj(i -> "notes/" + i + ".json"), 0)))
                .contains("limit of 100,000 files");
        assertThat(about(run("check", zip(Stream.of("notes/bomb.json"), 300)), "notes/bomb"))
                .anyMatch(line -> line.contains("64 MB"));
    }

    @Test
    void aZipCannotNameAFileOutsideItself() throws Exception {
        assertThat(run("check", zip(Stream.of("../notes/out.json"), 0)))
                .contains("is not a module")
                .endsWith("exit 2");
        assertThat(top.resolve("notes")).doesNotExist();
    }

    @Test
    void aDrawingShowsNothingFromOutside() throws IOException {
        Path red = Files.write(
                top.resolve("red.png"),
                Rasters.png(new int[] {0xffff0000}, 1, 1).bytes());
        String svg =
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><image width='1' height='1' href='%s'/></svg>";
        Function<Object, Integer> shown =
                link -> Rasters.of(new Picture(svg.formatted(link).getBytes(UTF_8)), 4, 4)
                        .getRGB(2, 2);
        assertThat(shown.apply("data:image/png;base64," + Base64.getEncoder().encodeToString(Files.readAllBytes(red))))
                .isEqualTo(0xffff0000);
        assertThat(shown.apply(red.toUri())).isNotEqualTo(0xffff0000);
    }

    @Test
    void aScriptThatNeverSpeaksIsStopped() throws Exception {
        Path script = put(
                "scripts/spin.yarn",
                "title: Start\n---\n<<declare $n = 0>>\n<<set $n += 1>>\n<<if $n > 0>>\n<<jump Start>>\n<<endif>>\n===\n");
        assertThat(run("talk", script).replace(",", "")).contains("100000");
    }

    @Test
    void aFewLinesThatStandForMillionsOfSquaresAreWeighedAsThat() throws Exception {
        String rows = IntStream.range(0, Limits.MAP_SIDE)
                .mapToObj(y -> "\"" + y + "\": \"grass*1024\"")
                .collect(joining(","));
        for (int i = 0; i < 40; i++) {
            put("maps/" + i + ".json", "{\"terrain\": {" + rows + "}}");
        }

        assertThat(run("check", folder))
                .contains("more than half of the memory")
                .endsWith("exit 2");
    }

    @Test
    void aLongChainOfTraitsWorksAndAVastReachIsNamed() throws Exception {
        int last = 3000;
        for (int i = 0; i < last; i++) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("traits")).resolve("t" + i + ".json"),
                    "{\"name\": \"T\", \"rules\": [{\"type\": \"grants-trait\", \"trait\": \"t" + (i + 1) + "\"}]}");
        }
        put(
                "traits/t" + last + ".json",
                "{\"name\": \"T\", \"rules\": [{\"type\": \"modifier\", \"stat\": \"reach\", \"amount\": \"1000000\"}]}");
        GameModule module = ModuleReader.open(folder);

        assertThat(DerivedStats.reach(new CreatureSheet(
                                module,
                                module.find(Kind.CREATURE, "ogre").orElseThrow().withTraits(List.of(Ref.to("t0"))))
                        .atRest()))
                .isEqualTo(Limits.REACH);
        assertThat(about(run("check", folder), "traits/"))
                .singleElement()
                .asString()
                .contains("limit of 300");
    }
}
