package delvekit.model.explore;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.state.GameState;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each planted fault stands beside the same module without it, which must have no finding. */
class StoryExplorerTest {
    private static final String KEY = "dagger";
    private static final String LOCKED = Plot.door("'key': 'dagger'");
    private static final String KING = Plot.person("End");
    private static final String ERRAND = "{'stages': [{'key': 'begun'}, {'key': 'done', 'ending': 'done'}]}";

    private static void assertSound(Plot plot) {
        ExplorationResult found = plot.explore();
        assertThat(found.findings()).isEmpty();
        assertThat(found.unknowns()).isEmpty();
        assertThat(found.verdict()).isEqualTo(ExplorationResult.Verdict.FINISHABLE);
    }

    private static ExplorerFinding assertFinds(
            Plot plot, ExplorationResult.Verdict verdict, ExplorerFinding.Sort sort, String... words) {
        ExplorationResult found = plot.explore();
        assertThat(found.unknowns()).isEmpty();
        assertThat(found.verdict()).isEqualTo(verdict);
        assertThat(found.findings()).extracting(ExplorerFinding::sort).containsOnlyOnce(sort);
        ExplorerFinding finding = found.findings().stream()
                .filter(each -> each.sort() == sort)
                .findFirst()
                .orElseThrow();
        assertThat(finding.message()).contains(words);
        return finding;
    }

    private static ExplorerFinding assertTrap(Plot plot, ExplorerFinding.Sort sort, String... words) {
        return assertFinds(plot, ExplorationResult.Verdict.FINISHABLE, sort, words);
    }

    private static String node(String title, String body) {
        return "title: " + title + "\n---\n" + body + "\n===\n";
    }

    @Test
    void aKeyBehindItsOwnDoor() {
        assertSound(
                new Plot().map("a", "..c.|..k", Plot.chest(KEY), LOCKED, KING).script(""));
        Plot plot =
                new Plot().map("a", "....|.ck", LOCKED, Plot.chest(KEY), KING).script("");
        ExplorerFinding finding = assertFinds(
                plot, ExplorationResult.Verdict.STUCK, ExplorerFinding.Sort.KEY_BEHIND_DOOR, "door at 4,1", "Dagger");
        assertThat(finding.told(plot.module())).last().asString().endsWith("moves to 3,1");
    }

    @Test
    void aKeyThatIsNowhere() {
        assertFinds(
                new Plot().map("a", "....|..k", LOCKED, KING).script(""),
                ExplorationResult.Verdict.STUCK,
                ExplorerFinding.Sort.LOCKED_DOOR,
                "can never get");
    }

    @Test
    void aOneWayExitThatLeavesTheKeyBehind() {
        assertSound(new Plot()
                .map("a", "..c..>", Plot.chest(KEY), Plot.exit("b"))
                .map("b", "<..|..k", Plot.exit("a"), LOCKED, KING)
                .script(""));
        Plot plot = new Plot()
                .map("a", "..c..>", Plot.chest(KEY), Plot.exit("b"))
                .map("b", "...|..k", LOCKED, KING)
                .script("");
        ExplorerFinding finding =
                assertTrap(plot, ExplorerFinding.Sort.ONE_WAY_EXIT, "exit at 5,1", "no way back", "Chest at 2,0");
        GameState shown = finding.steps().run(plot.module()).timeline().now();
        assertThat(shown.map().id()).isEqualTo("b");
        assertThat(shown.pack()).noneMatch(stack -> stack.item().id().equals(KEY));
    }

    @Test
    void aKeyLeftOnABodyBeforeAOneWayExit() {
        String goblin = "'type': 'figure', 'creature': 'goblin', 'overrides': {'loot': [{'item': 'dagger'}]}";
        assertTrap(
                new Plot()
                        .map("a", ".........!...>", goblin, Plot.exit("b"))
                        .map("b", "...|..k", LOCKED, KING)
                        .script(""),
                ExplorerFinding.Sort.ONE_WAY_EXIT,
                "looting the bodies");
    }

    private static Plot widow(String refusal) {
        return new Plot()
                .map("a", "..w..k", Plot.person("Widow"), KING)
                .with(Kind.QUEST, "ring", ERRAND)
                .script(node("Widow", """
   <<declare $rude = false>>
   <<quest ring begun>>
   -> Here is your ring. <<if not $rude>>
       <<quest ring done>>
   -> Find it yourself.
       """ + refusal));
    }

