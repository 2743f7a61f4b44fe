package delvekit.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Disk;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.script.TaggedText;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Text;
import delvekit.runtime.window.MapPicture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as authors really have them, through the command line. */
class OrdinaryFilesTest {
    private static final Path CASES = Path.of("src/test/resources/delvekit/cases");

    @TempDir
    Path top;

    private Path module;

    @BeforeEach
    void createModule() {
        module = top.resolve("m");
        assertThat(Console.run("new", module).status()).isZero();
    }

    private List<JsonObject> imported(String... files) {
        Console.Result result = Console.run(Stream.concat(
                        Stream.of("import", module, "--json"),
                        Stream.of(files).map(file -> file.startsWith("--") ? file : CASES.resolve(file)))
                .toArray());
        assertThat(result.status()).as(result.out()).isZero();
        return result.json().getAsJsonObject().getAsJsonArray("imported").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private <T> T stored(Kind<T> kind, String id) throws IOException {
        return ModuleReader.open(module).find(kind, id).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "block-bonus-first/ridge-stoat.txt|Ridge Stoat|22 15|Bite +5 (1d6+2) and Claw +0/+0 (1d4+1)",
                "block-damage-row/thorn-cat.txt|Thorn Cat|22 15|Claw +5/+5 (1d4+2) and Bite +0 (1d8+1)",
                "block-later-layouts/ferry-thug.txt|Dorran Pike|19 15|Longsword +4 (1d8+2/19–20)",
                "block-later-layouts/silt-creeper.txt|Silt Creeper|22 15|Bite +5 (1d6+3)",
                "block-wrong-name/moor-hound.md|Moor Hound|22 15|Bite +5 (1d6+3)"
            })
    void aStatBlockGivesWhatItPrints(String file, String name, String numbers, String attacks) throws IOException {
        Creature creature =
                stored(Kind.CREATURE, imported(file).get(0).get("id").getAsString());
        CreatureSheet sheet = new CreatureSheet(ModuleReader.open(module), creature);

        assertThat(creature.name()).isEqualTo(name);
        assertThat(sheet.hitPoints().total() + " "
                        + StatBlock.figure(sheet, PublishedStat.ARMOR_CLASS).total())
                .isEqualTo(numbers);
        assertThat(Text.english(StatBlock.fullAttacks(sheet)).get(0)).isEqualTo(attacks);
    }

    @Test
    void textFromAPdfIsMended() throws IOException {
        assertThat(imported("block-pdf-breaks/flint-jackal.txt").get(0).getAsJsonArray("warnings"))
                .isEmpty();

        Creature jackal = stored(Kind.CREATURE, "flint-jackal");
        assertThat(List.of(jackal.body().fly(), jackal.naturalArmor())).containsExactly(50, 3);
        assertThat(Text.english(StatBlock.defences(new CreatureSheet(ModuleReader.open(module), jackal))))
                .containsExactly("damage reduction 5/magic");
    }

    @Test
    void aPhotographedMapStandsUpright() throws IOException {
        imported("jpeg-exif/cellar-6x4.jpg");
        GameMap map = stored(Kind.MAP, "cellar-6x4");

        assertThat(List.of(map.width(), map.height())).containsExactly(6, 4);
        Rgb corner =
                new Rgb(MapPicture.of(ModuleReader.open(module), map, 16, true).getRGB(3, 3) & 0xffffff);
        assertThat(corner.red()).isGreaterThan(2 * corner.green());
    }

    @Test
    void aJpegUnderAnyEndingIsAPictureAndAFormatThatIsNotReadIsNamed() throws IOException {
        assertThat(imported("unknown-file-message/courtyard.jfif")
                        .get(0)
                        .get("kind")
                        .getAsString())
                .isEqualTo("map");
        assertThat(Console.run("import", module, Files.write(top.resolve("a.mp3"), new byte[] {-1, -5}))
                        .err())
                .contains("MP3", "Ogg Vorbis");
        assertThat(Console.run("import", module, Files.writeString(top.resolve("a.png"), "\0\0\0 ftypavif"))
                        .err())
                .contains("AVIF", "PNG");
        assertThat(Console.run("import", module, Files.write(top.resolve("a.dat"), new byte[] {-9, 0}))
                        .err())
                .contains("does not read this kind");
    }

