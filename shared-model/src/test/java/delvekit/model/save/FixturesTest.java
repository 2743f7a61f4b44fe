package delvekit.model.save;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.ai.Tactics;
import delvekit.model.check.Checker;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.query.Journal;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What format 1 stored opens whole. The fixtures are never changed: a new format brings a migration, and fixtures of its own. */
class FixturesTest {
    private static final GameModule MODULE = ModuleReader.builtIn("format-1");

    private static World load(String name) throws Exception {
        Outcome.Done loaded = SavedGame.reconcile(
                MODULE,
                SavedGame.read(
                        Path.of(FixturesTest.class
                                .getResource("/delvekit/saves/format-1/" + name + ".json")
                                .toURI()),
                        MODULE));
        assertThat(loaded.notices()).isEmpty();
        return Engine.world(MODULE, loaded.state());
    }

    @Test
    void theModuleOpensWhole() {
        assertThat(Checker.check(MODULE)).isEmpty();
        assertThat(MODULE.own().all()).hasSize(25);
    }

    @Test
    void aSaveInAFightResumes() throws Exception {
        World world = load("fight");
        assertThat(world.round() + " " + world.current().orElseThrow().name() + " "
                        + world.heroes().stream().map(Actor::wounds).toList())
                .isEqualTo("2 Sister Vesk [7, 0, 19, 0]");
        assertThat(Tactics.next(world).refusal(world).map(Text::toString)).isEmpty();
    }

    @Test
    void aSaveInAConversationResumes() throws Exception {
        World world = load("talk");
        assertThat(StoryView.page(world).orElseThrow().said().whole()).startsWith("By morning the first cart is r");
        assertThat(new Journal(world).quests()).hasToString("[the-stolen-bridge]");
        assertThat(world.progress().gold()).isEqualTo(120);
    }
}
