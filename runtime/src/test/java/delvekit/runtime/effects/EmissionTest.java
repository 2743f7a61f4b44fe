package delvekit.runtime.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EmissionTest {
    private static final Spot CASTER = new Spot(0.5, 0.5);

    private static List<Particle> particles(String emitters, Setting setting, int batch) {
        VisualEffect preset = Schema.read(VisualEffect.class, "{\"emitters\": [" + emitters.replace('\'', '"') + "]}");
        return new Emission(preset, setting, false, 3000, 1)
                .batches(List.of(Flight.straight(setting.legs().get(0), 0)), emitter -> true)
                .get(batch)
                .particles();
    }

    private static Setting on(int across) {
        Spot target = new Spot(5.5, 0.5);
        return new Setting(Rgb.WHITE, List.of(new Leg(CASTER, target)), List.of(), Map.of(target, across), false);
    }

    @Test
    void whatFillsAConeNeverGoesBehindItsCaster() {
        List<Square> cone = Area.of(new Square(3, 0), 1).grown(2).squares();
        Setting setting = new Setting(Rgb.WHITE, List.of(new Leg(CASTER, new Spot(4, 0.5))), cone, Map.of(), true);
        assertThat(particles("{'from': 'centre', 'to': 'affected-squares', 'each': 3}", setting, 0))
                .isNotEmpty()
                .allSatisfy(particle -> {
                    assertThat(particle.at(0)).isEqualTo(CASTER);
                    assertThat(Square.containing(
                                    particle.at(1).x(), particle.at(1).y()))
                            .isIn(cone);
                });
    }

    @Test
    void childrenAreBornWhereAndWhenTheirParentDies() {
        String emitters =
                "{'name': 'Shell', 'from': 'caster', 'to': 'centre', 'count': 1, 'life': 1}, {'parent': 'Shell', 'onDeath': true, 'count': 5}";
        Particle shell = particles(emitters, on(1), 0).get(0);
        assertThat(particles(emitters, on(1), 1)).hasSize(5).allSatisfy(spark -> {
            assertThat(spark.start()).isEqualTo(shell.start() + 1);
            assertThat(spark.at(0)).isEqualTo(new Spot(5.5, 0.5));
        });
    }

    @Test
    void aChainOfEmittersStopsAtTheLimit() {
        String emitters = "{'name': 'A', 'count': 500}, {'name': 'B', 'parent': 'A', 'count': 500}";
        assertThat(particles(emitters, on(1), 0).size()
                        + particles(emitters, on(1), 1).size())
                .isEqualTo(3000);
    }

    @Test
    void whatIsSizedByACreatureGrowsWithIt() {
        String ring = "{'from': 'each-target', 'wide': true, 'count': 1}";
        assertThat(particles(ring, on(3), 0).get(0).size(0))
                .isCloseTo(3 * particles(ring, on(1), 0).get(0).size(0), within(1e-9));
    }
}
