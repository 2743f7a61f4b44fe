package delvekit.model.rules.combat;

import static delvekit.model.engine.Trials.at;
import static delvekit.model.engine.Trials.cast;
import static delvekit.model.engine.Trials.caster;
import static delvekit.model.engine.Trials.hurt;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.DamageType;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Move;
import delvekit.model.state.CastingChoices;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Deliveries, zones, and the effects that make, move and unmake. */
class SummonAndDispelTest {
    private static Scenario spell(String map, String fields) {
        return caster(map, "sorcerer", 9, "new").with(Kind.SPELL, "new", "{'range': 100, " + fields + "}");
    }

    private static final String BOLT = "'effects': [{'type': 'damage'}]";

    @Test
    void aProjectileExplodesAtTheFirstObstacleAndAHomingOneFliesRoundCreatures() {
        String burst = "'flight': 'straight', 'aim': {'type': 'burst', 'radius': 5}, " + BOLT;
        assertThat(hurt(cast(spell("A . . b . . . c", burst), "new", "c"))).containsExactly("b");
        assertThat(cast(spell("A . . . # . b", burst), "new", "b")
                        .events(Event.Used.class)
                        .get(0)
                        .at())
                .isEqualTo(new Square(3, 0));
        assertThat(hurt(cast(spell("A . b . c", "'flight': 'homing', " + BOLT), "new", "c")))
                .containsExactly("c");
        Scenario walled = spell("A . # . b", "'flight': 'homing', " + BOLT);
        assertThat(walled.refusal(at(walled, "new", "b"))).isEqualTo("A wall is in the way.");
    }

    @Test
    void eachMissileMayHaveItsOwnTarget() {
        Scenario fight = caster("A . b c", "sorcerer", 5, "magic-missile");
        assertThat(hurt(fight.play(new CastSpell(
                        "A",
                        Ref.to("magic-missile"),
                        new Square(2, 0),
                        CastingChoices.PLAIN.withOthers(List.of(new Square(3, 0), new Square(3, 0)))))))
                .containsExactly("b", "c", "c");
    }

    @Test
    void aChainLeapsToTheNearestUntilAGapIsTooWide() {
        assertThat(hurt(cast(
                        spell("A . b . c d . . . e", "'aim': {'type': 'chain', 'targets': 9, 'jump': 10}, " + BOLT),
                        "new",
                        "c")))
                .containsExactly("c", "d");
        assertThat(hurt(cast(
                        spell("A . b . c d . . . e", "'aim': {'type': 'chain', 'targets': 9, 'jump': 10}, " + BOLT),
                        "new",
                        "b")))
                .containsExactly("b", "c", "d");
    }

    @Test
    void theCasterChoosesTheEnergy() {
        Scenario fight = caster("A . b", "psionicist", 9, "energy-bolt")
                .play(new CastSpell(
                        "A",
                        Ref.to("energy-bolt"),
                        new Square(2, 0),
                        CastingChoices.PLAIN.withEnergy(DamageType.SONIC)));
        assertThat(fight.events(Event.DamageTaken.class))
                .extracting(Event.DamageTaken::type)
                .containsExactly(DamageType.SONIC);
    }

    @Test
    void aHurlStopsAtAWall() {
        assertThat(cast(spell("A . b . . # .", "'effects': [{'type': 'hurl', 'distance': 30}]"), "new", "b")
                        .actor("b")
                        .at()
                        .x())
                .isEqualTo(4);
    }

    @Test
    void aTeleportCrossesAChasmButNeedsRoom() {
        Scenario fight = caster("A * . . b", "sorcerer", 9, "dimension-door");
        assertThat(fight.refusal(at(fight, "dimension-door", "b"))).contains("no room");
        assertThat(fight.play(new CastSpell("A", Ref.to("dimension-door"), new Square(2, 0)))
                        .actor("A")
                        .at()
                        .x())
                .isEqualTo(2);
    }

