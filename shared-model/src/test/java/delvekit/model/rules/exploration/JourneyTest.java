package delvekit.model.rules.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.ai.Tactics;
import delvekit.model.check.Checker;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.GameTime;
import delvekit.model.query.Vision;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.TravelOn;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.state.ScriptCall;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sight, time, rest and overland travel. */
class JourneyTest {
    private static Scenario in(Scenario game, String fields) {
        GameMap changes = Scenario.read(GameMap.class, "{" + fields + "}");
        return game.editMap(map -> map.withAtmosphere(changes.atmosphere())
                .withOverland(changes.overland())
                .plus(changes.things()));
    }

    private static List<Integer> seen(Scenario game) {
        return new Vision(game.world())
                .squares().stream().map(Square::x).sorted().toList();
    }

    private static Scenario go(Scenario game, int x) {
        return game.play(new Move("A", new Square(x, 0)));
    }

    private static Scenario script(Scenario game, String first, String nodes) {
        return game.edit(module ->
                        module.with(Kind.SCRIPT, "s", new Script("title: Start\n---\n" + first + "\n===\n" + nodes)))
                .state("queued", List.of(ScriptCall.of("Start")))
                .reload();
    }

    @Test
    void aShutDoorHidesWhatIsBehindItAndWhatWasSeenIsRemembered() {
        Scenario game = go(
                in(
                        new Scenario("A . . . f").faction("f", "bystanders"),
                        "'things': [{'type': 'door', 'id': 'd', 'at': '2,0', 'border': 'west'}]"),
                1);
        assertThat(Vision.isKnown(game.world(), new Square(3, 0))).isFalse();
        game.play(new Interact("A", "d"));
        assertThat(new Vision(game.world()).shows(game.actor("f"))).isTrue();
        game.play(new Interact("A", "d")).reload();
        assertThat(new Vision(game.world()).shows(game.actor("f"))).isFalse();
        assertThat(Vision.isKnown(game.world(), new Square(3, 0))).isTrue();
    }

