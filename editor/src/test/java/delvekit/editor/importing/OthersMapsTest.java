package delvekit.editor.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import delvekit.model.check.Checker;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.scenery.Tile;
import delvekit.model.core.Ids;
import delvekit.model.core.Problem;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.window.MapPicture;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Other people's maps, from the shared data. */
class OthersMapsTest {
    private static final Path DATA = Path.of("../../shared/data");

    private static List<Map<String, String>> index(String folder) throws IOException {
        Path file = DATA.resolve(folder).resolve("index.tsv");
        assumeTrue(Files.exists(file), "The shared data is absent, so other people's maps are not tried.");
        List<List<String>> rows = Files.readAllLines(file).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        return rows.stream()
                .skip(1)
                .map(row ->
                        IntStream.range(0, row.size()).boxed().collect(Collectors.toMap(rows.get(0)::get, row::get)))
                .toList();
    }

    private static ImportResult imported(Path file) {
        ImportResult result = new ImportResult(ModuleReader.empty("Test"));
        FileImporter.read(result, file, new FileImporter.Options(FileImporter.Use.BACKDROP));
        return result;
    }

    private static GameMap mapOf(ImportResult result) {
        return result.module().find(Kind.MAP, result.chief().get(0).id()).orElseThrow();
    }

    private static int number(Map<String, String> row, String column) {
        return Integer.parseInt(row.get(column));
    }

    @TestFactory
    Stream<DynamicTest> tiledMapsHaveTheirCounts() throws IOException {
        return index("tiled").stream()
                .map(row -> DynamicTest.dynamicTest(row.get("path"), () -> {
                    Path file = DATA.resolve("tiled").resolve(row.get("path"));
                    if (!row.get("orientation").equals("orthogonal")) {
                        assertThatThrownBy(() -> imported(file)).hasMessageContaining(row.get("orientation"));
                        return;
                    }
                    ImportResult result = imported(file);
                    GameMap map = Schema.read(GameMap.class, Schema.write(mapOf(result)));
                    List<Tile> tiles = new ArrayList<>();
                    map.tileLayers().forEach(layer -> layer.tiles().forEach((x, y, tile) -> tiles.add(tile)));
                    assertThat(List.of(
                                    map.width(),
                                    map.height(),
                                    map.tileLayers().size(),
                                    tiles.size(),
                                    map.things().size(),
                                    (int) tiles.stream()
                                            .filter(tile -> tile.diagonal() || tile.horizontal() || tile.vertical())
                                            .count()))
                            .isEqualTo(Stream.of(
                                            "width",
                                            "height",
                                            "tile_layers",
                                            "non_empty_cells",
                                            "object_count",
                                            "flipped_cells")
                                    .map(column -> number(row, column))
                                    .toList());
                    Entry<?> entry =
                            result.module().entry(result.chief().get(0)).orElseThrow();
                    assertThat(Checker.check(result.module(), entry)).noneMatch(Problem::isError);
                    assertThat(result.warnings(entry).stream().anyMatch(warning -> warning.contains("placeholder")))
                            .isEqualTo(!row.get("missing_files").isEmpty());
                }));
    }

    @TestFactory
    Stream<DynamicTest> tileLayersLookAsTiledDrawsThem(@TempDir Path folder) throws IOException {
        assumeTrue(
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .anyMatch(bin -> Files.exists(Path.of(bin, "tmxrasterizer"))),
                "Tiled is not installed.");
        return index("tiled").stream()
                .filter(row -> row.get("orientation").equals("orthogonal") && number(row, "non_empty_cells") > 0)
                .map(row -> DynamicTest.dynamicTest(row.get("path"), () -> {
                    Path file = DATA.resolve("tiled").resolve(row.get("path"));
                    ImportResult result = imported(file);
                    GameMap map =
                            mapOf(result).withLayers(List.copyOf(mapOf(result).tileLayers()));
                    assumeTrue(
                            result.module().all(Kind.TILESET).values().stream()
                                    .flatMap(set -> set.specials().stream())
                                    .allMatch(tile -> tile.x() + tile.y() == 0),
                            "Debian's Tiled 1.8 cannot draw a tile that is a part of its picture.");
                    Path theirs = folder.resolve(Ids.mint() + ".png");
                    List<String> command = new ArrayList<>(
                            List.of("tmxrasterizer", "-platform", "offscreen", file.toString(), theirs.toString()));
                    map.layers()
                            .forEach(layer -> command.addAll(
                                    List.of("--show-layer", layer.name().replaceFirst(".* / ", ""))));
                    new ProcessBuilder(command)
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor();
                    assumeTrue(Files.exists(theirs), "This Tiled cannot read the map.");
                    double error = error(
                            MapPicture.of(result.module(), map, number(row, "tile_width"), true),
                            ImageIO.read(theirs.toFile()));

                    assertThat(error).isLessThan(0.02);
                }));
    }

    /** Root mean square, over the premultiplied channels and the opacity of the part that both pictures have. */
    private static double error(BufferedImage ours, BufferedImage theirs) {
        int width = Math.min(ours.getWidth(), theirs.getWidth());
        return Math.sqrt(IntStream.range(0, width * Math.min(ours.getHeight(), theirs.getHeight()))
                        .mapToDouble(i -> {
                            int one = ours.getRGB(i % width, i / width);
                            int other = theirs.getRGB(i % width, i / width);
                            double sum = Math.pow((one >>> 24) - (other >>> 24), 2);
                            for (int shift = 0; shift < 24; shift += 8) {
                                sum += Math.pow(
                                        ((one >> shift & 255) * (one >>> 24) - (other >> shift & 255) * (other >>> 24))
                                                / 255.0,
                                        2);
                            }
                            return sum / 4;
                        })
                        .average()
                        .orElseThrow())
                / 255;
    }

    @TestFactory
    Stream<DynamicTest> vttMapsHaveTheirDoorsAndCanBeWalked() throws IOException {
        return index("uvtt").stream()
                .map(row -> DynamicTest.dynamicTest(row.get("path"), () -> {
                    Path file = DATA.resolve("uvtt").resolve(row.get("path"));
                    ImportResult result = imported(file);
                    GameMap map = mapOf(result);
                    assertThat(List.of(
                                    map.width(),
                                    map.height(),
                                    map.all(MapLight.class).size()))
                            .isEqualTo(List.of(number(row, "grid_w"), number(row, "grid_h"), number(row, "lights")));
                    List<Spot> portals = ForeignFields.read(file).list("portals").stream()
                            .map(portal -> portal.child("position").spot())
                            .map(at -> new Spot(at.x() - number(row, "origin_x"), at.y() - number(row, "origin_y")))
                            .filter(at -> map.bounds().contains(Square.containing(at.x(), at.y())))
                            .toList();
                    assertThat(map.all(Door.class))
                            .hasSameSizeAs(portals)
                            .allMatch(door -> portals.stream().anyMatch(at -> at.distanceTo(door.middle()) < 0.01));
                    Regions walkable = new Regions(new MapGround(result.module(), map, door -> true), map.bounds());
                    assertThat(map.all(Door.class))
                            .as("Every door can be reached from the start")
                            .allMatch(door -> MapGround.sidesOf(result.module(), map, door).stream()
                                    .anyMatch(side -> walkable.of(side) == walkable.of(map.start())));
                }));
    }
}