    @Test
    void aChoiceThatStrandsAQuest() {
        assertSound(widow("Widow: Hm."));
        assertThat(assertTrap(
                                widow("<<set $rude = true>>"),
                                ExplorerFinding.Sort.STRANDED_QUEST,
                                "Find it yourself",
                                "quest ring")
                        .address())
                .isEqualTo(Kind.SCRIPT.address("plot").at("12"));
    }

    @Test
    void killingWhoeverEndsAQuest() {
        assertTrap(widow("<<start_fight>>"), ExplorerFinding.Sort.STRANDED_QUEST, "Find it yourself");
    }

    private static Plot porter(String guard) {
        return new Plot()
                .map("a", "..p.|..k", Plot.person("Porter"), LOCKED, KING)
                .script(
                        node(
                                "Porter",
                                "-> Please?" + guard
                                        + "\n    <<if check(\"diplomacy\", 2)>>\n        <<give_item dagger>>\n    <<endif>>\n-> Bye."));
    }

    @Test
    void aCheckThatCanBeFailedOnlyOnce() {
        assertSound(porter(""));
        assertTrap(porter(" <<once>>"), ExplorerFinding.Sort.DEAD_END, "Please?", "failing a check");
    }

    private static Plot ferry(int purse) {
        return new Plot()
                .map("a", "..c.b.f", "'type': 'chest', 'gold': " + purse, Plot.person("Beggar"), Plot.person("Ferry"))
                .script(node("Beggar", "-> Take this. <<once if gold() >= 10>>\n    <<take_gold 10>>\n-> No.")
                        + node("Ferry", "-> Cross. <<if gold() >= 50>>\n    <<jump End>>\n-> Stay."));
    }

    @Test
    void goldThatIsGivenAwayAndThenNeeded() {
        assertSound(ferry(60));
        assertTrap(ferry(55), ExplorerFinding.Sort.DEAD_END, "Take this");
    }

    @Test
    void oneKeyForTwoUses() {
        assertTrap(
                new Plot()
                        .map("a", ".c.s.|..k", Plot.chest(KEY), Plot.person("Smith"), LOCKED, KING)
                        .script(node(
                                "Smith", "-> Melt it. <<if has_item(\"dagger\")>>\n    <<take_item dagger>>\n-> No.")),
                ExplorerFinding.Sort.DEAD_END,
                "Melt it");
    }

    private static Plot gate(boolean once) {
        return new Plot()
                .map(
                        "a",
                        "..l..|..k",
                        "'type': 'lever', 'doors': ['a5'], 'once': " + once,
                        Plot.door("'barred': true, 'startsOpen': true"),
                        KING)
                .script("");
    }

    @Test
    void aLeverThatShutsTheWayForGood() {
        assertSound(gate(false));
        assertTrap(gate(true), ExplorerFinding.Sort.DEAD_END, "Lever at 2,0");
    }

    @Test
    void aRegionThatShutsADoorBehindTheParty() {
        assertTrap(
                new Plot()
                        .map(
                                "a",
                                ".c..|..t..|..k",
                                Plot.chest(KEY),
                                Plot.door("'barred': true, 'startsOpen': true, 'scripting': {'tag': 'gate'}"),
                                "'type': 'trigger', 'onEntering': 'Slam'",
                                LOCKED,
                                KING)
                        .script(node("Slam", "<<close_door gate>>")),
                ExplorerFinding.Sort.DEAD_END,
                "Region at 7,1",
                "Chest at 1,0");
    }

    @Test
    void aConversationWithNoWayOut() {
        assertTrap(
                new Plot()
                        .map("a", "..b..k", Plot.person("Bore"), KING)
                        .script(node("Bore", "-> Go on.\n    <<jump Loop>>\n-> No.")
                                + node("Loop", "And then.\n-> Yes?\n    <<jump Loop>>")),
                ExplorerFinding.Sort.DEAD_END,
                "Go on",
                "cannot be left");
    }

