package delvekit.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.safekeeping.Backups;
import delvekit.editor.safekeeping.Conflict;
import delvekit.editor.safekeeping.GitRepository;
import delvekit.editor.safekeeping.Snapshot;
import delvekit.editor.safety.Jvm;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.save.WorkingCopy;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that write: none may cost an author work, or hand out what is private. */
class LosingNothingTest {
    private static final Path THINGS = Path.of("src/test/resources/delvekit/cases/merge-things");

    @TempDir
    Path top;

    private Path module;

    @BeforeEach
    void createModule() {
        module = top.resolve("m");
        assertThat(Console.run("new", module).status()).isZero();
    }

    private Path put(String file, String text) throws IOException {
        Disk.write(module.resolve(file), text.getBytes(UTF_8));
        return module.resolve(file);
    }

    private Console.Result write(String command, Path file, String... more) throws IOException {
        String map = ModuleReader.open(module).manifest().startMap().id();
        return Console.run(Stream.of(command.split(" "), new Object[] {"-o", file}, more)
                .flatMap(Arrays::stream)
                .map(word -> word.equals("M") ? module : word.equals("MAP") ? map : word)
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"pack M", "render M map MAP --cell 4", "explore M", "strings export M de"})
    void anOutputReplacesOnlyAnEarlierOne(String command) throws IOException {
        Path diary = Files.writeString(top.resolve("diary.txt"), "Dear diary");
        Path own = module.resolve("scripts/guard.yarn");
        String script = Files.readString(own);

        assertThat(write(command, top.resolve("out")).status()).isZero();
        assertThat(write(command, top.resolve("out")).status()).isZero();
        assertThat(write(command, diary).status()).isEqualTo(2);
        assertThat(write(
                                command,
                                Files.createSymbolicLink(top.resolve("link"), module)
                                        .resolve("scripts/guard.yarn"))
                        .err())
                .contains("a file of the module");
        assertThat(diary).hasContent("Dear diary");
        assertThat(own).hasContent(script);
        assertThat(write(command, diary, "--force").status()).isZero();
    }

    @Test
    void aFilledInSheetIsKeptUntilItIsImportedAndTheImportIsBackedUp() throws IOException {
        Path sheet = top.resolve("de.csv");
        write("strings export M de", sheet);
        Files.writeString(sheet, Files.readString(sheet).replace("\"End turn\",\"\"", "\"End turn\",\"Zug beenden\""));

        assertThat(write("strings export M de", sheet).err()).contains("1 translation that the module lacks");
        assertThat(Console.run("strings", "import", module, "de", sheet).out()).startsWith("Took 1 translation.");
        assertThat(write("strings export M de", sheet).status()).isZero();
        assertThat(new Backups(WorkingCopy.of(module, ModuleReader.open(module))).list(damaged -> {}))
                .extracting(Snapshot::note)
                .containsExactly("Saved translations/de.json", "As it was found");
    }

