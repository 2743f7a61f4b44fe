package delvekit.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Problem;
import delvekit.model.explore.Plot;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Mistakes that would otherwise show only in play. Each stands beside the same module without it. */
class StoryChecksTest {
    private static final String GOBLIN = "'type': 'figure', 'creature': 'goblin'";

    private static List<String> problems(Plot plot) {
        return Checker.check(plot.module()).stream()
                .map(Problem::message)
                .filter(message -> !message.startsWith("Nothing runs"))
                .toList();
    }

    private static Plot with(String command, String... things) {
        return new Plot()
                .map("a", "." + "x".repeat(things.length), things)
                .script("title: Start\n---\n" + command + "\n===\n");
    }

    private static String named(String type, String name) {
        return "'type': '" + type + "', 'scripting': {'tag': '" + name + "'}";
    }

    @Test
    void aCommandAimedAtTheWrongKindOfThing() {
        assertThat(problems(with("<<unlock box>>", named("chest", "box")))).isEmpty();
        assertThat(problems(with("<<open_door box>>", named("chest", "box"))))
                .singleElement()
                .asString()
                .contains("\"box\" is a container", "open_door");
        assertThat(problems(with("<<heal box>>", named("chest", "box"))))
                .singleElement()
                .asString()
                .contains("heal cannot be aimed");
        assertThat(problems(with("<<set_lever party down>>", named("lever", "l"))))
                .singleElement()
                .asString()
                .contains("cannot be aimed at \"party\"");
    }

    @Test
    void twoThingsWithOneNameWhereOneIsMeant() {
        assertThat(problems(with("<<unlock box>>", named("chest", "box"), named("chest", "box"))))
                .isEmpty();
        assertThat(problems(with("<<walk leader box>>", named("chest", "box"), named("chest", "box"))))
                .singleElement()
                .asString()
                .contains("1,0 and 2,0", "Only one is meant");
    }

    @Test
    void anEncounterSplitBetweenMaps() {
        Plot plot = with("", GOBLIN + ", 'encounter': 'e'").with(Kind.ENCOUNTER, "e", "{}");
        assertThat(problems(plot)).isEmpty();
        assertThat(problems(plot.map("b", ".x", GOBLIN + ", 'encounter': 'e'")))
                .singleElement()
                .asString()
                .contains("on a and on b");
    }

    @Test
    void aConversationOnAnEnemy() {
        String talker = GOBLIN + ", 'conversation': 'Start'";
        assertThat(problems(with("Hello.", talker))).singleElement().asString().contains("a click attacks it");
        assertThat(problems(with("<<change_side goblin bystanders>>", talker))).isEmpty();
    }

    @Test
    void aRefusalWithNothingToRefuse() {
        String chest = "'type': 'chest', 'scripting': {'triggers': [{'node': 'Start', 'on': '%s'}]}";
        assertThat(problems(with("<<refuse>>", chest.formatted("before-use")))).isEmpty();
        assertThat(problems(with("<<refuse>>", chest.formatted("used"))))
                .singleElement()
                .asString()
                .contains("nothing to refuse");
        assertThat(problems(with("Hm.", chest.formatted("killed"))))
                .singleElement()
                .asString()
                .contains("\"Killed\" never happens");
    }

    @Test
    void aGroupFollowsItsEncountersRenaming() {
        GameModule module = with("<<heal encounter:e>>", GOBLIN + ", 'encounter': 'e'")
                .with(Kind.ENCOUNTER, "e", "{}")
                .module();
        assertThat(EntryRenaming.rename(
                                module, module.entry(Kind.ENCOUNTER, "e").orElseThrow(), "gang")
                        .find(Kind.SCRIPT, "plot")
                        .orElseThrow()
                        .text())
                .contains("<<heal encounter:gang>>");
        assertThat(Checker.check(module.without(Kind.ENCOUNTER, "e")))
                .anyMatch(problem -> problem.isError() && problem.file().equals("scripts/plot.yarn"));
    }
}