    @Test
    void aBystanderWhoNeverStandsAside() {
        String script = node("Guard", "-> Move.\n    <<move this 0,1>>\n-> Stay.");
        assertSound(new Plot().map("a", "....!...k", Plot.person("Guard"), KING).script(script));
        assertFinds(
                new Plot().map("a", "....!...k", Plot.person("Guard"), KING).script(node("Guard", "No.")),
                ExplorationResult.Verdict.STUCK,
                ExplorerFinding.Sort.NO_ENDING,
                "No way");
    }

    @Test
    void contentThatIsNeverReached() {
        ExplorationResult found = new Plot()
                .map("a", "..w..k", Plot.person("Widow"), KING)
                .map("attic", "...")
                .with(Kind.QUEST, "ring", ERRAND)
                .script(node(
                                "Widow",
                                "<<declare $asked = 0>>\n<<set $asked += 1>>\n<<if $asked == 3>>\n<<jump Third>>\n<<elseif $asked < 1>>\n<<jump Never>>\n<<endif>>")
                        + node("Third", "<<quest ring done>>")
                        + node("Never", "<<quest ring begun>>"))
                .explore();
        assertThat(found.complete()).isTrue();
        assertThat(found.findings())
                .extracting(ExplorerFinding::message)
                .containsExactly(
                        "The map attic is never reached.",
                        "The stage \"begun\" of ring is never reached.",
                        "The node Never is never reached.");
    }

    @Test
    void secretDoorsShopsAndDefeatsAreAllWaysOn() {
        assertSound(
                new Plot().map("a", "....|..k", Plot.door("'secret': 15"), KING).script(""));
        assertSound(new Plot()
                .map("a", ".c.s.|..k", "'type': 'chest', 'gold': 5", Plot.person("Shop"), LOCKED, KING)
                .with(Kind.SHOP, "stall", "{'stock': ['dagger'], 'buys': 0}")
                .script(node("Shop", "<<shop stall>>")));
        ExplorationResult beaten = new Plot()
                .map("a", "..........!", "'type': 'figure', 'creature': 'goblin', 'encounter': 'duel'")
                .with(Kind.ENCOUNTER, "duel", "{'onDefeat': 'End'}")
                .script("")
                .explore();
        assertThat(beaten.verdict()).isEqualTo(ExplorationResult.Verdict.FINISHABLE);
        assertThat(beaten.findings())
                .extracting(ExplorerFinding::message)
                .singleElement()
                .asString()
                .startsWith("After winning duel");
    }

    @Test
    void atItsBoundTheAnswerIsUnknown() {
        ExplorationResult found = new Plot()
                .map("a", "..w", Plot.person("Count"))
                .script(node(
                        "Count", "<<declare $n = 0>>\n<<set $n += 2>>\n<<if $n % 2 == 1>>\n<<jump End>>\n<<endif>>"))
                .explore(40);
        assertThat(found.verdict()).isEqualTo(ExplorationResult.Verdict.UNKNOWN);
        assertThat(found.findings()).isEmpty();
        assertThat(found.unknowns())
                .contains("The search for the ending stopped at its limit of 40 states, which explore --limit raises.");
    }

    @Test
    void whatItCannotTryEveryWayIsNeverCalledImpossible() {
        ExplorationResult found = new Plot()
                .map("a", "..w", Plot.person("Test"))
                .script(node("Test", "<<if level() >= 9>>\n<<jump End>>\n<<endif>>"))
                .explore();
        assertThat(found.verdict()).isEqualTo(ExplorationResult.Verdict.UNKNOWN);
        assertThat(found.unknowns()).first().asString().contains("level()");
        assertSound(new Plot()
                .map("a", "..w", Plot.person("Test"))
                .script(node("Test", "<<if dice(20) == 13>>\n<<jump End>>\n<<endif>>")));
    }

    @Test
    void whatFollowsHarmToABystanderIsNotCalledUnreachable() {
        ExplorationResult found = new Plot()
                .map(
                        "a",
                        "..w..k",
                        Plot.person("Widow") + ", 'scripting': {'triggers': [{'on': 'killed', 'node': 'Slain'}]}",
                        KING)
                .with(
                        Kind.QUEST,
                        "ring",
                        "{'stages': [{'key': 'done', 'ending': 'done'}, {'key': 'slain', 'ending': 'failed'}]}")
                .script(node("Widow", "<<quest ring done>>") + node("Slain", "<<quest ring slain>>"))
                .explore();
        assertThat(found.findings()).isEmpty();
        assertThat(found.unknowns()).hasSize(2).allMatch(text -> text.contains("harming a bystander"));
    }

