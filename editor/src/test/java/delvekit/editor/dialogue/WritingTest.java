package delvekit.editor.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.AuthorNote;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Script;
import delvekit.model.script.Value;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the script editor does to text. */
class WritingTest {
    private static final String TEXT = """
  // The gate.
  title: Gate
  tags: town
  ---
  Hobb:   Hobb is my name. #line:a
  -> Pay #line:b // the usual way
  \t<<set $paid = true>>
  \t<<bark Hobb Thanks, says Hobb>>
  -> Leave <<if $paid>> #line:c
  <<detour Far>>
  ===
  """;
    private static final GameModule MODULE = ModuleReader.empty("Test")
            .with(Kind.SCRIPT, "gate", new Script(TEXT))
            .with(Kind.NOTE, "hobb", new AuthorNote("Hobb's knee", "", Ref.none(), false));

    private static Script script(GameModule module) {
        return module.find(Kind.SCRIPT, "gate").orElseThrow();
    }

    @Test
    void movingACardChangesOneHeaderAndNothingElse() {
        ScriptLines pinned =
                ScriptLines.of(TEXT).withHeader(script(MODULE).nodes().get(0), "position", "10,-20");
        Script moved = new Script(pinned.text());
        assertThat(pinned.text()).isEqualTo(TEXT.replace("---", "position: 10,-20\n---"));
        assertThat(ScriptGraph.of(moved).cards().get(0).pinned()).contains(new Point2D(10, -20));
        assertThat(pinned.withHeader(moved.nodes().get(0), "position", "").text())
                .isEqualTo(TEXT);
    }

    @Test
    void aLinkedNodeIsLaidOutBelow() {
        ScriptGraph outline = ScriptGraph.of(script(MODULE));
        assertThat(outline.links()).containsExactly(new ScriptGraph.Link(0, 1, true));
        assertThat(outline.arranged().get(1).getY())
                .isGreaterThan(outline.arranged().get(0).getY() + ScriptGraph.HEIGHT);
    }

    @Test
    void aNewChoiceDoesNotTakeItsNeighboursAnswer() {
        ScriptLines draft = ScriptLines.of(TEXT);
        assertThat(draft.with(draft.beside(5, "-> «New»")).text())
                .isEqualTo(TEXT.replace("-> Leave", "-> New\n-> Leave"));
    }

    @ParameterizedTest
    @CsvSource({"0,3", "2,3", "4,4", "10,9", "11,9"})
    void anInsertionGoesInsideANode(int caret, int after) {
        assertThat(ScriptLines.of(TEXT).inBody(caret)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-> A|-> A <<if $x>>",
                "-> A #hidden|-> A <<if $x>> #hidden",
                "-> A <<once>>|-> A <<once if $x>>",
                "-> A <<if $a or $b>>|-> A <<if ($a or $b) and $x>>"
            })
    void aConditionJoinsAnOption(String line, String guarded) {
        assertThat(ScriptLines.guarded(line, "$x")).isEqualTo(guarded);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<<give_g|give_gold",
                "<<give_item dagg|dagger",
                "<<jump G|Gate",
                "-> A <<if $p|$paid",
                "<<if has_class(\"wiz|wizard",
                "{visited(\"|Gate",
                "<<teach_ability who dwarf har|hardy"
            })
    void completionOffersWhatFitsThere(String before, String first) {
        assertThat(Completion.offers(MODULE, before, false).all().get(0).word()).isEqualTo(first);
    }

    @Test
    void proseIsNotCompleted() {
        assertThat(Completion.offers(MODULE, "Hobb: give_", false).all()).isEmpty();
    }

    @Test
    void replacingKeepsIdsLeavesCommandsAndWritesText() {
        FindReplace findReplace = new FindReplace("hobb", false, true, false);
        GameModule after = findReplace.replace(MODULE, address -> true, "{Al} #1");
        assertThat(findReplace.find(MODULE)).hasSize(2);
        assertThat(script(after).faults()).isEmpty();
        assertThat(script(after).lines()).extracting(DialogueLine::id).containsExactly("a", "b", "c");
        assertThat(script(after).lines().get(0).text().fixed()).contains("{Al} #1:   {Al} #1 is my name.");
        assertThat(script(after).text()).contains("<<bark Hobb Thanks, says Hobb>>");
        assertThat(after.of(AuthorNote.class, Ref.to("hobb"))).isEqualTo("{Al} #1's knee");
    }

    @Test
    void aTrialMakesTheSameChoicesAfterAnEditAndStopsAtOneThatIsGone() {
        GameModule module = ModuleReader.builtIn("starter")
                .with(Kind.SCRIPT, "gate", new Script(TEXT.replace("<<detour Far>>", "Bye. #line:d")));
        ConversationPreview preview = new ConversationPreview(
                "Gate", Optional.empty(), 1, Map.of("$paid", new Value.Flag(true)), List.of(), List.of("c"));
        UnaryOperator<GameModule> reordered = before -> before.update(
                Kind.SCRIPT, "gate", old -> new Script(old.text().replace("-> Pay", "-> Wait #line:e\n-> Pay")));
        assertThat(preview.play(reordered.apply(module), Set.of()).beats())
                .extracting(ConversationPreview.Beat::line)
                .containsExactly("a", "c", "d", "");
        ConversationPreview.Result stopped = preview.play(
                module.update(Kind.SCRIPT, "gate", old -> new Script(old.text().replaceFirst("-> Leave.*\n", ""))),
                Set.of());
        assertThat(stopped.made()).isZero();
        assertThat(stopped.choices()).extracting(DialoguePage.Choice::text).containsExactly("Pay");
    }
}