    private Map<String, String> packed(String... more) throws IOException {
        Console.Result result = write("pack M", top.resolve("m.zip"), more);
        assertThat(result.status()).as(result.err()).isZero();
        Map<String, String> files = new HashMap<>(Map.of("told", result.out()));
        try (ZipFile zip = new ZipFile(top.resolve("m.zip").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    @Test
    void aPackageHoldsWhatPlayNeedsWithItsCreditsAndSaysWhatItLeftOut() throws IOException {
        List<String> secret = List.of(
                "notes/plot.json", "items/draft.json", "scripts/sequel.yarn", "creatures/my ogre.json", "todo.txt");
        put("notes/plot.json", "{\"name\": \"Plot\", \"text\": \"SECRET\"}");
        put("items/draft.json", "{\"name\": \"SECRET sword\"}");
        put("scripts/sequel.yarn", "title: Sequel\n---\nSECRET line. #line:sq\n===\n");
        put("creatures/my ogre.json", "{}");
        put("todo.txt", "SECRET");
        put("LICENSE", "Free");
        put("assets/CREDITS.md", "Art");
        put("items/prize.json", "{\"name\": \"Prize\"}");
        put(
                "scripts/opening.yarn",
                "title: Opening\n---\n// SECRET\n-> A <<if $rich>> // SECRET\n// SECRET\n-> B\n<<give_item prize>>\n===\n");
        put("scripts/variables.yarn", "title: Variables\n---\n<<declare $rich = true>>\n===\n");
        put(
                "translations/de.json",
                "{\"name\": \"Deutsch\", \"phrases\": [{\"key\": \"line/sq\", \"source\": \"SECRET line.\", \"text\": \"GEHEIM\"}]}");
        put("module.json", Schema.write(ModuleReader.open(module).manifest().withOpening(Ref.to("Opening"))));

        Map<String, String> files = packed();

        assertThat(files.remove("told")).contains(secret);
        assertThat(files)
                .containsKeys("LICENSE", "assets/CREDITS.md", "items/prize.json", "scripts/variables.yarn")
                .doesNotContainKeys(secret.toArray(String[]::new));
        assertThat(files.values()).noneMatch(text -> text.contains("SECRET"));
        assertThat(files.get("scripts/opening.yarn")).contains("-> A <<if $rich>>\n-> B\n");
        assertThat(Console.run("check", top.resolve("m.zip")).status()).isZero();
        assertThat(packed("--source")).containsKeys(secret.toArray(String[]::new));
    }

    @Test
    void theLicenceOfAModuleGoesWithWhateverExtendsIt() throws IOException {
        put("LICENSE.txt", "Free");
        packed();
        Console.run("new", top.resolve("child"), "--extend", top.resolve("m.zip"));
        module = top.resolve("child");

        assertThat(packed().keySet()).anyMatch(file -> file.matches("libraries/[^/]+/LICENSE.txt"));
    }

    @Test
    void theCampaignPlaysTheSameFromItsPackage() throws IOException {
        module = Path.of("../sample-modules/cinder-bridge");
        packed();

        assertThat(Console.run("replay", top.resolve("m.zip"), module.resolve("tests/the-whole-campaign.json"))
                        .out())
                .contains("to victory");
    }

    @Test
    void twoAdditionsAtOnePlaceInAListMerge() throws IOException {
        Path ours = Files.copy(THINGS.resolve("ours.json"), top.resolve("ours.json"));

        assertThat(Console.run("merge", THINGS.resolve("base.json"), ours, THINGS.resolve("theirs.json"))
                        .status())
                .isZero();
        assertThat(ours)
                .content()
                .contains("\"6,0\", \"prop\": \"altar\"", "\"1,13\", \"prop\": \"barrel\"")
                .hasLineCount(Files.readAllLines(THINGS.resolve("base.json")).size() + 2);
    }

    private String git(String line) throws Exception {
        return Jvm.output(new ProcessBuilder(Lists.both(
                        List.of("git", "-c", "user.name=a", "-c", "user.email=a@example.org"),
                        List.of(line.split(" "))))
                .directory(module.toFile()));
    }

    private void diverge() throws Exception {
        git("init -q -b main");
        for (String version : List.of("base", "theirs", "ours")) {
            put("maps/yard.json", Files.readString(THINGS.resolve(version + ".json")));
            git("add -A");
            git("commit -qm " + version);
            git(version.equals("base") ? "checkout -qb theirs" : "checkout -q main");
        }
    }

    @Test
    void gitMergesWithTheDriverOnceItIsSetUp() throws Exception {
        diverge();
        assertThat(git("merge theirs")).contains("CONFLICT");
        Conflict conflict = Conflict.in(
                        module,
                        ModuleReader.open(module).entry(Kind.MAP, "yard").orElseThrow())
                .orElseThrow();
        assertThat(conflict.needsNobody()).isTrue();
        git("merge --abort");

        assertThat(Console.run("merge", "--set-up", module).status()).isZero();

        assertThat(GitRepository.around(module).orElseThrow().isSetUp()).isTrue();
        assertThat(git("merge --no-edit theirs")).endsWith("exit 0");
        assertThat(module.resolve("maps/yard.json"))
                .hasBinaryContent(conflict.versions()
                        .merge(place -> false)
                        .entry()
                        .orElseThrow()
                        .bytes());
    }
}