    @Test
    void talkThatChangesNothingAddsNoStates() {
        String chatter = IntStream.range(0, 12)
                .mapToObj(i -> "-> Topic " + i + ". <<once>>\n    <<set $t" + i + " = true>>\n    <<jump Hub>>\n")
                .collect(Collectors.joining());
        ExplorationResult found = new Plot()
                .map("a", "..w", Plot.person("Hub"))
                .script(node("Hub", chatter + "-> Finish.\n    <<jump End>>\n-> Bye."))
                .explore();
        assertThat(found.states()).isLessThan(5);
    }

    private static final String GUARDED = "'scripting': {'triggers': [{'on': 'before-use', 'node': 'Ask'}]}";

    @Test
    void aRiddleDoor() {
        assertSound(new Plot()
                .map("a", "...|..k", Plot.door(GUARDED), KING)
                .script(node("Ask", "Well?\n-> echo #typed\n-> Anything else #wrong\n    <<refuse>>")));
        assertFinds(
                new Plot().map("a", "...|..k", Plot.door(GUARDED), KING).script(node("Ask", "<<refuse>>")),
                ExplorationResult.Verdict.STUCK,
                ExplorerFinding.Sort.NO_ENDING,
                "No way");
    }

    private static String lever(int turn) {
        return "'type': 'lever', 'sequence': 's', 'doors': ['a8'], 'turn': " + turn;
    }

    @Test
    void leversInASequence() {
        String barred = Plot.door("'barred': true");
        assertSound(new Plot()
                .map("a", ".l.l.l..|..k", lever(3), lever(1), lever(2), barred, KING)
                .script(""));
        assertFinds(
                new Plot()
                        .map("a", ".l.l....|lk", lever(3), lever(1), barred, lever(2), KING)
                        .script(""),
                ExplorationResult.Verdict.STUCK,
                ExplorerFinding.Sort.NO_ENDING,
                "No way");
    }

    @Test
    void aSequenceIsOneErrand() {
        String barred = Plot.door("'barred': true");
        Plot one = new Plot().map("a", ".l......|..k", lever(1), barred, KING).script("");
        Plot three = new Plot()
                .map("a", ".l.l.l..|..k", lever(3), lever(1), lever(2), barred, KING)
                .script("");
        assertThat(three.explore().states()).isEqualTo(one.explore().states());
    }

    @Test
    void leversThatOpenAnEmptyClosetAreNotTried() {
        String barred = Plot.door("'barred': true");
        String asking = lever(1) + ", 'scripting': {'triggers': [{'on': 'before-use', 'node': 'Sure'}]}";

        Plot closet = new Plot()
                .map("a", ".k.l.l..|...", KING, asking, lever(2), barred)
                .script(node("Sure", "-> Pull\n-> Wait\n    <<refuse>>"));
        assertSound(closet);
        assertThat(new RelevantFacts(closet.module(), ExplorerGoal.ENDING).relevantObjects)
                .matches(objects -> !objects.isUsable("a3") && !objects.isUsable("a5"));
        assertSound(new Plot()
                .map("a", "...l.l..|c..", asking, lever(2), barred, Plot.person("End"))
                .script(node("Sure", "-> Pull\n-> Wait\n    <<refuse>>")));
    }

    @Test
    void aLeverIsTriedInACellThatAScriptPutsThePartyIn() {
        String barred = Plot.door("'barred': true");
        assertSound(new Plot()
                .map("a", "...k....|..l", KING, barred, lever(1))
                .map("b", ".j", Plot.person("Jail"))
                .script(node("Jail", "<<travel a 10,1>>"))
                .startingOn("b"));
    }

    private static Plot truce(String row, String after) {
        return new Plot()
                .with(Kind.ENCOUNTER, "toll", "{'parley': 'Toll'}")
                .map("a", row, "'type': 'figure', 'creature': 'goblin', 'encounter': 'toll'", KING)
                .script(node("Toll", "-> Peace\n    <<end_fight>>\n" + after + "-> War"));
    }

