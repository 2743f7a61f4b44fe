package delvekit.model.rules.loot;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.item.Shop;
import delvekit.model.content.map.Chest;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Identification;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.BuyService;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Search;
import delvekit.model.rules.command.SellJunk;
import delvekit.model.rules.command.Trade;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.sheet.StatBlock;
import delvekit.model.sheet.Sum;
import delvekit.model.state.MapTraces;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LootTest {
    private static ItemStack one(String item) {
        return new ItemStack(Ref.to(item), 1);
    }

    private static Scenario chest(String drawing, String fields) {
        return new Scenario(drawing)
                .editMap(map -> map.with(Scenario.read(Chest.class, "{'id': 'c', 'at': '1,0', " + fields + "}")));
    }

    private static Scenario loot(Scenario game, String container) {
        return game.play(TransferItems.everything(game.world(), game.actor("A"), container));
    }

    @Test
    void thingsGoBothWaysInOneStandardActionAndAreSaved() {
        Scenario game = chest("A . . . . g", "'gold': 5, 'items': [{'item': 'dagger', 'count': 3}]")
                .pack("club")
                .fight("Ag")
                .play(new Interact("A", "c"));
        assertThat(game.events(Event.Opened.class)).containsExactly(new Event.Opened("c"));
        game.play(new TransferItems("A", "c", List.of(new ItemStack(Ref.to("dagger"), 2)), false, List.of(one("club"))))
                .reload();
        assertThat(game.state().pack()).containsExactly(new ItemStack(Ref.to("dagger"), 2));
        assertThat(TransferItems.everything(game.world(), game.actor("A"), "c"))
                .isEqualTo(new TransferItems("A", "c", List.of(one("dagger"), one("club")), true, List.of()));
        assertThat(game.refusal(new TransferItems("A", "c", List.of(), true, List.of())))
                .isEqualTo("A has no standard action left this turn.");
    }

    @Test
    void aTransferWithOneImpossiblePartIsRefusedWhole() {
        Scenario game = chest("A .", "'items': [{'item': 'dagger'}]");
        assertThat(game.refusal(new TransferItems("A", "c", List.of(one("dagger")), false, List.of())))
                .isEqualTo("No open container is within reach.");
        game.play(new Interact("A", "c"));
        assertThat(game.refusal(new TransferItems("A", "c", List.of(one("dagger")), false, List.of(one("club")))))
                .isEqualTo("The party does not have that.");
        assertThat(game.refusal(new TransferItems("A", "c", List.of(one("dagger"), one("dagger")), false, List.of())))
                .isEqualTo("That is not there to take.");
    }

    @Test
    void whatIsPutDownStaysWhereItWasPut() {
        Scenario game = new Scenario("A . . . . . . . . .")
                .pack("club")
                .play(new PlayerSetting.Habits(false, true))
                .play(new TransferItems("A", "", List.of(), false, List.of(one("club"))))
                .play(new Move("A", new Square(9, 0)))
                .reload();
        assertThat(LootInReach.open(game.world(), game.actor("A"), "")).isEmpty();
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
                .containsExactly(one("dagger"), one("longsword"), one("club"), new ItemStack(Ref.to("dart"), 3));
        assertThat(game.world().traces().piles()).isEmpty();
    }

    @Test
    void aTableThatRollsOnItselfComesToAnEnd() {
        Scenario game = chest("A .", "'table': 'loop'")
                .with(Kind.LOOT_TABLE, "loop", "{'draws': '1000', 'finds': [{'item': 'dart', 'table': 'loop'}]}")
                .play(new Interact("A", "c"));
        assertThat(loot(game, "c").state().pack()).containsExactly(new ItemStack(Ref.to("dart"), 100));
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
                .containsExactly(new MapTraces.Stain(new Square(1, 0), 1, overkill));
        assertThat(CurrentSituation.leftNoBody(game.actor("g"))).isEqualTo(overkill);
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
        game.play(new BuyService(Shop.Service.IDENTIFY, ring.id())).reload();
        assertThat(Identification.name(game.world(), ring).toString()).isEqualTo("Ring of Splendor");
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
        assertThat(game.refusal(new BuyService(Shop.Service.RAISE, "A"))).isEqualTo("There is no need for that.");
        game.play(new BuyService(Shop.Service.CURE, "A"))
                .play(new BuyService(Shop.Service.UNCURSE, "A"))
                .play(new BuyService(Shop.Service.RAISE, "B"));
        assertThat(game.actor("A").wounds()).isZero();
        assertThat(game.actor("A").equipment()).containsExactly(Ref.to("longsword"));
        assertThat(game.actor("B").canAct()).isTrue();
        assertThat(game.state().gold()).isEqualTo(1);
        assertThat(game.refusal(new BuyService(Shop.Service.CURE, "B"))).isEqualTo("The party has too little gold.");
    }

    @Test
    void aComparisonIsWhatEquippingThenGives() {
        Scenario game =
                new Scenario("A").give("A", "'equipment': ['leather-armor']").pack("full-plate");
        Equip plate = new Equip("A", Ref.to("full-plate"), true);
        Sum foretold = StatBlock.figure(plate.preview(game.world()), PublishedStat.ARMOR_CLASS);
        assertThat(foretold.total()).isEqualTo(18);
        assertThat(StatBlock.figure(game.play(plate).actor("A").sheet(), PublishedStat.ARMOR_CLASS))
                .isEqualTo(foretold);
    }

    @Test
    void junkIsPlainGearAndSellsAtOnce() {
        Scenario game = inShop(new Scenario("A").pack("longsword", "chain-shirt", "longsword-1", "rations"))
                .play(new SellJunk());
        assertThat(game.state().pack())
                .extracting(stack -> stack.item().id())
                .containsExactly("longsword-1", "rations");
        assertThat(game.state().gold()).isEqualTo(15 + 15 / 2 + 100 / 2);
    }
}
