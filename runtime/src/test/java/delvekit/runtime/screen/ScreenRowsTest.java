package delvekit.runtime.screen;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.PlayRules;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.PrepareSpell;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.ScreenLabel;
import delvekit.model.world.World;
import delvekit.runtime.widget.ListRow;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the screens list, and what choosing a line does, with no window. */
class ScreenRowsTest {
    private static final GameModule MODULE = ModuleReader.empty("Test")
            .with(
                    Kind.MAP,
                    "field",
                    GameMap.blank("Field", 30, 9, Ref.to("grass"))
                            .withStart(new Square(2, 4))
                            .with(PlacedCreature.of("t", new Square(28, 4), Ref.to("troll"), Ref.to("monsters"))))
            .withManifest(settings -> settings.withStartMap(Ref.to("field"))
                    .withParty(Stream.of("fighter", "cleric", "wizard")
                            .map(id -> new Manifest.Hero(id, Ref.to("hero-" + id)))
                            .toList()));

    private static World carrying(GameModule module, String... items) {
        return Engine.world(
                module,
                Engine.start(module, 1)
                        .state()
                        .withPack(Stream.of(items)
                                .map(id -> new ItemStack(Ref.to(id), 1))
                                .toList()));
    }

    private static List<String> names(List<ListRow> rows) {
        return rows.stream().map(row -> row.text().toString()).toList();
    }

    @Test
    void aSlotOffersAClericItsWholeListAndPreparesWhatIsChosen() {
        World world = carrying(MODULE);
        List<Command> given = new ArrayList<>();
        List<ListRow> rows = new SpellRows(world, world.actor("cleric").orElseThrow(), given::add)
                .fitting(new SpellRows.Slot(Ref.to("cleric"), 1, 2));
        assertThat(names(rows)).contains("Bane", "Sanctuary").doesNotContain("Magic Missile", "Hold Person");
        rows.get(names(rows).indexOf("Bane")).action().run();
        assertThat(given).containsExactly(new PrepareSpell("cleric", Ref.to("bane"), 2));
    }

    @Test
    void onlyAWizardsScrollsAreOfferedForItsBook() {
        World world = carrying(MODULE, "scroll-of-haste", "scroll-of-bless", "wand-of-web");
        assertThat(names(new SpellRows(world, world.actor("wizard").orElseThrow(), unused -> {}).scrolls()))
                .containsExactly(ScreenLabel.SCROLLS_TO_COPY.toString(), "Haste");
    }

    @Test
    void aWizardMayScribeWhatItKnows() {
        World world = carrying(MODULE);
        assertThat(names(new CraftingRows(world, world.actor("wizard").orElseThrow(), (question, make) -> {}).all()))
                .contains("Scroll of Fireball")
                .doesNotContain("Scroll of Wish", "Wand of Fireball");
    }

    @Test
    void thePackFiltersAndSorts() {
        World world = carrying(MODULE, "longsword", "scroll-of-haste", "dagger", "greatsword");
        assertThat(PackView.listed(world, PackView.Filter.ARMS, PackView.Order.NAME))
                .extracting(stack -> stack.item().id())
                .containsExactly("dagger", "greatsword", "longsword");
        assertThat(PackView.listed(world, PackView.Filter.ALL, PackView.Order.WORTH))
                .extracting(stack -> stack.item().id())
                .containsExactly("scroll-of-haste", "greatsword", "longsword", "dagger");
    }

    @Test
    void inspectionShowsEverythingOrWhatAKnowledgeCheckGives() {
        World open = carrying(MODULE);
        InspectionRows all = new InspectionRows(open, open.actor("t").orElseThrow());
        assertThat(names(all.numbers())).contains("Fortitude", "Bite");
        assertThat(names(all.gifts())).anyMatch(line -> line.startsWith("Regenerates 5"));
        // No hero of this level can make a check against 10 and 48 Hit Dice.
        World hidden = carrying(MODULE.update(
                        Kind.MAP,
                        "field",
                        map -> map.with(
                                PlacedCreature.of("t", new Square(22, 1), Ref.to("tarrasque"), Ref.to("monsters"))))
                .withManifest(settings -> settings.withPlay(
                        settings.play().withInspection(PlayRules.Inspection.WHAT_A_KNOWLEDGE_CHECK_GIVES))));
        InspectionRows none = new InspectionRows(hidden, hidden.actor("t").orElseThrow());
        assertThat(Lists.both(none.numbers(), none.gifts())).isEmpty();
        assertThat(none.about().toString()).contains("Unhurt", "against 58").doesNotContain("hit points");
    }

    @Test
    void aClassShowsItsTableAndWhichRequirementsAreMet() {
        CreatureSheet fighter = carrying(MODULE).actor("fighter").orElseThrow().sheet();
        assertThat(ClassText.of(fighter, MODULE.find(Kind.CLASS, "wizard").orElseThrow(), 1)
                        .toString())
                .contains("Level 5: attack +2, saves +1/+1/+4 · spells 4/3/2/1");
        assertThat(ClassText.of(
                                fighter,
                                MODULE.find(Kind.CLASS, "dwarven-defender").orElseThrow(),
                                1)
                        .toString())
                .contains("– Needs");
    }

    @Test
    void noFeatIsOfferedThatTheHeroHasInEffect() {
        Creature fighter = MODULE.find(Kind.CREATURE, "hero-fighter").orElseThrow();
        assertThat(names(new PickRows(MODULE, fighter, fighter, changed -> {}, refusal -> {}).feats()))
                .contains("Toughness")
                .noneMatch(name ->
                        name.matches("(Simple Weapon|Martial Weapon|Shield|.*Armor) Proficiency.*|Power Attack"));
    }
}
