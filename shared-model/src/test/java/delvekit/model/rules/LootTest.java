package delvekit.model.rules;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Creature;
import delvekit.model.content.Item;
import delvekit.model.content.Shop;
import delvekit.model.content.Stack;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.StatBlock;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Traces;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LootTest {
    private static Stack one(String item) {
        return new Stack(Ref.to(item), 1);
    }

    private static Scenario chest(String drawing, String fields) {
        return new Scenario(drawing)
                .editMap(map -> map.with(Scenario.read(Thing.Chest.class, "{'id': 'c', 'at': '1,0', " + fields + "}")));
    }

    private static Scenario loot(Scenario game, String container) {
        return game.play(Transfer.everything(game.world(), game.actor("A"), container));
    }

    @Test
    void thingsGoBothWaysInOneStandardActionAndAreSaved() {
        Scenario game = chest("A . . . . g", "'gold': 5, 'items': [{'item': 'dagger', 'count': 3}]")
                .pack("club")
                .fight("Ag")
                .play(new Interact("A", "c"));
        assertThat(game.events(Event.Opened.class)).containsExactly(new Event.Opened("c"));
        game.play(new Transfer("A", "c", List.of(new Stack(Ref.to("dagger"), 2)), false, List.of(one("club"))))
                .reload();
        assertThat(game.state().pack()).containsExactly(new Stack(Ref.to("dagger"), 2));
        assertThat(Transfer.everything(game.world(), game.actor("A"), "c"))
                .isEqualTo(new Transfer("A", "c", List.of(one("dagger"), one("club")), true, List.of()));
        assertThat(game.refusal(new Transfer("A", "c", List.of(), true, List.of())))
                .isEqualTo("A has no standard action left this turn.");
    }

    @Test
    void aTransferWithOneImpossiblePartIsRefusedWhole() {
        Scenario game = chest("A .", "'items': [{'item': 'dagger'}]");
        assertThat(game.refusal(new Transfer("A", "c", List.of(one("dagger")), false, List.of())))
                .isEqualTo("No open container is within reach.");
        game.play(new Interact("A", "c"));
        assertThat(game.refusal(new Transfer("A", "c", List.of(one("dagger")), false, List.of(one("club")))))
                .isEqualTo("The party does not have that.");
        assertThat(game.refusal(new Transfer("A", "c", List.of(one("dagger"), one("dagger")), false, List.of())))
                .isEqualTo("That is not there to take.");
    }

    @Test
    void whatIsPutDownStaysWhereItWasPut() {
        Scenario game = new Scenario("A . . . . . . . . .")
                .pack("club")
                .play(new Preference.Habits(false, true))
                .play(new Transfer("A", "", List.of(), false, List.of(one("club"))))
                .play(new Move("A", new Square(9, 0)))
                .reload();
        assertThat(Loot.open(game.world(), game.actor("A"), "")).isEmpty();
        assertThat(game.play(new Move("A", new Square(0, 0))).state().pack()).containsExactly(one("club"));
    }

    @Test
    void aBodyHoldsItsGearItsLootAndItsTable() {
        Scenario game = new Scenario("A g")
                .with(
                        Kind.LOOT_TABLE,
                        "purse",
                        "{'gold': '2d6', 'draws': '2', 'finds': [{'item': 'club'}, {'weight': 3, 'item': 'dart', 'count': '3'}]}")
                .give(
                        "g",
                        "'levels': [{'in': 'commoner'}], 'gold': 10, 'treasure': 'purse', 'loot': [{'item': 'dagger'}]")
                .fight("Ag")
                .dice("loot/", 6, 5, 1, 2)
                .attack("g");
        assertThat(game.state().pack()).isEmpty();
        loot(game, "");
        assertThat(game.state().gold()).isEqualTo(21);
        assertThat(game.state().pack())
                .containsExactly(one("dagger"), one("longsword"), one("club"), new Stack(Ref.to("dart"), 3));
        assertThat(game.world().traces().piles()).isEmpty();
    }

    @Test
    void aTableThatRollsOnItselfComesToAnEnd() {
        Scenario game = chest("A .", "'table': 'loop'")
                .with(Kind.LOOT_TABLE, "loop", "{'draws': '1000', 'finds': [{'item': 'dart', 'table': 'loop'}]}")
                .play(new Interact("A", "c"));
        assertThat(loot(game, "c").state().pack()).containsExactly(new Stack(Ref.to("dart"), 100));
    }

    @Test
    void waitingDoesNotRollAChestAgain() {
        Supplier<Scenario> fresh = () -> chest("A .", "'table': 'small-hoard'").seeded();
        Scenario first = loot(fresh.get().play(new Interact("A", "c")), "c");
        Scenario later = loot(fresh.get().play(new Search("A")).play(new Interact("A", "c")), "c");
        assertThat(later.state().pack()).isNotEmpty().isEqualTo(first.state().pack());
    }

    @ParameterizedTest
    @CsvSource({"16, false", "50, true"})
    void theDeadLeaveAStainThatIsSavedAndAnOverkillNoBody(int strength, boolean overkill) {
        Scenario game = new Scenario("A g")
                .give("A", "'abilities': {'strength': " + strength + "}")
                .levels("g", "commoner", 1)
                .fight("Ag")
                .attack("g");
        assertThat(game.events(Event.Overkill.class)).hasSize(overkill ? 1 : 0);
        assertThat(game.reload().world().traces().stains())
                .containsExactly(new Traces.Stain(new Square(1, 0), 1, overkill));
        assertThat(Situations.leftNoBody(game.actor("g"))).isEqualTo(overkill);
    }

    private static Scenario inShop(Scenario game) {
        game.with(
                Kind.SHOP,
                "temple",
                "{'services': [{'service': 'identify', 'price': 1}, {'service': 'cure', 'price': 2}, {'service': 'uncurse', 'price': 4}, {'service': 'raise', 'price': 8}]}");
        return game.state("saga", game.state().saga().withShop(Ref.to("temple")))
                .state("gold", 15);
    }

    @Test
    void aFoundRingIsInDisguiseUntilAShopIdentifiesIt() {
        Ref<Item> ring = Ref.to("ring-of-splendor");
        Scenario game =
                loot(chest("A .", "'items': [{'item': 'ring-of-splendor'}]").play(new Interact("A", "c")), "c");
        assertThat(game.log()).singleElement().asString().endsWith(" ring").doesNotContain("Splendor");
        assertThat(new Trade(ring, false).price(inShop(game).world())).isEqualTo(150);
        game.play(new Engage(Shop.Service.IDENTIFY, ring.id())).reload();
        assertThat(Lore.name(game.world(), ring).toString()).isEqualTo("Ring of Splendor");
        assertThat(new Trade(ring, false).price(game.world())).isEqualTo(1500);
    }

    @Test
    void aTempleCuresUncursesAndRaisesForItsPrices() {
        Scenario game = new Scenario("A B")
                .pack("ring-of-splendor")
                .wounds("A", 5)
                .play(new Equip("A", Ref.to("ring-of-splendor"), true));
        inShop(game.state(
                "heroes",
                List.of(
                        game.state().heroes().get(0),
                        game.state().heroes().get(1).withDead(true))));
        assertThat(game.refusal(new Engage(Shop.Service.RAISE, "A"))).isEqualTo("There is no need for that.");
        game.play(new Engage(Shop.Service.CURE, "A"))
                .play(new Engage(Shop.Service.UNCURSE, "A"))
                .play(new Engage(Shop.Service.RAISE, "B"));
        assertThat(game.actor("A").wounds()).isZero();
        assertThat(game.actor("A").equipment()).containsExactly(Ref.to("longsword"));
        assertThat(game.actor("B").canAct()).isTrue();
        assertThat(game.state().gold()).isEqualTo(1);
        assertThat(game.refusal(new Engage(Shop.Service.CURE, "B"))).isEqualTo("The party has too little gold.");
    }

    @Test
    void aComparisonIsWhatEquippingThenGives() {
        Scenario game =
                new Scenario("A").give("A", "'equipment': ['leather-armor']").pack("full-plate");
        Equip plate = new Equip("A", Ref.to("full-plate"), true);
        Sum foretold = StatBlock.figure(plate.preview(game.world()), Creature.Figure.ARMOR_CLASS);
        assertThat(foretold.total()).isEqualTo(18);
        assertThat(StatBlock.figure(game.play(plate).actor("A").sheet(), Creature.Figure.ARMOR_CLASS))
                .isEqualTo(foretold);
    }
}