    @Test
    void aSummonedCreatureJoinsTheFightOnItsMastersSideAndGoesWhenItsTimeIsUp() {
        Scenario fight = spell(
                        "A . . . b",
                        "'aim': {'type': 'point'}, 'effects': [{'type': 'summon', 'creature': 'wolf', 'rounds': 1}]")
                .play(new CastSpell("A", Ref.to("new"), new Square(2, 0)))
                .reload();
        World world = fight.world();
        Actor wolf = world.actorAt(new Square(2, 0)).orElseThrow();
        assertThat(wolf.opposes(world.actor("b").orElseThrow())).isTrue();
        assertThat(world.fighters()).contains(wolf);
        assertThat(fight.pass().pass().pass().log()).contains("Wolf fades away");
    }

    private static Scenario zone(String map, String fields, int rounds, int x) {
        return spell(
                        map,
                        "'aim': {'type': 'point'}, 'effects': [{'type': 'conjure', 'zone': 'here', 'rounds': " + rounds
                                + "}]")
                .with(Kind.ZONE, "here", "{" + fields + "}")
                .play(new CastSpell("A", Ref.to("new"), new Square(x, 0)));
    }

    private static final String SMALL = "'shapes': [{'outline': {'type': 'circle', 'radius': 5}}], ";

    @Test
    void aZoneStrikesOnAppearingEnteringAndStartingATurnAndThenEnds() {
        Scenario fight = zone("A . . b . . . c", SMALL + BOLT, 1, 4);
        assertThat(hurt(fight)).containsExactly("b");
        assertThat(hurt(fight.reload().pass())).containsExactly("b");
        assertThat(hurt(fight.pass().move(4, 0))).containsExactly("c");
        assertThat(fight.pass().log()).contains("here ends");
        assertThat(fight.state().here().zones()).isEmpty();
    }

    @Test
    void aZoneSlowsBarsOrHides() {
        Move through = new Move("A", new Square(5, 0));
        assertThat(through.route(zone("A . . . . . . . b", SMALL + "'cost': 2", 3, 3)
                                .pass()
                                .pass()
                                .world())
                        .map(route -> Routes.feet(route.halves())))
                .contains(40);
        assertThat(through.route(zone("A . . . . . . . b", SMALL + "'solid': true", 3, 3)
                        .pass()
                        .pass()
                        .world()))
                .isEmpty();
        assertThat(zone("A . . . . . . . b", SMALL + "'concealment': 50", 3, 3)
                        .give("b", "'equipment': ['shortbow']")
                        .odds("b", "A")
                        .concealment())
                .isEqualTo(50);
    }

    @Test
    void aTelegraphedRingClosesRoundByRoundAndSparesItsCentre() {
        Scenario fight = zone(
                "A . . . . . . . . b . c . d",
                "'delay': 1, 'cues': ['appearing', 'each-round'], 'shapes': [{'outline': {'type': 'ring', 'inner': 19, 'outer': 20}, 'change': {'growth': -50}}], "
                        + BOLT,
                2,
                9);
        assertThat(hurt(fight)).isEmpty();
        assertThat(Stream.generate(() -> hurt(fight.pass().pass().pass().pass()))
                        .limit(3))
                .containsExactly(List.of("d"), List.of("c"), List.of());
    }

    @Test
    void dispellingNeedsElevenPlusTheCasterLevel() {
        Function<Integer, Boolean> stays = roll -> {
            Scenario fight = caster("A . . . . . . b", "sorcerer", 6, "dispel-magic")
                    .levels("b", "sorcerer", 4)
                    .give("b", "'abilities': {'charisma': 14}, 'spells': ['mage-armor']")
                    .pass();
            return cast(cast(fight, "mage-armor", "b").pass().dice("dispel", roll), "dispel-magic", "b")
                    .is("b", "mage-armored");
        };
        assertThat(List.of(stays.apply(8), stays.apply(9))).containsExactly(true, false);
    }

    @Test
    void spellResistanceIsACasterLevelCheck() {
        Function<Integer, List<String>> struck = roll -> hurt(cast(
                caster("A . b", "sorcerer", 1, "magic-missile")
                        .give("b", "'rules': [{'type': 'modifier', 'stat': 'spell-resistance', 'amount': 12}]")
                        .dice("caster level", roll),
                "magic-missile",
                "b"));
        assertThat(List.of(struck.apply(10), struck.apply(11))).containsExactly(List.of(), List.of("b"));
    }
}
