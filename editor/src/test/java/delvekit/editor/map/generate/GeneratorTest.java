package delvekit.editor.map.generate;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.map.view.RulesOverlay;
import delvekit.model.check.Checker;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Room;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Ref;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    private static final GameModule MODULE = ModuleReader.empty("Test");

    @Property(tries = 60, seed = "5")
    void everySquareCanBeReachedAndASeedAlwaysGivesTheSameMap(
            @ForAll GeneratorSettings.Place place,
            @ForAll @IntRange(max = 99_999) int seed,
            @ForAll @IntRange(min = 9, max = 60) int width,
            @ForAll @IntRange(min = 9, max = 60) int height) {
        GeneratorSettings settings = new GeneratorSettings(place, seed, width, height);
        GameMap map = settings.generate(MODULE, "Deep");
        assertThat(map.bounds().squares()).noneMatch(RulesOverlay.unreachable(MODULE, map));
        assertThat(new Regions(new MapGround(MODULE, map, door -> true), map.bounds()).sizeAt(map.start()))
                .isGreaterThan(12);
        GameModule module = MODULE.with(Kind.MAP, "deep", map);
        assertThat(Checker.check(module, module.entry(Kind.MAP, "deep").orElseThrow()))
                .isEmpty();
        assertThat(Schema.read(GameMap.class, Schema.write(settings.generate(MODULE, "Deep"))))
                .isEqualTo(map);
    }

    @Property(tries = 150, seed = "6")
    void furnitureCutsOffNoDoorAndNoFloor(@ForAll Prop.Haunt purpose, @ForAll long seed) {
        Random random = new Random(seed);
        Spot middle = new Spot(10, 10);
        Spot reach = new Spot(2 + random.nextInt(5), 2 + random.nextInt(4));
        double turn = random.nextBoolean() ? 0 : random.nextDouble() * 7;
        UnaryOperator<Spot> turned = spot -> spot.turnedAbout(middle, turn);
        Curve outline = (random.nextInt(3) == 0
                        ? Curve.round(middle.minus(reach), middle.plus(reach))
                        : Curve.box(middle.minus(reach), middle.plus(reach)))
                .mapped(turned);
        GameMap bare = GameMap.blank("", 20, 20, Ref.to("grass"))
                .with(Outlined.through(MapObject.blank(Room.class, "r", Square.ZERO), outline.vertices())
                        .withWall(Ref.to("stone-wall")));
        for (Spot side : List.of(new Spot(reach.x(), 0), new Spot(-reach.x(), 0))) {
            bare = bare.with(Outlined.through(
                    MapObject.blank(Door.class, side.toString(), Square.ZERO),
                    Stream.of(0, 1)
                            .map(along -> Vertex.corner(Curve.nearest(
                                    outline.spots(),
                                    turned.apply(middle.plus(side).plus(new Spot(0, along))))))
                            .toList()));
        }
        Set<Square> room = Enclosure.around(new MapGround(MODULE, bare, door -> false), middle.square(), bare.bounds());
        GameMap map = bare.plus(Furnisher.furnish(MODULE, bare, room, purpose, Long.toString(seed)));
        MapGround shut = new MapGround(MODULE, map, door -> false);
        Regions regions = new Regions(shut, map.bounds());
        assertThat(map.all(PlacedProp.class)).isNotEmpty();
        assertThat(room.stream()
                        .filter(square -> shut.cost(square) > 0)
                        .map(regions::of)
                        .distinct())
                .hasSize(1);
        assertThat(map.all(Door.class))
                .allSatisfy(door -> assertThat(MapGround.sidesOf(MODULE, map, door))
                        .isNotEmpty()
                        .allMatch(side -> shut.cost(side) > 0));
    }

    @Test
    void anotherSeedGivesAnotherMap() {
        assertThat(new GeneratorSettings(GeneratorSettings.Place.CAVE, 1, 30, 30)
                        .generate(MODULE, "")
                        .terrain())
                .isNotEqualTo(new GeneratorSettings(GeneratorSettings.Place.CAVE, 2, 30, 30)
                        .generate(MODULE, "")
                        .terrain());
    }
}