    @Test
    void thePartysStartBeatsAMonstersSpawn() throws IOException {
        imported("tiled-monster-spawn/warren.tmx");

        assertThat(stored(Kind.MAP, "warren").start()).isEqualTo(new Square(1, 4));
    }

    @Test
    void aMapOnWhichNothingBlocksSaysSoAndItsLayerCanBePicked() throws IOException {
        assertThat(imported("tiled-nothing-blocks/pen.tmx")
                        .get(0)
                        .get("warnings")
                        .toString())
                .contains("Nothing on this map blocks", "Walkable");

        assertThat(imported("tiled-nothing-blocks/pen.tmx", "--collision=walkable")
                        .get(0)
                        .getAsJsonArray("warnings"))
                .isEmpty();
        GameMap pen = stored(Kind.MAP, "pen-2");
        MapGround ground = new MapGround(ModuleReader.open(module), pen, door -> true);
        assertThat(pen.bounds().squares())
                .filteredOn(square -> ground.cost(square) == 0)
                .hasSize(5)
                .allMatch(square -> square.x() == 4);
    }

    @Test
    void aWindowBarsTheWayAndNotTheView() throws IOException {
        assertThat(imported("vtt-window/cottage.dd2vtt").get(0).get("warnings").toString())
                .contains("1 open portal");

        MapGround ground = new MapGround(ModuleReader.open(module), stored(Kind.MAP, "cottage"), door -> true);
        Edge window = new Edge(new Square(4, 2), Edge.Border.NORTH);
        assertThat(List.of(ground.blocksMovement(window), ground.blocksSight(window)))
                .containsExactly(true, false);
    }

    @Test
    void scriptsThatComeTogetherAreCheckedTogetherAndGetIds() throws IOException {
        assertThat(imported("yarn-import-order/a-gate.yarn", "yarn-import-order/b-yard.yarn"))
                .allMatch(each -> each.getAsJsonArray("warnings").isEmpty());

        assertThat(stored(Kind.SCRIPT, "b-yard").text()).containsPattern("Hens scatter. #line:\\w+");
    }

    @Test
    void theLinksOfYarnOneBecomeOptions() throws IOException {
        imported("yarn1-links/ferry.yarn");

        assertThat(TaggedText.of(stored(Kind.SCRIPT, "ferry")).visible())
                .contains("-> Not now.\n    <<jump Ferry.No>>");
    }

    @Test
    void aYarnProjectBringsItsScriptsAndTheirTranslationsOnce() throws IOException {
        assertThat(imported(
                        "yarn-strings-csv/baker.yarn",
                        "yarn-strings-csv/Town.yarnproject",
                        "yarn-strings-csv/baker (fr).csv"))
                .extracting(each -> each.get("id").getAsString())
                .containsExactly("baker", "fr");

        assertThat(stored(Kind.TRANSLATION, "fr").phrases())
                .extracting(Translation.Phrase::text)
                .containsExactly("Boulanger: Le pain est chaud.", "Un pain.");
    }

    @Test
    void checkNamesAPictureThatCannotBeReadAndTextThatCannotBeDrawn() throws IOException {
        Disk.write(module.resolve("assets/a.png"), "version https://git-lfs.github.com/spec/v1".getBytes(UTF_8));
        Disk.write(module.resolve("items/a.json"), "{\n\"name\": \"Ключ “α” 鍵・かぎー「열쇠」 م\"}".getBytes(UTF_8));

        assertThat(Console.run("check", module).out().lines())
                .satisfiesExactly(
                        picture -> assertThat(picture)
                                .startsWith("assets/a.png:1: error")
                                .contains("Git LFS"),
                        text -> assertThat(text)
                                .startsWith("items/a.json:2: error: The game's font cannot draw م (U+0645), so"),
                        count -> assertThat(count).startsWith("2 errors"));
    }
}
