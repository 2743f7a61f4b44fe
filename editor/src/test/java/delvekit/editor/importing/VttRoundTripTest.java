package delvekit.editor.importing;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.map.generate.GeneratorSettings;
import delvekit.editor.packaging.MapExport;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.grid.Edge;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VttRoundTripTest {
    private static final GameModule MODULE = ModuleReader.empty("Test");

    @TempDir
    Path folder;

    private GameMap backAgain(GameMap map) throws IOException {
        ImportResult result = new ImportResult(MODULE);
        FileImporter.read(
                result,
                Files.write(folder.resolve("ours.dd2vtt"), MapExport.vtt(MODULE, map, 4)),
                new FileImporter.Options(FileImporter.Use.BACKDROP));
        assertThat(result.warnings(result.module().entry(result.chief().get(0)).orElseThrow()))
                .isEmpty();
        return result.module().find(Kind.MAP, result.chief().get(0).id()).orElseThrow();
    }

    /** What each edge does to movement, to sight and to missiles, and whether it is a door. */
    private static Map<Edge, List<Boolean>> edges(GameMap map) {
        MapGround ground = new MapGround(MODULE, map, Door::startsOpen);
        return Edge.within(Set.copyOf(map.bounds().squares())).stream()
                .filter(edge -> ground.blocksMovement(edge) || ground.door(edge).isPresent())
                .collect(Collectors.toMap(
                        edge -> edge,
                        edge -> List.of(
                                ground.blocksMovement(edge),
                                ground.toTheEye().blocksSight(edge),
                                ground.blocksMissiles(edge),
                                ground.door(edge).isPresent())));
    }

    @Test
    void wallsDoorsAndLightsComeBackAsTheyWere() throws IOException {
        GameMap map = Schema.read(GameMap.class, """
{"width": 20, "height": 12, "ambient": "#404060", "base": "grass", "northWalls": {"10": "-*11 stone-wall*6"}, "things": [
 {"type": "room", "id": "a", "at": "5,5", "wall": "stone-wall", "points": ["4,0~", "0,4~", "-4,0~", "0,-4~"]},
 {"type": "door", "id": "b", "at": "8,8", "points": ["0.16,-0.55", "-0.55,0.16"], "startsOpen": true},
 {"type": "opening", "id": "c", "at": "5,1", "design": "glazed-window", "points": ["-0.5,0.03", "0.5,0.03"]},
 {"type": "door", "id": "d", "at": "13,10", "design": "portcullis", "points": ["0,0", "2,0"]},
 {"type": "wall", "id": "e", "at": "11,1", "wall": "fence", "points": ["0,0", "7,5"]},
 {"type": "light", "id": "f", "at": "4,4", "radius": 30, "color": "#ff8000"}]}""");
        GameMap back = backAgain(map);
        assertThat(edges(back)).hasSizeGreaterThan(40).isEqualTo(edges(map));
        assertThat(back.all(Door.class))
                .extracting(door -> door.design().id())
                .containsExactlyInAnyOrder("", "portcullis");
        assertThat(back.all(MapLight.class))
                .extracting(light -> MapObject.identified(light, "f"))
                .containsExactlyElementsOf(map.all(MapLight.class));
        assertThat(back.ambient()).isEqualTo(map.ambient());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void soDoThoseOfAVillage(int seed) throws IOException {
        GameMap map = new GeneratorSettings(GeneratorSettings.Place.VILLAGE, seed, 44, 33).generate(MODULE, "Village");
        assertThat(edges(backAgain(map))).isEqualTo(edges(map));
    }
}
