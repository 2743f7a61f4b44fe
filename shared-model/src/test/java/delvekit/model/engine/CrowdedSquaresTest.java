package delvekit.model.engine;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrowdedSquaresTest {
    @Test
    void theIndexOfACrowdFindsWhatLookingAtEveryoneDoes() {
        Random random = new Random(1);
        List<PlacedCreature> crowd = IntStream.range(0, 60)
                .mapToObj(i -> PlacedCreature.of(
                        "c" + i,
                        new Square(2 + random.nextInt(16), 2 + random.nextInt(16)),
                        Ref.to(i % 4 == 0 ? "ogre" : "orc"),
                        Ref.to("bystanders")))
                .toList();
        GameModule module = ModuleReader.empty("Crowd")
                .with(
                        Kind.MAP,
                        "field",
                        GameMap.blank("Field", 20, 20, Ref.to("grass")).plus(crowd));
        World world = Engine.world(module, Schema.defaults(GameState.class).withMap(Ref.to("field")));
        List<Actor> everyone = world.actors();

        assertThat(everyone).hasSize(60);
        for (Square corner : world.map().bounds().squares()) {
            Area area = new Area(corner, 1 + random.nextInt(3), 1 + random.nextInt(3));
            assertThat(world.whileStill(() -> world.actorsIn(area)))
                    .isEqualTo(Lists.where(everyone, actor -> actor.area().overlaps(area)));
            assertThat(world.whileStill(() -> world.actorAt(corner))).isEqualTo(world.actorAt(corner));
        }
    }
}
