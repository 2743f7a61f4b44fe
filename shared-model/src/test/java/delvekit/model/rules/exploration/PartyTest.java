package delvekit.model.rules.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.content.campaign.PartyRules;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Race;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.creation.Recruiting;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.engine.Recruit;
import delvekit.model.engine.Scenario;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.LevelUp;
import delvekit.model.save.SaveFolder;
import delvekit.model.save.SavedGame;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Making a party, and saving it. */
class PartyTest {
    private static GameModule module(String enlistment) {
        return new Scenario("A B C . . .")
                .edit(before -> before.withManifest(
                        settings -> settings.withEnlistment(Scenario.read(PartyRules.class, enlistment))))
                .world()
                .module();
    }

    private static Recruit made(Recruiting recruiting, String in) {
        return new Recruit("mine", Ref.none(), recruiting.finish(recruiting.suggest(Ref.to("elf"), Ref.to(in), 1), 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 12})
    void everyRaceAndClassGivesASoundNamedHero(int level) {
        Recruiting recruiting = new Recruiting(module("{'level': " + level + "}"));
        List<Ref<Race>> races = List.copyOf(recruiting.module().all(Kind.RACE).keySet());
        assertThat(recruiting.classes()).hasSize(16).allSatisfy(in -> {
            Creature hero = recruiting.finish(
                    recruiting.suggest(races.get((recruiting.classes().indexOf(in) + level) % races.size()), in, level),
                    level);
            assertThat(recruiting.refusal(hero).map(Text::toString)).isEmpty();
            assertThat(hero.name()).isNotBlank();
        });
    }

    @Test
    void aModuleSetsThePartysSizeLevelAndClasses() {
        Recruiting recruiting = new Recruiting(module("{'size': 2, 'level': 3, 'classes': ['wizard']}"));
        Creature wizard = made(recruiting, "wizard").creature();
        assertThat(new CreatureSheet(recruiting.module(), wizard).level()).isEqualTo(3);
        assertThat(Engine.start(recruiting.module(), 1).state().heroes()).hasSize(2);
        assertThatThrownBy(() -> recruiting.begin(recruiting.readyMade(), 1))
                .hasMessage("The party may have at most 2 heroes.");
        assertThatThrownBy(() -> recruiting.begin(List.of(made(recruiting, "rogue")), 1))
                .hasMessage("That class is not permitted in this adventure.");
        assertThat(recruiting
                        .refusal(wizard.withAbilities(Creature.Abilities.of(ability -> 18)))
                        .map(Text::toString))
                .contains("The ability scores cost too many points.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{'level': 5}|rogue|(allowed)",
                "{'level': 5, 'cap': 4}|fighter|Level 4 is the highest.",
                "{'level': 5, 'classes': ['wizard']}|rogue|That class is not permitted in this adventure.",
                "{'level': 5, 'classes': ['wizard']}|fighter|(allowed)"
            })
    void levelsKeepToTheCapAndThePermittedClasses(String enlistment, String in, String answer) {
        GameModule module = module(enlistment);
        assertThat(LevelUp.unavailable(
                                Engine.world(module, Engine.start(module, 1).state()), "A", Ref.to(in))
                        .map(Text::toString)
                        .orElse("(allowed)"))
                .isEqualTo(answer);
    }

    @Test
    void thePlayersOwnPartyIsWholeAfterASave(@TempDir Path folder) throws IOException {
        Recruiting recruiting = new Recruiting(module("{}"));
        GameModule module = recruiting.module();
        Recruit mine = made(recruiting, "wizard");
        GameState begun = recruiting
                .begin(List.of(mine, recruiting.readyMade().get(1)), 1)
                .state();
        SavedGame.write(folder.resolve("save.json"), module, "", begun);
        Outcome.Done loaded = SavedGame.reconcile(module, SavedGame.read(folder.resolve("save.json"), module));
        assertThat(loaded.state()).isEqualTo(begun);
        assertThat(loaded.events()).isEmpty();
        assertThat(Engine.world(module, loaded.state()).heroes())
                .extracting(Actor::name)
                .containsExactly(mine.creature().name(), "B");
        assertThat(begun.gold()).isEqualTo(50);
    }

    @Test
    void autosavesTakeTurnsAndBadFilesAreListedWithTheirCause() throws IOException {
        GameModule module = module("{}").withManifest(settings -> settings.withId(Ids.mint()));
        GameState state = Engine.start(module, 1).state();
        SaveFolder saves = SaveFolder.at(Path.of("any.zip"), module);
        for (int gold = 1; gold <= 5; gold++) {
            Path file = saves.nextAutosave();
            SavedGame.write(file, module, "", state.withGold(gold));
            Files.setLastModifiedTime(file, FileTime.fromMillis(gold * 1000L));
        }
        assertThat(saves.list())
                .extracting(slot -> slot.state().orElseThrow().gold())
                .containsExactly(5, 4, 3);
        SavedGame.write(saves.named("Перед боем"), module, "Перед боем", state);
        SavedGame.write(saves.named("После боя"), module.withManifest(settings -> settings.withId("other")), "", state);
        Files.writeString(saves.named("cut"), "{\"format\": 1, \"sta");
        assertThat(saves.list())
                .extracting(SaveFolder.Slot::name)
                .contains("Перед боем")
                .hasSize(6);
        assertThat(saves.list())
                .filteredOn(slot -> slot.state().isEmpty())
                .extracting(SaveFolder.Slot::fault)
                .containsExactlyInAnyOrder(
                        "This save is damaged, and cannot be loaded.",
                        "This is a save of the module \"other\", not of \"" + module.id() + "\".");
    }

    @Test
    void aWriteThatFailsLeavesTheEarlierSave(@TempDir Path folder) throws IOException {
        GameModule module = module("{}");
        GameState state = Engine.start(module, 1).state();
        Path file = folder.resolve("save.json");
        SavedGame.write(file, module, "", state);
        Files.createDirectory(Disk.staged(file));
        assertThatThrownBy(() -> SavedGame.write(file, module, "", state.withGold(9)))
                .isInstanceOf(IOException.class);
        assertThat(SavedGame.read(file, module)).isEqualTo(state);
    }
}