    @Test
    void theDarkShowsOnlyWhatIsLitOrWithinDarkvision() {
        Supplier<Scenario> cave = () -> in(
                new Scenario("A" + ".".repeat(18)),
                "'atmosphere': {'dark': true}, 'things': [{'type': 'light', 'id': 'l', 'at': '17,0', 'radius': 5}]");
        assertThat(seen(cave.get())).containsExactly(0, 1, 16, 17, 18);
        assertThat(seen(cave.get().give("A", "'equipment': ['lantern']")))
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 16, 17, 18);
        assertThat(seen(cave.get().give("A", "'race': 'dwarf'"))).contains(12).doesNotContain(13);
    }

    @Test
    void whoeverCannotSeeInTheDarkMissesHalfTheTime() {
        Scenario game = in(new Scenario("A g"), "'atmosphere': {'dark': true}")
                .give("g", "'traits': ['darkvision']")
                .fight("Ag");
        assertThat(game.odds("A", "g").concealment()).isEqualTo(50);
        assertThat(game.odds("g", "A").concealment()).isZero();
        assertThat(game.give("A", "'equipment': ['longsword', 'lantern']")
                        .odds("A", "g")
                        .concealment())
                .isZero();
    }

    @Test
    void restNeedsTheAuthorsLeaveAndTakesEightHours() {
        Scenario game = new Scenario("A").wounds("A", 5);
        assertThat(game.refusal(new Rest("A"))).isEqualTo("This is no place to rest.");
        in(game, "'atmosphere': {'restful': true}").play(new Rest("A")).play(new Rest("A"));
        assertThat(game.actor("A").wounds()).isZero();
        assertThat(GameTime.reading(game.world()).toString()).isEqualTo("Day 2, 00:00");
    }

    @Test
    void aTimerSurvivesASaveStopsAWalkAndFiresOnce() {
        Scenario game = script(
                        new Scenario("A" + ".".repeat(80)),
                        "<<timer Bell 1>>\n<<timer Never 1>>\n<<cancel_timer Never>>",
                        "title: Bell\n---\n<<give_gold 1>>\n===\ntitle: Never\n---\n<<give_gold 10>>\n===\n")
                .reload();
        assertThat(go(game, 80).actor("A").at().x()).isEqualTo(60);
        assertThat(go(game, 80).state().gold()).isEqualTo(1);
    }

    @Test
    void passingTimeEndsEffectsExactly() {
        Scenario game = script(
                new Scenario("A"),
                "<<apply_condition A invisible 600>>\n<<apply_condition A blinded 601>>\n<<pass_time 60>>\n<<give_gold {hour()}>>",
                "");
        assertThat(game.actor("A").conditions())
                .extracting(held -> held.condition().id() + " " + held.rounds())
                .containsExactly("blinded 1");
        assertThat(game.state().gold()).isEqualTo(9);
    }

    @Test
    void aTrapMakesItsVictimInvisibleAndTownsfolkWillNotDealWithIt() {
        Scenario game = in(
                        new Scenario("A . f\nB . ."),
                        "'things': [{'type': 'trap', 'id': 't', 'at': '1,0', 'search': 60, 'effects': [{'type': 'inflict', 'condition': 'vanished', 'lasting': true}]}]")
                .faction("f", "bystanders")
                .editMap(map -> map.with(Schema.with(map.thing("f").orElseThrow(), "conversation", Ref.to("Start"))));
        assertThat(go(game, 1).refusal(new Interact("A", "f")))
                .isEqualTo("f will not deal with someone who cannot be seen.");
        assertThat(new Interact("B", "f").futility(game.world()).map(Text::toString))
                .isEmpty();
    }

    private static Scenario region(String drawing) {
        return in(
                        new Scenario(drawing),
                        "'overland': {'minutes': 30, 'sight': 2, 'risks': [{'terrain': 'forest-floor', 'chance': 40, 'table': 'woods'}]}, 'things': [{'type': 'exit', 'id': 'e', 'at': '8,0', 'name': 'Harl', 'to': 'glade'}]")
                .with(Kind.MAP, "glade", "{'base': 'grass', 'width': 12, 'height': 5}")
                .with(
                        Kind.ENCOUNTER_TABLE,
                        "woods",
                        "{'battleground': 'glade', 'meetings': [{'creatures': [{'creature': 'wolf', 'count': '2'}]}]}");
    }

    @Test
    void overlandThePartyIsOneTokenAndStopsToDiscoverAPlace() {
        Scenario game = go(region("B A . . . . . . ."), 7);
        assertThat(game.log()).contains("Discovered: Harl");
        assertThat(game.reload().world().heroes()).extracting(Actor::at).containsOnly(new Square(6, 0));
        assertThat(GameTime.reading(game.world()).toString()).isEqualTo("Day 1, 10:30");
        assertThat(go(game, 7).log()).isEmpty();
    }

    @Test
    void aWanderingEncounterIsFoughtOnItsOwnMapAndThenTheJourneyGoesOn() {
        Scenario game =
                go(region("A . ^ . . . . . .").levels("A", "fighter", 20).dice("wandering/", 4000), 4);
        assertThat(game.state().map().id()).isEqualTo("glade");
        assertThat(game.world().fighters()).extracting(Actor::name).containsExactly("A", "Wolf", "Wolf");
        for (game.seeded(); game.state().battle().isPresent(); ) {
            game.play(Tactics.next(game.world()));
        }
        game.reload().play(new TravelOn("A"));
        assertThat(game.actor("A").at()).isEqualTo(new Square(2, 0));
        assertThat(game.refusal(new TravelOn("A"))).isEqualTo("The party is not on a journey.");
    }

    @ParameterizedTest
    @CsvSource({"false, 4000, glade", "false, 4001, arena", "true, 1000, glade", "true, 1001, arena"})
    void invisibilityMakesEncountersAQuarterAsLikely(boolean invisible, int roll, String map) {
        Scenario game = region("A ^ . . . . . . .").dice("wandering/", roll);
        assertThat(go(invisible ? game.under("A", "invisible") : game, 1)
                        .state()
                        .map()
                        .id())
                .isEqualTo(map);
    }

    @Test
    void autoPlayAndBindingsCanBeSetOutOfTurnAndAreSaved() {
        Scenario game = new Scenario("A g")
                .fight("gA")
                .play(new PlayerSetting.AutoPlay("A", true))
                .play(new PlayerSetting.Bind("A", 3, "one"))
                .play(new PlayerSetting.Bind("A", 3, "other"))
                .reload();
        assertThat(game.current()).isEqualTo("g");
        assertThat(PlayerSetting.AutoPlay.isOn(game.actor("A"))).isTrue();
        assertThat(PlayerSetting.Bind.on(game.actor("A"), 3)).contains("other");
    }

    @Test
    void aFallenHeroDoesNotBlockAPassageAndStepsAsideOnRising() {
        Scenario game = new Scenario(". A B g").wounds("B", 25).fight("gAB").move(2, 0);
        assertThat(game.reload().events(Event.Adjusted.class)).isEmpty();
        assertThat(game.refusal(new Attack("g", "A"))).isEqualTo("(allowed)");
        script(game, "<<heal B>>", "");
        assertThat(game.world().standing()).extracting(Actor::at).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void aMissingChoiceIsNamedAsTheFormHasIt() {
        assertThat(Checker.check(new Scenario("A")
                        .with(Kind.ENCOUNTER_TABLE, "t", "{'meetings': [{'creatures': [{}]}]}")
                        .world()
                        .module()))
                .extracting(Problem::message)
                .contains(
                        "No map is chosen in \"Fought on\".",
                        "No creature is chosen in \"Meetings 1, Creatures 1, Creature\".");
    }
}
