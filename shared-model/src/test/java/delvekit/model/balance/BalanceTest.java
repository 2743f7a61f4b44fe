package delvekit.model.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.explore.Plot;
import delvekit.model.explore.StoryExplorer;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabParty;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceTest {
    private static final Ref<Encounter> GANG = Ref.to("gang");

    /** Two fighters of level 4, in no armor, against some of one creature. */
    private static GameModule ambush(String creature, int count) {
        return new Scenario("A.......\nB.......\n........\n........")
                .with(Kind.ENCOUNTER, GANG.id(), "{'name': 'Gang'}")
                .editMap(map -> map.plus(IntStream.range(0, count)
                        .mapToObj(i -> Scenario.read(
                                PlacedCreature.class,
                                "{'id': 'foe%d', 'at': '6,%d', 'creature': '%s', 'encounter': 'gang'}"
                                        .formatted(i, i, creature)))
                        .toList()))
                .world()
                .module();
    }

    @Test
    void twoOgresAreAFightOfLevelFive() {
        Roster roster = Roster.of(ambush("ogre", 2), GANG);
        assertThat(roster.lines())
                .extracting(Roster.Line::name, Roster.Line::count)
                .containsExactly(tuple("Ogre", 2));
        assertThat(roster.encounterLevel()).isCloseTo(5, within(0.01));
        // A challenge that equals the party's level is worth 300 a level.
        assertThat(roster.experience(3)).isEqualTo(2 * 900);
    }

    @ParameterizedTest
    @CsvSource({"goblin,2,0.5", "ogre,2,0.85"})
    void theFirstProposalHoldsWithOtherSeeds(String creature, int count, double target) {
        GameModule module = ambush(creature, count);
        CombatLab lab = new CombatLab(2);
        Balancer.Result result = new Balancer(lab, module, GANG, LabParty.USUAL, target, 1).run(news -> {});
        assertThat(Math.abs(result.before() - target)).isGreaterThan(0.2);
        assertThat(lab.run(result.proposals().get(0).adjustment().module(), GANG, 300, 99)
                        .winRate())
                .isCloseTo(target, within(0.1));
    }

    private static CampaignCurve curve(GameModule module, Optional<CampaignCurve> earlier, CombatLab lab) {
        return CampaignCurve.of(
                lab, module, new StoryExplorer(module, 100).findWay().orElseThrow(), earlier, (points, all) -> {});
    }

    @Test
    void theCurveFightsEachFightOnTheWayAndAgainOnlyThoseThatAnEditReaches() {
        GameModule module = new Plot()
                .with(Kind.ENCOUNTER, "first", "{}")
                .with(Kind.ENCOUNTER, "second", "{'onVictory': 'End'}")
                .map(
                        "gate",
                        "........!..x",
                        "'type': 'figure', 'creature': 'goblin', 'encounter': 'first'",
                        Plot.exit("hall"))
                .map("hall", ".................!", "'type': 'figure', 'creature': 'troll', 'encounter': 'second'")
                .script("")
                .module();
        CampaignCurve curve = curve(module, Optional.empty(), new CombatLab(2));
        assertThat(curve.points()).extracting(point -> point.encounter().id()).containsExactly("first", "second");
        assertThat(curve.points().get(0).wins()).isGreaterThan(0.9);
        assertThat(curve.points().get(1).wins()).isLessThan(0.5);

        CombatLab again = new CombatLab(2);
        GameModule weakened = module.update(
                Kind.CREATURE,
                "troll",
                troll -> module.find(Kind.CREATURE, "goblin").orElseThrow());
        assertThat(curve(weakened, Optional.of(curve), again).points().get(1).wins())
                .isGreaterThan(0.9);
        assertThat(again.finished()).isEqualTo(CampaignCurve.RUNS);
    }

    private static CampaignCurve.Point point(double wins, double cost) {
        return new CampaignCurve.Point(GANG, "", Ref.none(), 1, false, wins, cost, 0, Set.of());
    }

    @Test
    void aSpikeIsAFightMuchHarderThanThoseAround() {
        List<CampaignCurve.Point> points =
                List.of(point(1, 0.1), point(0.95, 0.2), point(0.5, 0.7), point(1, 0.2), point(0.9, 0.3));
        assertThat(IntStream.range(0, points.size()).filter(i -> CampaignCurve.isSpike(points, i)))
                .containsExactly(2);
    }
}
