package delvekit.editor.importing;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.effects.Spot;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WallTracerTest {
    private static final GameModule MODULE = ModuleReader.empty("Test");

    private static GameMap traced(List<List<Spot>> walls, WallTracer.Portal... portals) {
        return WallTracer.onto(
                new ImportResult(MODULE), GameMap.blank("", 16, 16, Ref.none()), walls, List.of(portals));
    }

    private static boolean connects(GameMap map, boolean doorsOpen) {
        Regions regions = new Regions(new MapGround(MODULE, map, door -> doorsOpen), map.bounds());
        return regions.of(new Square(8, 8)) == regions.of(new Square(0, 0));
    }

    /** A room of seven crooked sides about the middle, whose first side has a doorway of 0.6 to 1.4 squares. */
    @Property(tries = 120, seed = "3")
    void aCrookedRoomNeverLeaksAndItsDoorwayIsNeverSealed(@ForAll long seed) {
        Random random = new Random(seed);
        double turn = random.nextDouble() * 7;
        List<Spot> corners = IntStream.range(0, 7)
                .mapToObj(i -> new Spot(8.5, 8.5).moved(turn + i * Math.PI * 2 / 7, 4 + random.nextDouble() * 2))
                .toList();
        Spot first = corners.get(0);
        Spot last = corners.get(6);
        Spot jamb = first.towards(last, 0.3);
        Spot otherJamb = jamb.moved(first.angleTo(last), 0.6 + random.nextDouble() * 0.8);
        List<List<Spot>> walls = List.of(corners, List.of(first, jamb), List.of(otherJamb, last));

        assertThat(connects(traced(Lists.plus(walls, List.of(jamb, otherJamb))), true))
                .as("walled up")
                .isFalse();
        assertThat(connects(traced(walls), false)).as("an open arch").isTrue();
        GameMap withDoor = traced(walls, new WallTracer.Portal(jamb, otherJamb, WallTracer.Opening.DOOR));
        assertThat(connects(withDoor, false)).as("a shut door").isFalse();
        assertThat(connects(withDoor, true)).as("an open door").isTrue();
    }

    @Test
    void aPassageThatHoldsNoSquaresMiddleStaysOpen() {
        List<Spot> outline = List.of(
                new Spot(6, 7.7), new Spot(6, 5), new Spot(11, 5), new Spot(11, 11), new Spot(6, 11), new Spot(6, 8.3));
        GameMap map = traced(List.of(
                outline, List.of(new Spot(2, 7.7), new Spot(6, 7.7)), List.of(new Spot(2, 8.3), new Spot(6, 8.3))));
        assertThat(connects(map, false)).isTrue();
    }
}
