package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.BonusType;
import delvekit.model.content.Stat;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.core.Formula;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Labeled;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Making creatures in the editor, and fighting with them in the game. */
@Tag("window")
class WizardTest {
    @TempDir
    Path folder;

    /** An empty field, with the party's start in the middle and nobody in the party. */
    private static GameModule field(GameModule module) {
        return module.with(
                        Kind.MAP,
                        module.manifest().startMap().id(),
                        Schema.read(GameMap.class, "{\"name\": \"Field\", \"base\": \"grass\", \"start\": \"10,9\"}"))
                .withManifest(settings -> settings.withParty(List.of()));
    }

    private static void tick(Desk desk, String list, String name) {
        desk.click("#search-" + list);
        desk.robot.push(KeyCode.CONTROL, KeyCode.A);
        desk.type(name);
        desk.click("#choice-" + Ids.slug(name) + " .text-small");
    }

    private static String text(Desk desk, String query) {
        Labeled label = desk.node(query);
        return Desk.fx(label::getText);
    }

    @Test
    void aLevelNineBishopIsBuiltPlacedAndFoughtWith() throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.edit(WizardTest::field);
            desk.goTo("creatures table");
            desk.click("New creature");
            desk.node("#prompt");
            desk.type("Odo");
            desk.robot.push(KeyCode.ENTER);
            desk.click("Hero");
            desk.click("Add to the party");
            desk.click("#step-race-or-type");
            tick(desk, "races", "dwarf");
            desk.click("#step-classes");
            tick(desk, "classes", "bishop");
            desk.fill("levels-bishop", "9");
            desk.click("#step-choices");
            for (String domain : List.of("sun", "healing", "war")) {
                tick(desk, "choices", domain + " domain");
            }
            desk.click("#search-choices");
            desk.robot.push(KeyCode.CONTROL, KeyCode.A);
            desk.type("luck");
            desk.node("No class has a choice left that offers it.");
            desk.click("#step-abilities");
            for (int point = 0; point < 7; point++) {
                desk.click("#raise-wisdom");
            }
            desk.click("#step-feats");
            desk.click("Choose the rest");
            desk.click("#step-spells");
            tick(desk, "spells", "flame strike");
            desk.click("#step-equipment");
            desk.click("Outfit it");
            desk.click("#step-token");
            desk.click("#token-bishop");
            desk.click("#stat-will");
            assertThat(text(desk, "#sum-will")).contains("+6 Bishop 9, good", "+4 Wisdom");
            desk.robot.push(KeyCode.ESCAPE);
            BuildRules odo = new BuildRules(
                    desk.module(), desk.module().find(Kind.CREATURE, "odo").orElseThrow());
            assertThat(StatBlock.title(odo.sheet()).toString()).isEqualTo("Medium Dwarf Bishop 9");
            assertThat(odo.warnings()).isEmpty();

