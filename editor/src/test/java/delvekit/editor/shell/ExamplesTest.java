package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.world.World;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class ExamplesTest {
    @Test
    void aKeptExampleFailsOnceItsSpellChanges(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder.resolve("module"))) {
            desk.goTo("Magic Missile");
            desk.click("Keep as example");
            desk.name("Darts");
            Desk.await(
                    "the example to pass", () -> desk.textOf("#example-outcome").equals("It passes."));

            desk.edit(module -> module.update(Kind.SPELL, "magic-missile", spell -> spell.withEffects(List.of())));

            // Three missiles of 1d4 + 1, with each die showing 1.
            Desk.await(
                    "the example to fail",
                    () -> desk.textOf("#example-outcome").contains("wounds to be 6, but found 0"));
            assertThat(desk.textOf("#example-step")).contains("Step 2");
            desk.node("#example-preview");
            desk.robot.push(KeyCode.F7);
            desk.node("Darts");
        }
    }

    @Test
    void aBurstingShieldIsMadeByFormsKeptAndSeenToBurst(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder.resolve("module"))) {
            desk.goTo("spells table");
            desk.click("New spell");
            desk.click("#recipe-summons");
            desk.click("#prompt .text-field");
            desk.name("Bubble");
            desk.choose("aim", "Self");
            desk.choose("effects/0", "Inflict");
            desk.click(desk.reach("effects/0/condition") + " .reference");
            desk.pick("A new condition");
            desk.name("Bubbled");
            desk.fill("effects/0/rounds", "10");
            String own = "condition/bubbled/";
            desk.add(own + "triggers");
            desk.choose(own + "triggers/0/on/0", "Empty");
            desk.add(own + "triggers/0/effects");
            desk.pick("Burst");
            desk.choose(own + "triggers/0/effects/0/affects", "Enemies");
            desk.add(own + "triggers/0/effects/0/effects");
            desk.pick("Damage");
            desk.fill(own + "triggers/0/effects/0/effects/0/amount", "12");
            desk.robot.interact(
                    () -> desk.robot.lookup(".fold").<TitledPane>queryAll().forEach(fold -> fold.setExpanded(true)));
            desk.choose(own + "pool/holds", "Absorbed");
            desk.fill(own + "pool/size", "30");
            desk.click("Keep as example");
            desk.name("Blown");
            Desk.await(
                    "the example to pass", () -> desk.textOf("#example-outcome").equals("It passes."));

            desk.edit(ExamplesTest::duel);
            desk.altS();
            desk.settle();
            desk.chooseInMenu("Spells", "Bubble");
            Desk.await("the cast", () -> desk.log().contains("Pell casts Bubble"));
            // The bruiser keeps its hands to itself until there is a bubble to hit.
            Desk.await("the burst", () -> {
                boolean burst = desk.settle().actor("bruiser").orElseThrow().wounds() > 0;
                desk.robot.push(burst ? KeyCode.SHIFT : KeyCode.SPACE);
                return burst;
            });
            World after = desk.settle();
            assertThat(after.actor("bruiser").orElseThrow().wounds()).isEqualTo(12);
            assertThat(after.heroes().get(0).wounds()).isEqualTo(35 - 30);
            assertThat(after.heroes().get(0).conditions()).isEmpty();
        }
    }

    private static GameModule duel(GameModule module) {
        return module.with(Kind.CREATURE, "pell", Schema.read(Creature.class, """
   {"name": "Pell", "levels": [{"in": "sorcerer", "count": 9}], "abilities": {"charisma": 16}, "spells": ["bubble"],
    "rules": [{"type": "state", "flag": "never-provokes"}]}"""))
                .with(Kind.CREATURE, "bruiser", Schema.read(Creature.class, """
   {"name": "Bruiser", "levels": [{"in": "giant", "count": 5}], "naturalAttacks": [{"weapon": {"damage": "35", "multiplier": 1}}],
    "behaviour": "plain", "rules": [{"type": "modifier", "stat": "attack", "amount": 30}, {"type": "state", "flag": "cannot-attack",
      "when": {"type": "not", "test": {"type": "other", "test": {"type": "has-condition", "condition": "bubbled"}}}}]}"""))
                .with(Kind.BEHAVIOUR, "plain", Schema.read(Behaviour.class, "{\"manoeuvres\": 0}"))
                .with(
                        Kind.MAP,
                        module.manifest().startMap().id(),
                        Schema.read(GameMap.class, "{\"base\": \"grass\", \"start\": \"10,9\"}")
                                .with(PlacedCreature.of(
                                        "bruiser", new Square(11, 9), Ref.to("bruiser"), Ref.to("monsters"))))
                .withManifest(settings -> settings.withParty(List.of(new Manifest.Hero("pell", Ref.to("pell")))));
    }
}
