package delvekit.editor.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.window.MapPicture;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiled and Universal VTT files of our own. */
class MapImportTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final String SET =
            "<tileset firstgid='1' name='Two' tilewidth='4' tileheight='4'><image source='art\\two.png' width='8' height='4'/>%s</tileset>";

    @TempDir
    Path folder;

    private ImportResult result;

    /** The first tile is red with a blue top right quarter, and the second all blue. */
    @BeforeEach
    void drawASheet() throws IOException {
        Disk.write(folder.resolve("art/two.png"), sheet());
    }

    private static byte[] sheet() {
        return Rasters.png(
                        IntStream.range(0, 32)
                                .map(i -> i % 8 >= 4 || (i % 8 >= 2 && i < 16) ? BLUE : RED)
                                .toArray(),
                        8,
                        4)
                .bytes();
    }

    private GameMap read(String name, String text) throws IOException {
        result = new ImportResult(ModuleReader.empty("Test"));
        FileImporter.read(
                result,
                Files.writeString(folder.resolve(name), text.replace('\'', '"')),
                new FileImporter.Options(FileImporter.Use.BACKDROP));
        return result.module().find(Kind.MAP, result.chief().get(0).id()).orElseThrow();
    }

    private GameMap tmx(String inside) throws IOException {
        return read(
                "a.TMX",
                "<map orientation='orthogonal' width='3' height='1' tilewidth='4' tileheight='4'>" + inside + "</map>");
    }

    private static String layer(String csv) {
        return "<layer name='Floor' width='3' height='1'><data encoding='csv'>" + csv + "</data></layer>";
    }

    private List<String> warnings() {
        return result.warnings(result.module().entry(result.chief().get(0)).orElseThrow());
    }

    @Test
    void flipsAreDrawnAndEmptyCellsAreClear() throws IOException {
        GameMap map = tmx(SET.formatted("") + layer("1," + (1L + (1L << 29)) + ",0"));
        BufferedImage image = MapPicture.of(result.module(), map, 4, true);
        assertThat(List.of(
                        image.getRGB(3, 0),
                        image.getRGB(0, 3),
                        image.getRGB(7, 0),
                        image.getRGB(4, 3),
                        image.getRGB(9, 1)))
                .containsExactly(BLUE, RED, RED, BLUE, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void everyCompressionGivesTheSameTiles(String compression) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(new byte[] {2, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, (byte) 0x80});
        }
        GameMap map = tmx(
                SET.formatted("") + "<layer width='3' height='1'><data encoding='base64' compression='" + compression
                        + "'>\n " + Base64.getEncoder().encodeToString(packed.toByteArray()) + "\n</data></layer>");
        assertThat(Schema.write(map)).contains("\"two:1 - two:0h\"");
    }

    @Test
    void anInfiniteMapBeginsAtItsFirstBlockAndItsObjectsMoveWithIt() throws IOException {
        GameMap map = read(
                "a.json",
                "\uFEFF{'orientation': 'orthogonal', 'infinite': true, 'width': 2, 'height': 2, 'tilewidth': 4, 'tileheight': 4,\r\n"
                        + "'tilesets': [{'firstgid': 1, 'name': 'Two', 'image': 'art/two.png', 'tilewidth': 4, 'tileheight': 4}],"
                        + "'layers': [{'type': 'tilelayer', 'chunks': [{'x': -2, 'y': -16, 'width': 2, 'height': 1, 'data': [2, 1]}]},"
                        + "{'type': 'objectgroup', 'objects': [{'name': 'Well', 'x': -7, 'y': -63, 'properties': [{'name': 'depth', 'value': 30}]}]}]}");
        assertThat(map.tileLayers().get(0).tiles().get(14, 0)).hasToString("two:1");
        MapMarker well = map.all(MapMarker.class).get(0);
        assertThat(List.of(well.at(), well.name(), well.properties()))
                .isEqualTo(List.of(new Square(14, 0), "Well", List.of(new MapMarker.Property("depth", "30"))));
    }

    @Test
    void collisionShapesBlockOnTilesAndOnTheMap() throws IOException {
        GameMap map = tmx(SET.formatted("<tile id='1'><objectgroup><object width='4' height='4'/></objectgroup></tile>")
                + layer("2,1,1") + "<objectgroup name='Collision'><object x='8' width='4' height='4'/></objectgroup>");
        MapGround ground = new MapGround(result.module(), map, door -> true);
        assertThat(map.bounds().squares().stream().map(ground::cost)).containsExactly(0, 1, 0);
        assertThat(map.start()).isEqualTo(new Square(1, 0));
    }

    @Test
    void anAnimatedTileKeepsItsFramesAndARenamedSheetKeepsItsTiles() throws IOException {
        tmx(SET.formatted(
                        "<tile id='0'><animation><frame tileid='1' duration='50'/><frame tileid='0' duration='70'/></animation></tile>")
                + layer("1,0,0"));
        GameModule renamed = EntryRenaming.rename(
                result.module(), result.module().entry(Kind.TILESET, "two").orElseThrow(), "pair");
        assertThat(renamed.find(Kind.TILESET, "pair")
                        .orElseThrow()
                        .specials()
                        .get(0)
                        .frames())
                .containsExactly(new Tileset.Frame(1, 50), new Tileset.Frame(0, 70));
        assertThat(MapPicture.of(renamed, renamed.find(Kind.MAP, "a").orElseThrow(), 4, true)
                        .getRGB(0, 3))
                .as("The first frame")
                .isEqualTo(BLUE);
    }

    @Test
    void whatIsMissingOrLeftOutIsListed() throws IOException {
        GameMap map = tmx(SET.formatted("").replace("two.png", "gone.png")
                + layer("1,1,2").replace("<layer ", "<layer parallaxx='2' "));
        assertThat(map.tileLayers().get(0).tiles().count()).isEqualTo(3);
        assertThat(warnings())
                .hasSize(3)
                .anyMatch(line -> line.contains("Nothing on this map blocks"))
                .anyMatch(line -> line.contains("gone.png is missing"))
                .anyMatch(line -> line.contains("parallax of \"Floor\""));
    }

    @Test
    void anEntityIsNeverRead() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "hidden words");
        GameMap map = read(
                "a.tmx",
                "<!DOCTYPE map [<!ENTITY x SYSTEM '" + secret.toUri()
                        + "'>]><map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'>"
                        + "<objectgroup><object><text>seen &x;</text></object></objectgroup></map>");
        assertThat(Schema.write(map)).contains("seen").doesNotContain("hidden words");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a.tmx|<map orientation='isometric'/>|is isometric",
                "a.tmx|<map orientation='orthogonal' width='3'><layer|cut short",
                "a.tmx|<map orientation='orthogonal' width='2000' height='1' tilewidth='4' tileheight='4'/>|limit of 1024",
                "a.tmj|{'orientation': 'orthogonal', 'width': 2, 'height': 1, 'tilewidth': 4, 'tileheight': 4, 'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [0]}]}|should have 2 tiles",
                "a.tmj|{'orientation': 'orthogonal', 'layers': [|ends too soon",
                "a.json|{'name': 'Goblin'}|not a Tiled or Universal VTT map",
                "a.uvtt|{'resolution': {'map_size': {'x': 2, 'y': 2}}, 'image': 'iVBORw0KGgoAAAANSUhEUgAAAAgAAAAE'}|damaged or cut short"
            })
    void badFilesAreRefusedWithTheCause(String name, String text, String cause) {
        assertThatThrownBy(() -> read(name, text)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aPictureThatIsCutShortOrTooLargeIsRefused(String format) throws IOException {
        BufferedImage noise = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
        Path file = folder.resolve("art/two.png");
        ImageIO.write(noise, format, file.toFile());
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));
        assertThatThrownBy(() -> tmx(SET.formatted(""))).hasMessage("two.png: The picture is damaged or cut short.");
        ImageIO.write(new BufferedImage(16_385, 1, BufferedImage.TYPE_INT_RGB), format, file.toFile());
        assertThatThrownBy(() -> tmx(SET.formatted(""))).hasMessageContaining("16,384");
    }

    @Test
    void aCroppedVttMapKeepsWhatIsInItsPicture() throws IOException {
        GameMap map = read(
                "a.df2vtt",
                "{'resolution': {'map_origin': {'x': 10, 'y': 20}, 'map_size': {'x': 4, 'y': 2}},"
                        + "'line_of_sight': [[{'x': 12.1, 'y': 0}, {'x': 12.1, 'y': 21}], [{'x': 50, 'y': 0}, {'x': 51, 'y': 0}]],"
                        + "'portals': [{'bounds': [{'x': 12.1, 'y': 21}, {'x': 12.1, 'y': 22}], 'closed': true}],"
                        + "'lights': [{'position': {'x': 13.5, 'y': 20.5}, 'range': 3, 'color': 'ffff8000'}], 'environment': {'ambient_light': 'ff404060'},"
                        + "'image': '" + Base64.getEncoder().encodeToString(sheet()) + "'}");
        assertThat(MapGround.floorplanOf(result.module(), map).walledEdges())
                .containsExactly(new Edge(new Square(2, 0), Edge.Border.WEST));
        assertThat(map.all(WallLine.class))
                .singleElement()
                .satisfies(wall -> assertThat(wall.curve().spots()).allMatch(spot -> Math.abs(spot.x() - 2.1) < 1e-9));
        assertThat(map.all(Door.class))
                .extracting(Door::edge)
                .containsExactly(new Edge(new Square(2, 1), Edge.Border.WEST));
        assertThat(map.all(MapLight.class))
                .extracting(MapObject::at, MapLight::radius, MapLight::color)
                .containsExactly(Tuple.tuple(new Square(3, 0), 15, new Rgb(0xff8000)));
        assertThat(map.ambient()).isEqualTo(new Rgb(0x404060));
        assertThat(warnings()).containsExactly("Left out: 1 wall and 0 doors outside the picture.");
    }

    @Test
    void anObjectKeepsItsOpacity() throws IOException {
        GameMap map = tmx(
                SET.formatted("")
                        + "<objectgroup name='Ghosts'><object gid='2' x='0' y='4' width='4' height='4' opacity='0.5'/></objectgroup>");

        assertThat(map.all(MapMarker.class))
                .extracting(marker -> marker.decal().orElseThrow().opacity())
                .containsExactly(0.5);
    }
}