    @Test
    void aTruceIsTriedOnlyWhereItCouldShutTheWay() {
        Plot aside = truce("..........g........k", "");
        assertSound(aside);
        assertThat(aside.explore().states())
                .isEqualTo(
                        new Plot().map("a", "...k", KING).script("").explore().states());
        assertTrap(truce("..........!........k", ""), ExplorerFinding.Sort.DEAD_END, "Peace");
        assertSound(truce("..........!........k", "    <<remove encounter:toll>>\n"));
    }

    @Test
    void aPlateThatMustBeWeighedDown() {
        assertSound(new Plot()
                .map(
                        "a",
                        "..p.....|..k",
                        "'type': 'lever', 'plate': true, 'doors': ['a8']",
                        Plot.door("'barred': true"),
                        KING)
                .script(""));
    }

    @Test
    void aLetterThatMustBeRead() {
        assertSound(new Plot()
                .map("a", "..c..", Plot.chest("letter"))
                .with(
                        Kind.ITEM,
                        "letter",
                        "{'story': {'text': 'Go.', 'triggers': [{'on': 'item-used', 'node': 'End'}]}}")
                .script(""));
    }

    @Test
    void aSpellThatMustBeCastAtAThing() {
        Plot plot = new Plot()
                .map(
                        "a",
                        "....b",
                        "'type': 'scenery', 'prop': 'barrel', 'scripting': {'triggers': [{'on': 'struck-by-a-spell', 'node': 'End', 'when': 'spell_is(\\'magic-missile\\')'}]}")
                .script("");
        assertThat(plot.explore().verdict()).isEqualTo(ExplorationResult.Verdict.UNKNOWN);
        assertThat(new StoryExplorer(
                                plot.module()
                                        .withManifest(settings -> settings.withParty(
                                                List.of(new Manifest.Hero("h", Ref.to("hero-wizard"))))),
                                2000)
                        .findWay())
                .isPresent();
    }

    @Test
    void allThatALockedDoorKeepsFromThePartyIsGroupedUnderIt() {
        Plot plot = new Plot()
                .map("a", "...|..>", LOCKED, Plot.exit("b"))
                .map("b", "<.w.k", Plot.exit("a"), Plot.person("Widow"), KING)
                .with(Kind.QUEST, "ring", ERRAND)
                .script(node("Widow", "<<quest ring begun>>\n<<quest ring done>>"));
        ExplorationResult found = plot.explore();
        assertThat(found.byCause().keySet())
                .extracting(ExplorerFinding::sort)
                .containsExactly(ExplorerFinding.Sort.LOCKED_DOOR);
        assertThat(found.findings()).hasSizeGreaterThan(5);
    }

    @ParameterizedTest
    @CsvSource({
        "Hello.,Good day.,true",
        "Hello.,<<stop>>,false",
        "Hello.,{1 / 0},false",
        "Hello.,-> Hello.,false",
        "-> Go,-> Stay,false",
        "gold 1,gold 2,false"
    })
    void anAnswerStandsOnlyAfterASpokenLineIsReworded(String was, String now, boolean stands) {
        String script = "title: A\n---\nHello.\n-> Go\n    <<give_gold 1>>\n===\n";
        Plot plot = new Plot().script(script);
        GameModule before = plot.module();
        assertThat(Rewording.isAll(before, plot.script(script.replace(was, now)).module()))
                .isEqualTo(stands);
    }

    @Test
    void errandsOnSeparateMapsAreAllCombined() {
        Plot plot =
                new Plot().map("hub", ".x.x.x.p", Plot.exit("a"), Plot.exit("b"), Plot.exit("c"), Plot.person("Gate"));
        StringBuilder script =
                new StringBuilder("title: Gate\n---\n<<if $a and $b and not $c>>\n<<jump End>>\n<<endif>>\n===\n");
        for (String map : List.of("a", "b", "c")) {
            plot.map(map, ".p.x", Plot.person("Set_" + map), Plot.exit("hub"));
            script.append("title: Set_%s\n---\n<<set $%s to true>>\n===\n".formatted(map, map));
        }
        ExplorationResult found = plot.script(script.toString()).explore();
        assertThat(found.verdict()).isEqualTo(ExplorationResult.Verdict.FINISHABLE);
        assertThat(found.findings())
                .singleElement()
                .matches(finding -> finding.address().id().equals("c"));
    }
}
