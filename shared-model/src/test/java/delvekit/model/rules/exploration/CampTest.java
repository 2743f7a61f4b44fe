package delvekit.model.rules.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scenery.Atmosphere;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.Sky;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.command.Ambush;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.Script;
import delvekit.model.state.Marching;
import delvekit.model.text.Refusal;
import delvekit.model.world.Actor;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a rest costs, and the party's other ways between fights. */
class CampTest {
    private static Scenario camp(String drawing, UnaryOperator<Atmosphere> change) {
        return new Scenario(drawing)
                .editMap(map -> map.withAtmosphere(change.apply(map.atmosphere().withRestful(true))));
    }

    private static Scenario rationed(Scenario scene, int carried) {
        return scene.edit(module -> module.withManifest(
                        settings -> settings.withPlay(settings.play().withSupplies(Ref.to("rations")))))
                .state("pack", List.of(new ItemStack(Ref.to("rations"), carried)));
    }

    @Test
    void aRestUsesSuppliesExceptInASafePlace() {
        Scenario wild = rationed(camp("A B", here -> here), 3).play(new Rest("A"));
        assertThat(wild.refusal(new Rest("A"))).isEqualTo("Resting here takes 2 × Rations, and the party has 1.");
        assertThat(rationed(camp("A B", here -> here.withSafe(true).withRestful(false)), 1)
                        .play(new Rest("A"))
                        .state()
                        .pack())
                .containsExactly(new ItemStack(Ref.to("rations"), 1));
    }

    @Test
    void nobodyRestsInViewOfAnEnemyHoweverFarOff() {
        assertThat(camp("A" + " .".repeat(17) + " b", here -> here).refusal(new Rest("A")))
                .isEqualTo(Refusal.ENEMIES_ARE_TOO_NEAR.toString());
        assertThat(camp("A #" + " .".repeat(16) + " b", here -> here).refusal(new Rest("A")))
                .isEqualTo("(allowed)");
    }

    @Test
    void whatDisturbsARestArrivesOnTheSameMap() {
        Scenario scene = camp(
                        "A . . . . . . . .", here -> here.withDisturbance(100).withDisturbers(Ref.to("wolves")))
                .with(Kind.ENCOUNTER_TABLE, "wolves", "{'meetings': [{'creatures': [{'creature': 'wolf'}]}]}")
                .wounds("A", 5)
                .play(new Rest("A"));
        assertThat(scene.world().fighters()).extracting(Actor::name).containsExactlyInAnyOrder("A", "Wolf");
        assertThat(scene.actor("A").wounds()).isEqualTo(5);
    }

    @Test
    void theLightOutOfDoorsFollowsTheClock() {
        Scenario scene = camp("A", here -> here.withOutdoors(true));
        assertThat(Sky.ambient(scene.world())).isEqualTo(scene.world().map().ambient());
        assertThat(Sky.ambient(scene.play(new Rest("A")).play(new Rest("A")).world())
                        .green())
                .as("at midnight")
                .isLessThan(0.4f);
        assertThat(Sky.ambient(camp("A", here -> here)
                        .play(new Rest("A"))
                        .play(new Rest("A"))
                        .world()))
                .isEqualTo(scene.world().map().ambient());
    }

    private static Scenario marching(
            Scenario scene, List<String> order, boolean sneaking, Marching.Formation formation) {
        return scene.play(new PlayerSetting.March(new Marching(order, sneaking, formation)));
    }

    @Test
    void thePartyWalksInItsOrderAndAScoutWalksAlone() {
        Scenario file = marching(
                        new Scenario("C B A . . . . . ."), List.of("A", "C", "B"), false, Marching.Formation.TOGETHER)
                .play(new Move("A", new Square(8, 0)));
        assertThat(Stream.of("A", "C", "B").map(id -> file.actor(id).at().x())).containsExactly(8, 7, 6);
        assertThat(marching(new Scenario("B A . . . ."), List.of(), false, Marching.Formation.SCOUTING)
                        .play(new Move("A", new Square(5, 0)))
                        .actor("B")
                        .at()
                        .x())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGoodSneakComesNearUnnoticed(boolean sneaking) {
        Scenario scene = new Scenario("A" + " .".repeat(12) + " b")
                .give("A", "'rules': [{'type': 'modifier', 'stat': 'all-skills', 'amount': 30}]");
        assertThat(marching(scene, List.of(), sneaking, Marching.Formation.TOGETHER)
                        .play(new Move("A", new Square(10, 0)))
                        .state()
                        .battle()
                        .isEmpty())
                .isEqualTo(sneaking);
    }

    @Test
    void anAmbushSurprisesAndEndsTheDeployment() {
        Scenario scene = marching(
                        new Scenario("A" + " .".repeat(12) + " b")
                                .give("A", "'rules': [{'type': 'modifier', 'stat': 'all-skills', 'amount': 30}]"),
                        List.of(),
                        false,
                        Marching.Formation.DEPLOYING)
                .play(new Ambush("A"));
        assertThat(scene.events(Incident.Surprised.class))
                .extracting(Incident.Surprised::actor)
                .containsExactly("b");
        assertThat(scene.state().expedition().marching().formation()).isEqualTo(Marching.Formation.TOGETHER);
    }

    @Test
    void anAmbushIsHarderToNoticeByOneForEachTenFeet() {
        Scenario scene = new Scenario("A" + " .".repeat(11) + " b").play(new Ambush("A"));
        assertThat(scene.events(Event.Checked.class))
                .extracting(check -> check.against().total())
                .containsExactly(10 + 6);
    }

    @Test
    void aParleyComesBeforeInitiative() {
        Scenario scene = new Scenario("A" + " .".repeat(12) + " b")
                .edit(module -> module.with(Kind.SCRIPT, "toll", new Script("title: Toll\n---\nPay up.\n===\n")))
                .with(Kind.ENCOUNTER, "e", "{'parley': 'Toll'}")
                .editMap(map -> map.with(map.all(PlacedCreature.class).get(0).withEncounter(Ref.to("e"))))
                .play(new Move("A", new Square(10, 0)));
        assertThat(List.of(
                        scene.state().conversation().isPresent(),
                        scene.state().battle().isPresent()))
                .containsExactly(true, false);
        assertThat(scene.play(Reply.first(StoryView.page(scene.world()).orElseThrow()))
                        .state()
                        .battle())
                .isPresent();
    }

    @Test
    void aDifficultyChangesOnlyTheEnemies() {
        Scenario scene = new Scenario("A b").fight("Ab");
        int usual = scene.actor("b").maxHitPoints();
        scene.play(new PlayerSetting.SetDifficulty(Ref.to("deadly")));
        assertThat(List.of(scene.actor("A").maxHitPoints(), scene.actor("b").maxHitPoints()))
                .containsExactly(usual, usual + 2 * scene.actor("b").sheet().level());
        assertThat(scene.play(new PlayerSetting.SetDifficulty(Ref.to("normal")))
                        .actor("b")
                        .maxHitPoints())
                .isEqualTo(usual);
    }
}
