package delvekit.editor.map.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MapPiecesTest {
    private static final GameModule MODULE = ModuleReader.empty("Test");
    private static final GameMap MAP = Schema.read(GameMap.class, """
        {"width": 4, "height": 3, "start": "1,1", "terrain": {"0": "lava"}, "elevation": {"2": "- 2"}, "northWalls": {"0": "stone-wall"},
         "layers": [{"type": "tiles", "id": "t", "tiles": {"0": "- sheet:5"}}],
         "things": [{"type": "door", "id": "a", "at": "4,1", "border": "west"}, {"type": "scenery", "id": "b", "at": "0,2", "prop": "bench"},
                    {"type": "lever", "id": "c", "at": "2,0", "doors": ["a"]}, {"type": "figure", "id": "d", "at": "2,1", "creature": "ogre", "patrol": ["0,0"]}]}""");

    @Test
    void aQuarterTurnTakesEveryPartClockwise() {
        GameMap turned = MapPieces.turned(MODULE, MAP);
        assertThat(turned.terrainAt(new Square(2, 0)).id()).isEqualTo("lava");
        assertThat(turned.wallOn(new Edge(new Square(3, 0), Edge.Border.WEST))).isNotNull();
        assertThat(turned.tileLayers().get(0).tiles().get(2, 1)).hasToString("sheet:5dh");
        assertThat(((Door) turned.thing("a").orElseThrow()).edge())
                .isEqualTo(new Edge(new Square(1, 4), Edge.Border.NORTH));
        assertThat(MapGround.areaOf(MODULE, turned.thing("b").orElseThrow()))
                .isEqualTo(new Area(new Square(0, 0), 1, 2));
        assertThat(turned.thing("d").orElseThrow().at()).isEqualTo(new Square(0, 2));
    }

    @Test
    void fourTurnsOrTwoFlipsChangeNothing() {
        assertThat(Stream.iterate(MAP, map -> MapPieces.turned(MODULE, map))
                        .skip(4)
                        .findFirst())
                .contains(MAP);
        assertThat(MapPieces.flipped(MODULE, MAP)).isNotEqualTo(MAP);
        assertThat(MapPieces.flipped(MODULE, MapPieces.flipped(MODULE, MAP))).isEqualTo(MAP);
    }

    @Test
    void growingOnTheLeftAndTopShiftsEverythingAndShrinkingBackRestoresIt() {
        GameMap grown = MapPieces.resized(MODULE, MAP, 3, 2, 1, 0);
        assertThat(List.of(
                        grown.width(),
                        grown.height(),
                        grown.start(),
                        grown.terrainAt(new Square(3, 2)).id()))
                .isEqualTo(List.of(8, 5, new Square(4, 3), "lava"));
        assertThat(MapPieces.resized(MODULE, grown, -3, -2, -1, 0)).isEqualTo(MAP);
        assertThatThrownBy(() -> MapPieces.resized(MODULE, MAP, 1024, 0, 0, 0)).hasMessageContaining("1024");
    }

    @Test
    void aPastedLeverMovesThePastedDoor() {
        GameMap other = MapPieces.pasted(
                MODULE,
                GameMap.blank("", 9, 9, Ref.to("grass")),
                MapPieces.renewed(MapPieces.cut(MODULE, MAP, MAP.bounds()), "salt"),
                new Square(2, 2));
        assertThat(other.things())
                .hasSize(4)
                .noneMatch(thing -> MAP.thing(thing.id()).isPresent());
        assertThat(other.all(Lever.class).get(0).doors())
                .containsExactly(other.all(Door.class).get(0).id());
        assertThat(other.tileLayers().get(0).tiles().get(3, 2)).hasToString("sheet:5");
    }

    @Test
    void whatIsLockedOrOutOfTheStorySurvivesAClearing() {
        LayerLocks locks = new LayerLocks(
                Set.of("CREATURES"),
                Set.of("TERRAIN", "t"),
                thing -> !thing.id().equals("c"));
        GameMap left = locks.edited(MAP, map -> MapPieces.cleared(map, map.bounds()));
        assertThat(left.things()).extracting(MapObject::id).containsExactly("c", "d");
        assertThat(List.of(
                        left.terrain().count(),
                        left.tileLayers().get(0).tiles().count(),
                        left.northWalls().count(),
                        left.elevation().count()))
                .containsExactly(1, 1, 0, 0);
        assertThat(locks.shown(MAP).things()).extracting(MapObject::id).containsExactly("a", "b");
    }
}
