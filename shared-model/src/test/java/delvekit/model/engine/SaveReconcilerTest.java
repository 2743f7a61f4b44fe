package delvekit.model.engine;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.Script;
import delvekit.model.state.GameState;
import delvekit.model.state.ScriptCall;
import delvekit.model.world.Actor;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A save under a module that was edited after it was made. */
class SaveReconcilerTest {
    private static Scenario wounded() {
        return new Scenario("""
                A b c
                . . .""").fight("Abc").dice("damage", 5).play(new Attack("A", "b"));
    }

    @Test
    void anUnchangedModuleChangesNothing() {
        Scenario fight = wounded();
        GameState before = fight.state();
        assertThat(fight.reload().state()).isEqualTo(before);
        assertThat(fight.log()).isEmpty();
    }

    @Test
    void aHeroUnderNewRockStepsAsideAndKeepsTheTurn() {
        Scenario fight = wounded()
                .editMap(map -> map.withTerrain(map.terrain().with(0, 0, Ref.to("rock"))))
                .reload();
        assertThat(fight.log()).containsExactly("A stepped aside: that square is now blocked.");
        assertThat(fight.actor("A").at()).isEqualTo(new Square(0, 1));
        assertThat(fight.current()).isEqualTo("A");
    }

    @Test
    void woundsOutlastAChangeOfHitPoints() {
        Actor foe = wounded()
                .creature("b", "{'levels': [{'in': 'fighter', 'count': 8}]}")
                .reload()
                .actor("b");
        assertThat(List.of(foe.hitPoints(), foe.maxHitPoints())).containsExactly(36, 44);
    }

    @Test
    void aCreatureRemovedDuringItsTurnPassesTheTurnOn() {
        Scenario fight = wounded()
                .play(new EndTurn("A"))
                .editMap(map -> map.without(map.thing("b").orElseThrow()))
                .reload();
        assertThat(fight.current()).isEqualTo("c");
        assertThat(fight.log()).anyMatch(line -> line.contains("1 creature left the fight"));
    }

    @Test
    void aRenamedMapIsFoundByItsFormerId() {
        Scenario fight = wounded()
                .edit(module -> EntryRenaming.rename(
                        module, module.entry(Kind.MAP, "arena").orElseThrow(), "pit"))
                .reload();
        assertThat(fight.state().map().id()).isEqualTo("pit");
        assertThat(fight.actor("b").wounds()).isEqualTo(8);
    }

    private static Scenario talking(String body) {
        return withScript(new Scenario("A"), body)
                .state("queued", List.of(ScriptCall.of("Start")))
                .reload();
    }

    private static Scenario withScript(Scenario scenario, String body) {
        return scenario.edit(
                module -> module.with(Kind.SCRIPT, "talk", new Script("title: Start\n---\n" + body + "\n===\n")));
    }

    @Test
    void aRewordedLineIsResumedByItsId() {
        Scenario talk = talking("One #line:a\nTwo #line:b").play(Reply.CONTINUE);
        assertThat(StoryView.page(withScript(talk, "New #line:n\nOne #line:a\nSecond #line:b")
                                .reload()
                                .world())
                        .orElseThrow()
                        .text())
                .isEqualTo("Second");
    }

    @Test
    void aDeletedLineRestartsItsNodeAndGivesNothingTwice() {
        Scenario talk = talking("<<give_gold 5>>\nOne #line:a");
        withScript(talk, "<<give_gold 5>>\nOther #line:b").reload();
        assertThat(StoryView.page(talk.world()).orElseThrow().text()).isEqualTo("Other");
        assertThat(talk.state().gold()).isEqualTo(5);
    }

    @Test
    void removingTheLastEnemyWinsItsEncounter() {
        Scenario fight = new Scenario("A b").fight("Ab").with(Kind.ENCOUNTER, "duel", "{}");
        fight.state("battle", fight.state().battle().map(battle -> battle.withEncounter(Ref.to("duel"))));
        assertThat(fight.editMap(map -> map.without(map.thing("b").orElseThrow()))
                        .reload()
                        .state()
                        .won())
                .containsExactly(Ref.to("duel"));
    }
}
