package delvekit.model.query;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.area.Shape;
import delvekit.model.content.area.ShapeOutline;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.engine.Trials;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import java.util.List;
import java.util.Random;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeTest {
    /** What each outline means, said again point by point and without its distances. */
    private static boolean holds(ShapeOutline outline, double x, double y) {
        double out = Math.hypot(x, y);
        double degrees = 2 * Math.toDegrees(Math.abs(Math.atan2(y, x)));
        if (outline instanceof ShapeOutline.Circle circle) {
            return out <= circle.radius();
        }
        if (outline instanceof ShapeOutline.Ring ring) {
            return out >= ring.inner() && out <= ring.outer();
        }
        if (outline instanceof ShapeOutline.Arc arc) {
            return out >= arc.inner() && out <= arc.outer() && degrees <= arc.angle();
        }
        if (outline instanceof ShapeOutline.Cone cone) {
            return out <= cone.length() && degrees <= cone.angle();
        }
        ShapeOutline.Trapezium wedge = outline instanceof ShapeOutline.Rectangle box
                ? new ShapeOutline.Trapezium(box.length(), box.width(), box.width())
                : (ShapeOutline.Trapezium) outline;
        return x >= 0
                && x <= wedge.length()
                && 2 * Math.abs(y) <= wedge.near() * (1 - x / wedge.length()) + wedge.far() * x / wedge.length();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void aBodyIsTouchedJustWhenSomePointOfItIsInside(int which) {
        Random random = new Random(which);
        int touched = 0;
        for (int run = 0; run < 400; run++) {
            int near = 3 + random.nextInt(15);
            int far = near + 3 + random.nextInt(15);
            int angle = 30 + random.nextInt(330);
            double heading = random.nextDouble() * 7;
            double scale = 0.7 + random.nextDouble();
            ShapeOutline outline = List.of(
                            new ShapeOutline.Circle(far),
                            new ShapeOutline.Ring(near, far),
                            new ShapeOutline.Rectangle(far, near),
                            new ShapeOutline.Arc(near, far, angle),
                            new ShapeOutline.Cone(far, angle),
                            new ShapeOutline.Trapezium(far, near, 3 + angle / 10))
                    .get(which);
            Area body = Area.of(new Square(random.nextInt(13) - 7, random.nextInt(13) - 7), 1 + random.nextInt(3));
            double radius = body.width() * 5 * Footprint.BODY;
            DoublePredicate sampled = reach -> IntStream.range(0, 120 * 30).anyMatch(i -> {
                double x = body.centreX() * 5 - 2.5 + Math.cos(i % 120 * Math.PI / 60) * reach * (i / 120) / 29;
                double y = body.centreY() * 5 - 2.5 + Math.sin(i % 120 * Math.PI / 60) * reach * (i / 120) / 29;
                return holds(
                        outline,
                        (x * Math.cos(heading) + y * Math.sin(heading)) / scale,
                        (y * Math.cos(heading) - x * Math.sin(heading)) / scale);
            });
            boolean exact = Footprint.of(
                            List.of(Shape.still(outline)), Area.of(new Square(0, 0), 1), heading, scale, 0, 1)
                    .touches(body);
            touched += exact ? 1 : 0;
            // Samples can miss a sliver, so a touch is confirmed on a body that is a little larger.
            assertThat(sampled.test(exact ? radius + 0.8 : radius))
                    .as(outline + " and " + body)
                    .isEqualTo(exact);
        }
        assertThat(touched).isBetween(10, 390);
    }

    private static Scenario shaped(String map, String aim) {
        return Trials.caster(map, "sorcerer", 5, "new")
                .with(Kind.SPELL, "new", "{'range': 100, 'effects': [{'type': 'damage'}], 'aim': " + aim + "}");
    }

    @Test
    void aRingSparesItsCentreAndABigCreatureIsHitAtItsEdge() {
        String ring = "{'type': 'shapes', 'shapes': [{'outline': {'type': 'ring', 'inner': 10, 'outer': 12}}]}";
        String map = "A . . . b . c d . .\n" + ". . . . . . . . . .\n".repeat(2);
        assertThat(Trials.hurt(Trials.cast(shaped(map, ring), "new", "b"))).containsExactly("c");
        Scenario big = shaped(". . . . . c . .\nA . . b . . . .\n. . . . . . . .", "{'type': 'burst', 'radius': 10}")
                .give("c", "'race': '', 'body': {'size': 'huge'}");
        assertThat(Trials.hurt(Trials.cast(big, "new", "b"))).containsExactly("b", "c");
    }

    @Test
    void aSweepingBeamStrikesAllThatItPassesOverOnce() {
        Scenario fight = shaped(
                ". . . b\n. . . .\nA . . c\n. . . .\ne . . d",
                "{'type': 'shapes', 'anchor': 'caster', 'shapes': [{'outline': {'type': 'rectangle', 'width': 1}, 'start': {'turn': -45}, 'change': {'turn': 90}}]}");
        assertThat(Trials.hurt(Trials.cast(fight, "new", "c"))).containsExactlyInAnyOrder("b", "c", "d");
    }

    @Test
    void whatIsHighlightedIsExactlyWhatIsHit() {
        Random random = new Random(1);
        for (int run = 0; run < 40; run++) {
            Scenario fight = shaped(
                            "A . b . . c .\n. d . # . . .\n. . . e . f .\n. g . . . . .",
                            "{'type': 'shapes', 'shapes': [{'outline': {'type': 'cone', 'length': %d, 'angle': %d}}]}"
                                    .formatted(5 + random.nextInt(20), 20 + random.nextInt(300)))
                    .give("A", "'rules': [{'type': 'state', 'flag': 'never-provokes'}]")
                    .give("f", "'race': '', 'body': {'size': 'large'}");
            fight.play(new CastSpell("A", Ref.to("new"), new Square(1 + random.nextInt(2), random.nextInt(4))));
            List<Square> shown = fight.events(Event.Used.class).get(0).squares();
            assertThat(Trials.hurt(fight))
                    .containsExactlyInAnyOrderElementsOf(fight.world().actors().stream()
                            .filter(actor -> actor.area().squares().stream().anyMatch(shown::contains))
                            .map(Actor::id)
                            .toList());
        }
    }

    @Test
    void aSweepingBeamPassesOverItsSquaresInOrder() {
        Shape beam = new Shape(new ShapeOutline.Rectangle(20, 1), Shape.Pose.STILL, new Shape.Pose(0, 0, 90, 0));
        List<List<Square>> phases = Footprint.of(List.of(beam), Area.of(new Square(0, 0), 1), 0, 1, 0, 1)
                .phases(List.of(new Square(3, 0), new Square(2, 2), new Square(0, 3)), 3);
        assertThat(phases)
                .containsExactly(List.of(new Square(3, 0)), List.of(new Square(2, 2)), List.of(new Square(0, 3)));
    }
}
