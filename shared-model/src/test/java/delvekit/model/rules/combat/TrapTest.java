package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.Checker;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Ladder;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Search;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.script.Script;
import delvekit.model.world.World;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The placed things that do something. The hero has no ranks, so it finds at 10 in passing and at 20 with care. */
class TrapTest {
    private static Scenario hall(String... things) {
        GameMap parsed = Scenario.read(GameMap.class, "{'things': [" + String.join(",", things) + "]}");
        return new Scenario("A . . . . . . . . . . .").editMap(map -> map.plus(parsed.things()));
    }

    private static Scenario walk(Scenario scene, int x) {
        return scene.play(new Move("A", new Square(x, 0)));
    }

    private static String door(String fields) {
        return "{'type': 'door', 'id': 'door', 'at': '1,0', 'border': 'west', " + fields + "}";
    }

    private static Interact use(String thing) {
        return new Interact("A", thing);
    }

    @Test
    void aLockIsPickedByTakingTwenty() {
        Scenario scene = hall(door("'lock': 25"));
        assertThat(scene.refusal(use("door"))).isEqualTo("It is locked. Nobody can pick it (20 at best, against 25).");
        scene.give("A", "'skills': [{'skill': 'open-lock', 'ranks': 5}]").play(use("door"));
        assertThat(scene.log()).containsExactly("A picks the lock", "The door opens");
    }

    @Test
    void aKeyOpensWhatCannotBePicked() {
        Scenario scene = hall(door("'key': 'dagger'"));
        assertThat(scene.refusal(use("door"))).isEqualTo("It is locked, and needs Dagger.");
        assertThat(scene.pack("dagger").play(use("door")).log()).containsExactly("The door opens");
    }

    @Test
    void aSecretDoorIsWallUntilASearchFindsIt() {
        Scenario scene = hall(door("'secret': 20"));
        assertThat(scene.refusal(use("door"))).isEqualTo("There is nothing to use there.");
        assertThat(scene.refusal(new Move("A", new Square(2, 0)))).isEqualTo("There is no way there.");
        assertThat(scene.play(new Search("A")).log()).containsExactly("A finds a secret door");
        assertThat(walk(scene.reload().play(use("door")), 2).actor("A").at().x())
                .isEqualTo(2);
    }

    @Test
    void aLeverMovesItsDoorAndBringsOnWhatWaitsForIt() {
        Scenario scene = hall(
                door("'barred': true"),
                "{'type': 'lever', 'id': 'lever', 'at': '0,0', 'doors': ['door'], 'variable': 'gate up'}",
                "{'type': 'figure', 'id': 'x', 'at': '11,0', 'creature': 'villager', 'faction': 'bystanders', 'when': '$gate_up'}");
        assertThat(scene.refusal(use("door"))).startsWith("It will not budge");
        assertThat(scene.world().actor("x")).isEmpty();
        scene.play(use("lever"));
        assertThat(scene.world().actor("x")).isPresent();
        assertThat(scene.refusal(new Move("A", new Square(2, 0)))).isEqualTo("(allowed)");
        assertThat(scene.play(use("lever")).world().actor("x")).isEmpty();
    }

    @Test
    void anUnseenTrapStopsTheWalkAndGoesOffOnce() {
        Scenario scene = walk(hall("{'type': 'trap', 'id': 't', 'at': '4,0'}"), 8);
        // 2d6 shows 3 and 3, and the save is 10 + 1 against 15.
        assertThat(List.of(scene.actor("A").at().x(), scene.actor("A").wounds()))
                .containsExactly(4, 6);
        assertThat(walk(walk(scene, 6), 2).actor("A").wounds()).isEqualTo(6);
    }

    @Test
    void aTrapThatIsFoundInPassingCanBeDisarmedOrFumbled() {
        Scenario scene = walk(hall("{'type': 'trap', 'id': 't', 'at': '4,0', 'search': 10, 'disarm': 15}"), 8);
        assertThat(scene.actor("A").at().x()).isEqualTo(2);
        assertThat(walk(scene, 3).dice("disarm", 11).play(use("t")).damage())
                .as("failed by 4")
                .isEmpty();
        assertThat(walk(scene.dice("disarm", 15).play(use("t")), 8).actor("A").wounds())
                .isZero();
        assertThat(walk(hall("{'type': 'trap', 'id': 't', 'at': '2,0', 'search': 0, 'disarm': 15}"), 1)
                        .dice("disarm", 10)
                        .play(use("t"))
                        .damage())
                .as("failed by 5")
                .containsExactly(6);
    }

    @Test
    void aTrappedChestBitesWhoeverOpensIt() {
        Scenario scene =
                hall("{'type': 'chest', 'id': 'c', 'at': '1,0', 'gold': 7, 'trap': [{'type': 'damage', 'amount': '4'}]}")
                        .play(use("c"));
        assertThat(List.of(
                        scene.actor("A").wounds(),
                        LootInReach.gold(scene.world().traces().piles())))
                .containsExactly(4, 7);
        assertThat(scene.play(use("c")).actor("A").wounds()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"false, 5", "true, 10"})
    void aRegionRunsItsNodeOnEntering(boolean repeats, int gold) {
        Scenario scene =
                hall("{'type': 'trigger', 'id': 'r', 'at': '3,0', 'width': 2, 'onEntering': 'Coins', 'repeats': "
                                + repeats + "}")
                        .edit(module -> module.with(
                                Kind.SCRIPT, "coins", new Script("title: Coins\n---\n<<give_gold 5>>\n===\n")));
        assertThat(walk(scene, 8).actor("A").at().x()).isEqualTo(3);
        assertThat(walk(walk(scene, 8), 0).state().gold()).isEqualTo(gold);
    }

