package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.viewport.Viewport;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.visual.CurvePoint;
import delvekit.model.content.visual.Emitter;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.schema.Schema;
import delvekit.model.schema.Tag;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.state.CastingChoices;
import delvekit.runtime.preview.SpellPreview;
import delvekit.runtime.window.RenderThread;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

/** Presets and classes, made in the real editor. */
@Tag("window")
class EffectsEditorTest {
    private static final Square MIDDLE = new Square(8, 4);

    private static Emitter shards(Desk desk) {
        return desk.module()
                .find(Kind.PRESET, "frost-shards")
                .orElseThrow()
                .emitters()
                .get(0);
    }

    private static void drag(Desk desk, String query, double right, double down) {
        desk.robot.drag(desk.<Node>node(query), MouseButton.PRIMARY).dropBy(right, down);
    }

    private static void clickOption(Desk desk, String label) {
        desk.robot.moveTo(desk.<Node>node(".picker .list-view"), Motion.DIRECT).scroll(8, VerticalDirection.DOWN);
        Label option = Desk.fx(() -> desk.robot
                .lookup(".picker .label")
                .<Label>match(each -> label.equals(each.getText()))
                .query());
        desk.robot.clickOn(option, Motion.DIRECT);
    }

    @Test
    void aFrostShardPresetIsBuiltByMouseAndLoopsOnAZoneInTheGame(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder.resolve("module"))) {
            desk.edit(EffectsEditorTest::yard);
            desk.goTo("Rime patch");
            desk.click(desk.reach("preset") + " .reference");
            desk.click("A new preset…");
            desk.name("Frost shards");
            desk.click(desk.reach("preset") + " .icon-button");
            desk.click("Add an emitter");
            clickOption(desk, "Loop");
            desk.click("#field-emitters-0-image .reference");
            desk.type("shards");
            desk.click(".gallery .tile-button");
            Desk.await("the picture", () -> shards(desk).image().id().equals("particles/shards.svg"));
            assertThat(shards(desk).frames()).isEqualTo(4);

            double life = shards(desk).life();
            drag(desk, "#emitter-0 .life-end", -40, 0);
            Desk.await("a shorter life", () -> shards(desk).life() < life);
            desk.click("Size");
            desk.robot
                    .drag(desk.<Node>node("#field-emitters-0-sizes"), MouseButton.PRIMARY)
                    .dropBy(0, -40);
            Desk.await("a swelling", () -> CurvePoint.along(shards(desk).sizes(), 0.5) > 1.8);
            desk.click("#duplicate-emitter");
            desk.click("#emitter-1 .mute");
            desk.click("#emitter-0 .emitter-name");
            desk.click("#emitter-colour");
            drag(desk, "#field-emitters-0-gradient .handles", 30, 0);
            Desk.await("a third stop", () -> shards(desk).gradient().size() == 3);
            assertThat(desk.module()
                            .find(Kind.PRESET, "frost-shards")
                            .orElseThrow()
                            .emitters())
                    .extracting(Emitter::muted)
                    .containsExactly(false, true);

            desk.altS();
            desk.settle();
            Predicate<Color> icy = color -> color.getBlue() > 0.8 && color.getGreen() > 0.7;
            double bare = desk.share("#game", icy);
            for (Command command : List.of(
                    new TesterCommand.GrantSpell(Ref.to("rime"), "h"),
                    new CastSpell("h", Ref.to("rime"), MIDDLE, CastingChoices.PLAIN))) {
                desk.game(game -> {
                    game.player().issue(command);
                    return game;
                });
                desk.robot.interact(desk.<Viewport>node("#game")::redraw);
                Desk.await("the command", () -> desk.game(game -> game.player().waiting()));
            }
            Desk.await(
                    "the zone",
                    () -> desk.game(game -> game.player().waiting()
                            && !game.player().world().zones().isEmpty()));
            Set<Double> seen = new HashSet<>();
            Desk.await("shards that keep coming and going", () -> {
                double share = desk.share("#game", icy);
                return share > bare + 0.002 && seen.add(share) && seen.size() > 20;
            });
        }
    }

    private static GameModule yard(GameModule module) {
        return module.with(Kind.ZONE, "rime", Schema.read(Zone.class, """
                        {"name": "Rime patch", "shapes": [{"outline": {"type": "circle", "radius": 10}}], "look": "outline", "color": "#60c0ff", "lingers": true}"""))
                .with(Kind.SPELL, "rime", Schema.read(Spell.class, """
                        {"name": "Rime", "range": "100", "aim": {"type": "point"}, "visual": {"preset": ""}, "effects": [{"type": "conjure", "zone": "rime", "rounds": "99"}]}"""))
                .with(
                        Kind.MAP,
                        "yard",
                        Schema.read(
                                GameMap.class,
                                "{\"name\": \"Yard\", \"width\": 14, \"height\": 9, \"base\": \"grass\", \"start\": \"4,4\"}"))
                .withManifest(settings -> settings.withStartMap(Ref.to("yard"))
                        .withParty(List.of(new Manifest.Hero("h", Ref.to("hero-fighter")))));
    }

    @Test
    void anEmitterBornFromItselfMarksItsFieldAndKeepsThePreview(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder.resolve("module"))) {
            desk.goTo("Darts preset");
            SpellPreview preview =
                    (SpellPreview) desk.<Viewport>node("#spell-preview").view();
            Desk.await("the preview", () -> preview.shown().isPresent());
            desk.edit(module -> module.update(
                    Kind.PRESET,
                    "darts",
                    preset -> preset.replacing(
                            0,
                            preset.emitters()
                                    .get(0)
                                    .withParent(preset.emitters().get(0).name()))));
            desk.click("#emitter-birth");
            assertThat(desk.textOf(".field-body > .danger")).contains("is born from itself");
            assertThat(RenderThread.call(() -> preview.trouble().contains("is born from itself")
                                    && preview.run().isPresent())
                            .join())
                    .isTrue();
        }
    }

    @Test
    void aClassIsGivenSpellsAndSlotsBesideItsForm(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder.resolve("module"))) {
            desk.goTo("classes table");
            desk.click("New class");
            desk.name("Witch");
            desk.click("Spell list");
            desk.click("#casts-as");
            desk.pick("Sorcerer");
            desk.node("#listed-magic-missile");
            desk.click("#add-spell-0");
            desk.pick("Bless");
            desk.click("Levels");
            desk.click("#slot-2-1");
            desk.type("9");
            ClassLevels witch = new ClassLevels(
                    Ref.to("witch"), desk.module().find(Kind.CLASS, "witch").orElseThrow(), 2);
            assertThat(witch.in().casting().perDay(2, 1)).hasValue(9);
            assertThat(witch.levelOf(desk.module().find(Kind.SPELL, "bless").orElseThrow()))
                    .isZero();
        }
    }

    @Test
    void aLevelTypedFirstIsKeptWhenAClassIsTicked(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder.resolve("module"))) {
            desk.goTo("creatures table");
            desk.click("New creature");
            desk.name("Osk");
            desk.click("#concept-level .text-input");
            desk.robot.push(KeyCode.CONTROL, KeyCode.A);
            desk.type("7");
            desk.click("#step-classes");
            desk.click("#choice-barbarian");
            assertThat(desk.module().find(Kind.CREATURE, "osk").orElseThrow().levels())
                    .containsExactly(new Creature.Levels(Ref.to("barbarian"), 7));
        }
    }
}
