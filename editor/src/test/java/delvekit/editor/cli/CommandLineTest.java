package delvekit.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import delvekit.editor.cli.Console.Result;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Disk;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.engine.Engine;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Json;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.model.text.HudLabel;
import delvekit.model.translation.Phrasebook;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {

    @TempDir
    Path folder;

    private Result run(String line) {
        return Console.run(Arrays.stream(line.split(" "))
                .map(word -> word.replace("MODULE", folder.toString()))
                .toArray());
    }

    @BeforeEach
    void createModule() {
        assertThat(run("new MODULE").status()).isZero();
    }

    @Test
    void aNewModuleIsSoundCanonicalAndPlayable() throws IOException {
        assertThat(run("check MODULE")).isEqualTo(new Result(0, "No problems." + System.lineSeparator(), ""));
        assertThat(run("format MODULE").out()).contains("0 files rewritten");
        assertThat(Engine.start(ModuleReader.open(folder), 1).notices()).isEmpty();
    }

    @Test
    void checkGivesFileLineAndCause() throws IOException {
        Disk.write(folder.resolve("feats/odd.json"), "{\"name\": \"Odd\",\n\"rulez\": []}".getBytes(UTF_8));
        Result result = run("check MODULE --json");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.json()).isEqualTo(Json.parse("""
                {"problems": [{"severity": "error", "file": "feats/odd.json", "line": 2, "column": 1,
                  "message": "There is no field \\"rulez\\" here. Did you mean \\"rules\\"?"}]}"""));
    }

    @Test
    void listIncludesInheritedEntries() {
        assertThat(run("list MODULE spell --json").json().getAsJsonArray())
                .map(JsonElement::getAsJsonObject)
                .anyMatch(each -> each.get("id").getAsString().equals("fireball")
                        && each.get("name").getAsString().equals("Fireball")
                        && !each.get("own").getAsBoolean());
    }

    @Test
    void showDerivesAnOgresPublishedNumbers() {
        JsonObject derived = run("show MODULE creature ogre --json")
                .json()
                .getAsJsonObject()
                .getAsJsonObject("summary")
                .getAsJsonObject("derived");
        assertThat(Stream.of(
                                "hitPoints",
                                "initiative",
                                "armorClass",
                                "touch",
                                "flatFooted",
                                "baseAttack",
                                "grapple",
                                "fortitude",
                                "reflex",
                                "will")
                        .map(key -> derived.get(key).getAsInt()))
                .containsExactly(29, -1, 16, 8, 16, 3, 12, 6, 0, 1);
    }

    @Test
    void importAddsWhatItCanUnderFreeIdsAndNamesWhatItCannot() throws IOException {
        Files.writeString(
                folder.resolve("a.txt"),
                "Ogre\nLarge Giant\nHit Dice: 2d8 (10 hp)\nAbilities: Str 10, Dex 10, Con 10, Int 10, Wis 10, Cha 10\nSpecial Attacks: Sulk");
        Files.writeString(folder.resolve("b.txt"), "Eggs, milk");
        Result result = run("import MODULE MODULE/b.txt MODULE/a.txt MODULE/none.txt --json");
        JsonObject ogre = result.json()
                .getAsJsonObject()
                .getAsJsonArray("imported")
                .get(0)
                .getAsJsonObject();
        assertThat(result.status()).isEqualTo(1);
        assertThat(ogre.get("id").getAsString()).isEqualTo("ogre-2");
        assertThat(ogre.get("warnings").toString()).contains("Sulk");
        assertThat(ogre.getAsJsonObject("summary")
                        .getAsJsonObject("derived")
                        .get("hitPoints")
                        .getAsInt())
                .isEqualTo(9);
        assertThat(ogre.getAsJsonObject("summary").get("adjustments"))
                .isEqualTo(Json.parse("[{\"stat\": \"hitPoints\", \"amount\": 1}]"));
        assertThat(result.json().getAsJsonObject().get("failed").toString())
                .contains("not a stat block", "no such file");
        assertThat(run("check MODULE").status()).isZero();
    }

    @Test
    void renderDrawsEachSquareWhereItBelongs() throws IOException {
        Disk.write(
                folder.resolve("maps/strip.json"),
                "{\"width\": 6, \"height\": 6, \"base\": \"grass\", \"terrain\": {\"0\": \"deep-water*2\", \"1\": \"deep-water*2\"}}"
                        .getBytes(UTF_8));
        assertThat(run("render MODULE map strip -o MODULE/strip.png --cell 20 --plain")
                        .status())
                .isZero();
        BufferedImage picture = ImageIO.read(folder.resolve("strip.png").toFile());
        Rgb water = new Rgb(picture.getRGB(10, 10) & 0xffffff);
        Rgb grass = new Rgb(picture.getRGB(10, 110) & 0xffffff);
        assertThat(picture.getWidth()).isEqualTo(120);
        assertThat(water.blue()).isGreaterThan(water.green());
        assertThat(grass.green()).isGreaterThan(grass.blue());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "list MODULE creatures|Did you mean \"creature\"?",
                "show MODULE spell firebal|Did you mean \"fireball\"?",
                "check MODULE/nowhere|no such file",
                "check MODULE/maps|has no module.json",
                "new MODULE|is not empty",
                "check|Missing required"
            })
    void aWrongCallSaysWhyWithNoStackTrace(String line, String cause) {
        Result result = run(line);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause).doesNotContain("\tat ");
    }

    @Test
    void helpAndVersionWork() {
        assertThat(run("--help").out()).contains("edit", "play", "render");
        assertThat(run("check --help").out()).contains("--json");
        assertThat(run("--version").out()).startsWith("Delvekit ");
    }

    @Test
    void talkHoldsAScriptToAPlanAndNamesWhatIsWrong() throws IOException {
        Files.writeString(
                folder.resolve("a.yarn"),
                "\uFEFFtitle: Start\r\n---\r\n<<wave {1 + 1}>>\r\n<<if not is_raining()>>\r\nDry.\r\n<<endif>>\r\n===\r\n");
        Files.writeString(folder.resolve("good.testplan"), "command: `wave 2`\nline: `Dry.`\nstop");
        Files.writeString(folder.resolve("bad.testplan"), "command: `wave 2`\nline: `Wet.`");
        Files.writeString(folder.resolve("b.yarn"), "title: Other\n---\n<<set $n = 1>>\n  <<set $n = true>>\n===");
        assertThat(run("talk MODULE/a.yarn --check").status()).isZero();
        assertThat(run("talk MODULE/a.yarn --plan MODULE/good.testplan").status())
                .isZero();
        assertThat(run("talk MODULE/a.yarn --plan MODULE/bad.testplan"))
                .matches(result ->
                        result.status() == 1 && result.err().contains("bad.testplan:2: Expected line `Wet.`"));
        assertThat(run("talk MODULE/a.yarn MODULE/b.yarn --check"))
                .matches(result ->
                        result.status() == 1 && result.err().contains("b.yarn:4:9: error: $n must be a number"));
        assertThat(run("talk MODULE/a.yarn").err()).contains("There is no function \"is_raining\"");
        assertThat(run("talk MODULE/none.yarn").status()).isEqualTo(2);
    }

    @Test
    void theTerminalAsksAgainForAnOptionThatIsNotThere() {
        StringWriter out = new StringWriter();
        Program program = new Program(Map.of(
                "a",
                new Script(
                        "title: A\n---\nHi.\n-> No <<if false>>\n-> Yes\n    <<wave>>\n    You have {gold()}.\n===")));
        assertThat(new TextConversation(
                                program,
                                new BufferedReader(new StringReader("1\n2\n12\n")),
                                new PrintWriter(out),
                                new PrintWriter(out))
                        .play("A"))
                .isTrue();
        assertThat(out.toString())
                .containsSubsequence(
                        "Hi.", "1. No (not available)", "Type the number", "<<wave>>", "gold()? ", "You have 12.");
    }

    @Test
    void stringsGoToASheetAndComeBack() throws IOException {
        assertThat(run("strings export MODULE el -o MODULE/el.csv").status()).isZero();
        Files.writeString(
                folder.resolve("el.csv"),
                Files.readString(folder.resolve("el.csv")).replace("\"End turn\",\"\"", "\"End turn\",\"Τέλος\""));
        assertThat(run("strings import MODULE el MODULE/el.csv").out()).startsWith("Took 1 translation.");
        assertThat(HudLabel.END_TURN.in(
                        Phrasebook.of(ModuleReader.open(folder), Ref.to("el")).language()))
                .isEqualTo("Τέλος");
        assertThat(run("strings export MODULE ../x -o MODULE/x.csv").status()).isEqualTo(2);
    }

    @Test
    void aScriptImportedTwiceStandsBesideItself() throws IOException {
        Files.writeString(folder.resolve("a.yarn"), "title: Fresh\n---\nHello. #line:a\n<<jump Fresh>>\n===\n");
        assertThat(run("import MODULE MODULE/a.yarn MODULE/a.yarn").status()).isZero();
        assertThat(run("check MODULE").status()).isZero();
        assertThat(ModuleReader.open(folder).program().titles()).contains("Fresh", "Fresh_2");
    }

    @Test
    void simulateNeedsAnEncounterOnAMap() throws IOException {
        Files.createDirectories(folder.resolve("encounters"));
        Files.writeString(folder.resolve("encounters/empty.json"), "{\"name\": \"Empty\"}");
        assertThat(run("simulate MODULE empty"))
                .matches(result -> result.status() == 1 && result.err().contains("No creature of Empty is on a map"));
        assertThat(run("simulate MODULE empty --runs 0").status()).isEqualTo(2);
        JsonObject report = run("simulate ../sample-modules/arena the-witness --runs 5 --json")
                .json()
                .getAsJsonObject();
        assertThat(report.keySet()).contains("partyWins", "draws", "meanRounds", "seconds");
        assertThat(report.get("runs").getAsInt()).isEqualTo(5);
    }

    @Test
    void balanceSavesItsFirstProposal() throws IOException {
        String fight = ModuleReader.open(folder).ids(Kind.ENCOUNTER).iterator().next();
        // One hero makes for short fights.
        GameModule whole = ModuleReader.open(folder);
        ModuleWriter.save(
                folder,
                whole.own(),
                whole.withManifest(
                                settings -> settings.withParty(settings.party().subList(0, 1)))
                        .own());
        Map<Ref<GameMap>, GameMap> before = ModuleReader.open(folder).all(Kind.MAP);
        assertThat(run("balance MODULE " + fight + " --wins 101").status()).isEqualTo(2);
        JsonObject report = run("balance MODULE " + fight + " --wins 50 --apply --json")
                .json()
                .getAsJsonObject();
        JsonObject first = report.getAsJsonArray("proposals").get(0).getAsJsonObject();
        assertThat(Math.abs(report.get("before").getAsDouble() - 50)).isGreaterThan(10);
        assertThat(first.get("wins").getAsDouble()).isBetween(40.0, 60.0);
        assertThat(first.getAsJsonArray("changes")).isNotEmpty();
        assertThat(ModuleReader.open(folder).all(Kind.MAP)).isNotEqualTo(before);
    }

    @Test
    void exploreWritesAWayThatReplayRunsUntilAnEditBreaksIt() throws IOException {
        Result found = run("explore MODULE -o MODULE/tests/way.json --json");
        assertThat(found.json().getAsJsonObject().get("verdict").getAsString()).isEqualTo("finishable");
        assertThat(run("replay MODULE way --json")
                        .json()
                        .getAsJsonObject()
                        .get("finished")
                        .getAsBoolean())
                .isTrue();

        try (Stream<Path> scripts = Files.list(folder.resolve("scripts"))) {
            for (Path script : scripts.toList()) {
                Files.writeString(script, Files.readString(script).replaceAll("<<end_game.*>>", ""));
            }
        }
        assertThat(run("replay MODULE"))
                .matches(result -> result.status() == 1 && result.err().contains("tests/way.json:"));
        assertThat(run("explore MODULE"))
                .matches(result -> result.status() == 1 && result.out().contains("No script ends the game"));
    }

    @Test
    void aPackageIsTheSameWhateverTheFilesDatesAndLayoutAndCanBeExtended(@TempDir Path out) throws IOException {
        run("pack MODULE -o " + out.resolve("a.zip"));
        Path manifest = folder.resolve("module.json");
        Files.writeString(manifest, Files.readString(manifest).replace("\n", "\r\n\t"));
        Files.writeString(folder.resolve("private.txt"), "Not for players");
        run("pack MODULE -o " + out.resolve("b.zip"));

        assertThat(out.resolve("b.zip")).hasSameBinaryContentAs(out.resolve("a.zip"));
        assertThat(run("new " + out.resolve("more") + " --extend " + out.resolve("a.zip"))
                        .status())
                .isZero();
        assertThat(run("check " + out.resolve("more")).out()).startsWith("No problems");
        assertThat(run("list " + out.resolve("more") + " map").out())
                .isNotBlank()
                .isEqualTo(run("list MODULE map").out());
    }

    @Test
    void aModuleWithErrorsIsNotPacked() throws IOException {
        Disk.write(folder.resolve("feats/odd.json"), "{".getBytes(UTF_8));

        assertThat(run("pack MODULE -o MODULE/a.zip"))
                .matches(result -> result.status() == 1 && result.err().contains("feats/odd.json:1"));
        assertThat(folder.resolve("a.zip")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"blank", "dungeon", "wilderness"})
    void aTemplateIsSoundAndPlayable(String template, @TempDir Path out) throws IOException {
        run("new " + out + " --template " + template);

        assertThat(run("check " + out).out()).startsWith("No problems");
        assertThat(Engine.start(ModuleReader.open(out), 1).notices()).isEmpty();
    }
}