    @Test
    void anEncounterOutOfNowhereAppearsAndFightsWithItsOverrides() {
        Scenario scene = hall(
                        "{'type': 'fight', 'id': 'f', 'at': '2,0', 'encounter': 'e', 'conceals': true}",
                        "{'type': 'figure', 'id': 'x', 'at': '11,0', 'creature': 'A', 'encounter': 'e', 'overrides': {'hitPoints': 5, 'equipment': ['dagger']}}")
                .with(Kind.ENCOUNTER, "e", "{}");
        assertThat(walk(scene, 1).world().actor("x")).isEmpty();
        assertThat(walk(scene, 5).state().battle()).isPresent();
        assertThat(scene.actor("x").maxHitPoints()).isEqualTo(scene.actor("A").maxHitPoints() + 5);
        assertThat(scene.actor("x").sheet().attacks().get(0).name()).isEqualTo("Dagger");
    }

    @Test
    void theRegionOfAnEncounterWonFromOutsideItStopsNobody() {
        Scenario scene = hall(
                        "{'type': 'fight', 'id': 'f', 'at': '4,0', 'encounter': 'e'}",
                        "{'type': 'figure', 'id': 'x', 'at': '7,0', 'creature': 'goblin', 'encounter': 'e'}")
                .with(Kind.ENCOUNTER, "e", "{}");
        assertThat(walk(scene, 1).state().battle()).isPresent();
        assertThat(scene.state().here().opened()).isEmpty();
        scene.play(new TesterCommand.Win());
        assertThat(walk(scene, 6).actor("A").at().x()).isEqualTo(6);
    }

    @Test
    void aPatrolKeepsPaceWithThePartyAndComesHome() {
        Scenario scene = hall(
                "{'type': 'figure', 'id': 'x', 'at': '11,0', 'creature': 'villager', 'faction': 'bystanders', 'patrol': ['8,0']}");
        assertThat(walk(scene, 4).actor("x").at().x()).isEqualTo(9);
        assertThat(walk(scene.reload(), 2).actor("x").at().x()).isEqualTo(11);
    }

    @Test
    void aLedgeTakesALadder() {
        Scenario scene = hall().editMap(map -> map.withElevation(map.elevation().with(1, 0, 3)));
        assertThat(scene.refusal(new Move("A", new Square(1, 0)))).isEqualTo("There is no way there.");
        scene.editMap(map -> map.with(Scenario.read(Ladder.class, "{'id': 'l', 'at': '1,0', 'border': 'west'}")));
        assertThat(walk(scene, 1).actor("A").at().x()).isEqualTo(1);
    }

    @Test
    void linkedExitsMayBeOnOneMap() {
        Scenario scene = hall(
                "{'type': 'exit', 'id': 'p', 'at': '1,0', 'to': 'arena', 'otherEnd': 'r'}",
                "{'type': 'exit', 'id': 'q', 'at': '5,0', 'to': 'arena'}",
                "{'type': 'exit', 'id': 'r', 'at': '11,0', 'to': 'arena'}");
        assertThat(walk(scene, 1).actor("A").at().x()).isEqualTo(10);
    }

    @Test
    void aHerosLootGoesToThePackOnce() {
        Scenario scene = hall().give("A", "'loot': [{'item': 'dagger', 'count': 2}], 'gold': 9")
                .reload()
                .reload();
        assertThat(List.of(scene.state().pack(), scene.state().gold()))
                .isEqualTo(List.of(List.of(new ItemStack(Ref.to("dagger"), 2)), 9));
    }

    @Test
    void aConditionIsCheckedAndFollowsARename() {
        GameModule module = hall(
                        "{'type': 'light', 'id': 'l', 'when': 'won(\\'e\\')'}",
                        "{'type': 'light', 'id': 'm', 'when': '$a and'}")
                .with(Kind.ENCOUNTER, "e", "{}")
                .world()
                .module();
        GameModule renamed =
                EntryRenaming.rename(module, module.entry(Kind.ENCOUNTER, "e").orElseThrow(), "raid");
        assertThat(renamed.find(Kind.MAP, "arena")
                        .orElseThrow()
                        .thing("l")
                        .orElseThrow()
                        .when())
                .hasToString("won(\"raid\")");
        assertThat(Checker.check(renamed, renamed.entry(Kind.MAP, "arena").orElseThrow()).stream()
                        .filter(Problem::isError))
                .singleElement()
                .asString()
                .contains("\"$a and\" never holds");
    }

    @Test
    void theWholePartyKeepsUpWithALeaderWhoTakesOneStepAtATime() {
        Scenario scene = new Scenario("CBA...........");
        IntStream.range(3, 14).forEach(x -> scene.play(new Move("A", new Square(x, 0))));
        assertThat(Stream.of("B", "C").map(id -> scene.actor(id).at().x())).containsExactlyInAnyOrder(11, 12);
    }

    @Test
    void aPartyThatGathersInACorridorStaysWithinItsWalls() {
        Scenario scene = new Scenario("ABCD.....\n.........\n.........");
        IntStream.range(1, 8)
                .forEach(x -> scene.wall(new Square(x, 0), new Square(x, 1)).wall(new Square(x, 1), new Square(x, 2)));
        World world = scene.world();
        Displacement.gather(world, new Square(4, 1));
        assertThat(world.heroes()).allMatch(hero -> hero.at().y() == 1);
    }
}