            desk.goTo("field map");
            desk.node("#painter");
            desk.robot.push(KeyCode.C);
            desk.click(".palette .text-field");
            desk.type("odo");
            desk.click("#tile-odo");
            desk.robot.clickOn(desk.at(new Square(15, 9)));
            // Whoever strikes first, both must live to have a turn.
            desk.edit(module -> module.update(
                    Kind.CREATURE,
                    "odo",
                    creature -> creature.withAdjustments(
                                    List.of(new Creature.Adjustment(PublishedStat.HIT_POINTS, 200, "")))
                            .withRules(List.of(
                                    new ModifierRule(Stat.ALL_SAVES, Formula.of(30), BonusType.LUCK, new Always())))));
            desk.altS();
            World before = desk.settle();
            assertThat(before.battle()).isPresent();
            desk.chooseInMenu("Spells", "Flame Strike");
            desk.robot.push(KeyCode.ENTER);
            desk.settle();
            assertThat(desk.log()).contains("Odo casts Flame Strike");
            assertThat(desk.settle().actors())
                    .filteredOn(actor -> !actor.isHero())
                    .singleElement()
                    .matches(foe -> foe.wounds() > 0, "is wounded");
        }
    }

    @Test
    void everyManoeuvreCanBeChosenAndThreatenedSquaresAreRed() throws Exception {
        try (Desk desk = new Desk(folder)) {
            // The dummy never acts, and its blows do no harm, so no manoeuvre is foiled.
            desk.edit(module -> field(module)
                    .with(
                            Kind.BEHAVIOUR,
                            "idle",
                            Schema.read(
                                    Behaviour.class,
                                    "{\"name\": \"Idle\", \"melee\": 0, \"ranged\": 0, \"magic\": 0, \"support\": 0, \"manoeuvres\": 0, \"caution\": 0}"))
                    .with(
                            Kind.CREATURE,
                            "dummy",
                            Schema.read(
                                    Creature.class,
                                    "{\"name\": \"Dummy\", \"behaviour\": \"idle\", \"levels\": [{\"in\": \"giant\", \"count\": 60}], \"equipment\": [\"longsword-3\", \"dagger\"], \"feats\": [{\"feat\": \"combat-reflexes\"}], \"rules\": [{\"type\": \"state\", \"flag\": \"cannot-move\"}]}"))
                    .with(
                            Kind.CREATURE,
                            "champ",
                            Schema.read(
                                    Creature.class,
                                    "{\"name\": \"Champ\", \"levels\": [{\"in\": \"fighter\"}], \"equipment\": [\"club\"], \"rules\": [{\"type\": \"damage-reduction\", \"amount\": 999}]}"))
                    .withManifest(settings -> settings.withParty(List.of(new Manifest.Hero("champ", Ref.to("champ")))))
                    .update(
                            Kind.MAP,
                            module.manifest().startMap().id(),
                            map -> map.with(PlacedCreature.of(
                                    "dummy", new Square(11, 9), Ref.to("dummy"), Ref.to("monsters")))));
            desk.altS();
            desk.settle();
            Color threatened = desk.colorAt(desk.at(new Square(12, 10)));
            Color safe = desk.colorAt(desk.at(new Square(13, 10)));
            assertThat(threatened.getRed()).isGreaterThan(safe.getRed() + 0.1);
            assertThat(threatened.getGreen()).as("The grass shows through").isGreaterThan(0.2);
            for (String manoeuvre :
                    List.of("Slide", "Pull", "Sunder", "Disarm", "Feint", "Distract", "Trip", "Bull Rush", "Grapple")) {
                int round = desk.settle().battle().orElseThrow().round();
                desk.chooseInMenu("Manoeuvres", manoeuvre);
                desk.robot.type(KeyCode.ENTER, manoeuvre.equals("Slide") ? 2 : 1);
                if (desk.settle().battle().orElseThrow().round() == round) {
                    desk.robot.push(KeyCode.SPACE);
                }
                assertThat(desk.log()).contains("Champ uses " + manoeuvre + " on Dummy");
            }
        }
    }

    @Test
    void aCreatureIsFilledInOrPastedFromAStatBlock() throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.goTo("creatures table");
            desk.click("New creature");
            desk.click("OK");
            desk.click("Fill in for me");
            assertThat(desk.module().own().of(Kind.CREATURE).values())
                    .hasSize(3)
                    .allMatch(entry -> new CreatureSheet(desk.module(), (Creature)
                                            entry.value().orElseThrow())
                                    .hitPoints()
                                    .total()
                            > 5);
            desk.robot.interact(
                    () -> Clipboard.getSystemClipboard()
                            .setContent(
                                    Map.of(
                                            DataFormat.PLAIN_TEXT,
                                            "Newt\r\n\tTiny Animal\r\nHit Dice:\t1d8 (5 hp)\r\nAbilities:\tStr 2, Dex 12, Con 10, Int 1, Wis 10, Cha 2")));
            desk.robot.push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.V);
            desk.node("#stat-block-text");
            desk.robot.push(KeyCode.CONTROL, KeyCode.V);
            assertThat(text(desk, "#stat-block-verdict")).startsWith("Newt, Tiny Animal 1: 1 adjustment");
            desk.click("#prompt .accent");
            desk.click("#stat-hitPoints");
            assertThat(text(desk, "#sum-hitPoints")).isEqualTo("+4 from 1d8\n+1 adjustment");
        }
    }
}
