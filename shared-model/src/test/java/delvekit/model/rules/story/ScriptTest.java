package delvekit.model.rules.story;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.check.Checker;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.ChooseRoller;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.SetLanguage;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.command.Trade;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.save.SavedGame;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.ScriptCall;
import delvekit.model.text.LogLine;
import delvekit.model.world.World;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The game's commands, functions and triggers. */
class ScriptTest {
    private static final String QUEST =
            "{'storyline': 'line', 'stages': [{'key': 'begun'}, {'key': 'done', 'ending': 'done', 'gold': 50}]}";

    private static Scenario scene(String body) {
        return script(new Scenario("AB....\n....n.\n......").faction("n", "bystanders"), body);
    }

    private static Scenario script(Scenario scene, String body) {
        return scene.edit(
                module -> module.with(Kind.SCRIPT, "test", new Script("title: Start\n---\n" + body + "\n===\n")));
    }

    private static Scenario run(Scenario scene) {
        return scene.state("queued", List.of(new ScriptCall("Start", "A", "n", List.of(), 0)))
                .reload();
    }

    private static Scenario place(Scenario scene, Class<? extends MapObject> type, String json) {
        return scene.editMap(map -> map.with(Scenario.read(type, json)));
    }

    private static DialoguePage page(Scenario scene) {
        return StoryView.page(scene.world()).orElseThrow();
    }

    private static Scenario choose(Scenario scene, int number) {
        return scene.play(new Reply(page(scene).choices().get(number - 1).id()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  <<give_item dagger 3>>;<<take_item dagger>>|item_count("dagger")|2
  <<give_item dagger>>|has_item("dagger") and not has_item("club")|True
  <<give_gold 30>>;<<take_gold 45>>|gold()|0
  <<hurt A 11>>|health("A")|50
  <<hurt party 11>>;<<heal A>>|health("A") + health("B")|150
  <<hurt A 11>>;<<rest>>|health("A")|100
  <<join this>>|in_party("n")|True
  <<leave B>>|in_party("B")|False
  <<remove this>>|alive("n")|False
  <<spawn wolf 2,2 bystanders pup>>|name("pup")|Wolf
  <<quest q begun>>|stage("q") + string(quest_done("q"))|begunFalse
  <<quest q begun>>;<<quest q done>>;<<quest q done>>|string(gold()) + string(reached("q", "begun"))|50True
  <<set_own pulls {own("pulls") + 2}>>|own("pulls")|2
  <<wait 1>>|has_class("fighter") and not has_class("wizard") and level() == 4|True
  """)
    void aCommandChangesWhatFunctionsSay(String commands, String question, String answer) {
        Scenario scene =
                run(scene(commands.replace(';', '\n') + "\n{" + question + "}").with(Kind.QUEST, "q", QUEST));
        assertThat(scene.events(Event.Adjusted.class)).isEmpty();
        assertThat(page(scene.reload()).text()).isEqualTo(answer);
    }

    @Test
    void creaturesAreMovedTaughtAndAfflicted() {
        Scenario scene = run(
                scene(
                        "<<walk this 0,2>>\n<<move B 5,0>>\n<<teach_feat A toughness>>\n<<teach_ability A drake drake-breath>>\n<<apply_condition B blinded>>\n<<give_xp 70>>\n<<take_xp 20>>"));
        assertThat(scene.events(Event.Moved.class))
                .singleElement()
                .satisfies(walk -> assertThat(walk.steps()).hasSize(4));
        scene.reload();
        assertThat(List.of(scene.actor("n").at(), scene.actor("B").at()))
                .containsExactly(new Square(0, 2), new Square(5, 0));
        assertThat(scene.actor("A").maxHitPoints()).isEqualTo(scene.actor("B").maxHitPoints() + 3);
        assertThat(scene.actor("A").sheet().actions()).containsKey(Ref.to("drake-breath"));
        assertThat(scene.actor("B").sheet().actions()).doesNotContainKey(Ref.to("drake-breath"));
        assertThat(scene.is("B", "blinded")).isTrue();
        assertThat(scene.actor("A").experience()).isEqualTo(ExperienceTable.needed(4) + 50);
    }

    @Test
    void doorsTerrainAndTravelLast() {
        Scenario scene = place(
                scene("<<open_door gate>>\n<<set_terrain 2,2 mud>>\n{is_open(\"gate\")}\n<<travel cave 3,3>>")
                        .with(Kind.MAP, "cave", "{'base': 'flagstones'}"),
                Door.class,
                "{'id': 'd', 'at': '3,1', 'barred': true, 'scripting': {'tag': 'gate'}}");
        assertThat(page(run(scene).reload()).text()).isEqualTo("True");
        assertThat(scene.world().ground().terrain(new Square(2, 2)).name()).isEqualTo("Mud");
        assertThat(scene.play(Reply.CONTINUE).state().map().id()).isEqualTo("cave");
        assertThat(scene.actor("A").at()).isEqualTo(new Square(3, 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<<start_fight>>", "<<change_side this monsters>>"})
    void aFightWaitsForTheLastLine(String command) {
        Scenario scene = run(scene(command + "\nHave at you!"));
        assertThat(scene.state().battle()).isEmpty();
        assertThat(scene.play(Reply.CONTINUE).state().battle().orElseThrow().actors())
                .contains("n");
    }

    @Test
    void anOptionShowsItsOddsOrItsReason() {
        Scenario scene = run(scene(
                        "-> Charm\n    <<if check(\"diplomacy\", 11)>>\n        Yes.\n    <<else>>\n        No.\n    <<endif>>\n-> Pay <<if gold() >= 5>>\n-> Secret <<if false>> #hidden\n-> Late <<if false>> #reason:Too_late")
                .give("B", "'abilities': {'charisma': 14}"));
        assertThat(page(scene).choices())
                .extracting(DialoguePage.Choice::note)
                .containsExactly("Diplomacy 60%, B", "Needs 5 gold", "Too late");
        assertThat(page(scene.play(new ChooseRoller("A"))).choices().get(0).note())
                .isEqualTo("Diplomacy 50%, A");
        assertThat(page(choose(scene.dice("script/", 10), 1)).text()).isEqualTo("No.");
    }

    @Test
    void onlyACompanionWhoIsThereInterjects() {
        assertThat(page(run(scene("Zed: Absent. #interject\nB: Present. #interject")))
                        .text())
                .isEqualTo("Present.");
    }

    @Test
    void oneNodeServesManyLeversWithTheirOwnParametersAndVariables() {
        Scenario scene =
                scene("<<set_own pulls {own(\"pulls\") + 1}>>\n{name(\"who\")} {param(\"side\")} {own(\"pulls\")}");
        for (String side : List.of("left", "right")) {
            place(
                    scene,
                    Lever.class,
                    "{'id': '%s', 'at': '%d,1', 'scripting': {'triggers': [{'on': 'used', 'node': 'Start', 'parameters': [{'name': 'side', 'value': '%s'}]}]}}"
                            .formatted(side, side.length() - 4, side));
        }
        assertThat(Stream.of("left", "left", "right").map(lever -> {
                    String said = page(scene.play(new Interact("B", lever))).text();
                    scene.play(Reply.CONTINUE);
                    return said;
                }))
                .containsExactly("B left 1", "B left 2", "B right 1");
    }

    @ParameterizedTest
    @CsvSource({"fight-starts,1", "round-starts,1", "wounded,1", "killed,1", "fight-ends,1", "party-rests,0"})
    void aFightSetsOffItsTriggers(String occasion, int times) {
        Scenario scene = script(
                        new Scenario("Aa.").give("a", "'levels': [{'in': 'fighter', 'count': 2}]"), "<<give_gold 1>>")
                .edit(module -> module.withManifest(settings -> settings.withTriggers(List.of(Scenario.read(
                        ScriptHook.class, "{'on': '" + occasion + "', 'node': 'Start', 'once': true}")))));
        scene.reload();
        for (int turn = 0; turn < 20 && scene.state().battle().isPresent(); turn++) {
            if (scene.current().equals("A")
                    && scene.refusal(new Attack("A", "a")).equals("(allowed)")) {
                scene.attack("a");
            } else {
                scene.pass();
            }
        }
        assertThat(scene.actor("a").isDead()).isTrue();
        assertThat(scene.state().gold()).isEqualTo(times);
    }

    @Test
    void triggersThatSetEachOtherOffAreStopped() {
        Scenario scene = run(scene("<<rest>>")
                .edit(module -> module.withManifest(settings -> settings.withTriggers(
                        List.of(Scenario.read(ScriptHook.class, "{'on': 'party-rests', 'node': 'Start'}"))))));
        assertThat(scene.log()).anyMatch(line -> line.contains("were stopped at node Start"));
    }

    @Test
    void aRegionsAchievementLeavesOutOptionalQuests() {
        Scenario scene = scene("<<quest q done>>\nHalf.\n<<quest r done>>")
                .with(Kind.REGION, "vale", "{'achievement': 'Hero'}")
                .with(Kind.STORYLINE, "line", "{'region': 'vale'}")
                .with(Kind.QUEST, "q", QUEST)
                .with(Kind.QUEST, "r", QUEST)
                .with(Kind.QUEST, "s", QUEST.replaceFirst("\\{", "{'optional': true,"));
        assertThat(run(scene).state().saga().achieved()).isEmpty();
        assertThat(scene.play(Reply.CONTINUE).log()).contains("Achievement: Hero");
    }

    @Test
    void aShopTradesUntilThePartyWalksOff() {
        Scenario scene = run(scene("<<give_gold 3>>\n<<shop cart>>").with(Kind.SHOP, "cart", "{'stock': ['dagger']}"));
        Trade buy = new Trade(Ref.to("dagger"), true);
        assertThat(scene.play(buy).refusal(buy)).isEqualTo("The party has too little gold.");
        assertThat(scene.play(new Trade(buy.item(), false)).state().gold()).isEqualTo(2);
        assertThat(scene.play(new Move("A", new Square(0, 2))).refusal(buy)).isEqualTo("No shop is open.");
    }

    @Test
    void aTranslationHasItsOwnPluralsAndPatterns() {
        Scenario scene = run(
                scene("<<set $n = 5>>\n{$n} coins #line:a")
                        .with(
                                Kind.TRANSLATION,
                                "ru",
                                "{'phrases': [{'key': 'line/a', 'text': '{$n} [plural value={$n} one=монета few=монеты many=монет/]'}, {'key': 'x', 'source': '{0} hits {1}', 'text': '{1} ранен: {0}'}, {'key': 'y', 'source': 'Wolf', 'text': 'Волк'}]}"));
        assertThat(page(scene.play(new SetLanguage(Ref.to("ru")))).text()).isEqualTo("5 монет");
        assertThat(LogLine.HITS
                        .with("Wolf", "Tam")
                        .in(scene.world().phrasebook().language()))
                .isEqualTo("Tam ранен: Волк");
    }

    @Test
    void aBarkIsTranslatedWithItsValuesInAnyOrder() {
        Scenario scene = scene("<<set $n = 5>>\nWait.\n<<bark leader Take {$n} of {$n + 2}!>>")
                .with(
                        Kind.TRANSLATION,
                        "de",
                        "{'phrases': [{'key': 'bark/x', 'source': 'Take {0} of {1}!', 'text': 'Von {1} nimm {0}!'}]}");

        run(scene).play(new SetLanguage(Ref.to("de"))).play(Reply.CONTINUE);

        assertThat(scene.events(Event.Barked.class))
                .extracting(Event.Barked::text)
                .containsExactly("Von 7 nimm 5!");
    }

    @Test
    void aSaveFollowsARenamedNodeAndVariable() {
        Scenario scene = run(scene("<<set $old = 7>>\nOne.\n{$old} {visited(\"Start\")}"));
        scene.edit(module -> EntryRenaming.rename(
                        EntryRenaming.rename(module, Parameter.NODE, "Start", "Begin"),
                        Parameter.VARIABLE,
                        "$old",
                        "$new"))
                .reload();
        assertThat(scene.events(Event.Adjusted.class)).isEmpty();
        assertThat(page(scene.play(Reply.CONTINUE)).text()).isEqualTo("7 False");
    }

    @Test
    void theCheckerFindsWhatTheStoryNeverReaches() {
        Scenario scene = scene(
                        "<<if $never>>\n<<quest q begun>>\n<<endif>>\n<<jump Strat>>\n===\ntitle: Lost\n---\nHello.")
                .with(Kind.QUEST, "q", QUEST)
                .with(Kind.STORYLINE, "line", "{}")
                .edit(module -> module.withManifest(settings -> settings.withOpening(Ref.to("Start"))));
        assertThat(Checker.check(scene.world().module()).stream()
                        .filter(problem -> problem.file().matches("(scripts|quests)/.*"))
                        .map(Problem::toString))
                .satisfiesExactlyInAnyOrder(
                        problem -> assertThat(problem).contains("test.yarn:6:8", "Did you mean \"Start\"?"),
                        problem -> assertThat(problem).contains("$never is read"),
                        problem -> assertThat(problem).contains("Nothing runs the node \"Lost\""),
                        problem -> assertThat(problem).contains("stage \"done\""));
    }

    @Test
    void narrationWithAColonIsQueriedUnlessThatIsEscaped() {
        Function<String, List<String>> warnings =
                line -> Checker.check(scene(line).world().module()).stream()
                        .map(Problem::message)
                        .filter(message -> message.contains("colon"))
                        .toList();
        assertThat(warnings.apply("Round the rim runs an inscription: PAY HERE."))
                .hasSize(1);
        assertThat(warnings.apply("Round the rim runs an inscription\\: PAY HERE."))
                .isEmpty();
        assertThat(warnings.apply("Priest of the Pipe: Pay here.")).isEmpty();
    }

    @Test
    void aGameIsNotMovedOffAMapThatOnlyNeedsMending() {
        World world = scene("Hello.").world();
        String id = world.mapRef().id();
        GameModule clashing =
                world.module().with(Entry.read(Kind.MAP, id, Kind.MAP.file(id), "<<<<<<< HEAD\n".getBytes(UTF_8)));
        assertThatThrownBy(() -> SavedGame.reconcile(clashing, world.origin()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(Kind.MAP.file(id));
    }

    @Test
    void aTriggerThatHasFiredStaysSpentWhenItsNodeIsRenamed() {
        Scenario scene = scene("<<give_gold 1>>\n===\ntitle: Nap\n---\n<<rest>>")
                .edit(module -> module.withManifest(settings -> settings.withTriggers(Stream.of("a", "b")
                        .map(word -> Scenario.read(
                                ScriptHook.class,
                                "{'on': 'party-rests', 'node': 'Start', 'once': true, 'parameters': [{'name': '" + word
                                        + "'}]}"))
                        .toList())));
        scene.play(new TesterCommand.Say(Ref.to("Nap"), ""));
        assertThat(scene.state().gold()).as("Each of the two fires").isEqualTo(2);

        scene.edit(module -> EntryRenaming.rename(module, Parameter.NODE, "Start", "Camp"))
                .reload()
                .play(new TesterCommand.Say(Ref.to("Nap"), ""));

        assertThat(scene.state().gold()).isEqualTo(2);
    }

    @Test
    void scriptsFollowARenamedStage() {
        GameModule module = scene("<<quest q begun>>\n{reached(\"q\", \"begun\")} begun")
                .with(Kind.QUEST, "q", "{'stages': [{'id': 'a', 'key': 'begun'}]}")
                .world()
                .module();
        assertThat(TaggedText.of(EntryRenaming.withQuest(
                                        module,
                                        "q",
                                        Scenario.read(Quest.class, "{'stages': [{'id': 'a', 'key': 'asked'}]}"))
                                .find(Kind.SCRIPT, "test")
                                .orElseThrow())
                        .visible())
                .contains("<<quest q asked>>\n{reached(\"q\", \"asked\")} begun");
    }

    @Test
    void anEndlessRewardIsOneLineOfTheLog() {
        assertThat(run(scene("<<give_gold 1>>\n<<jump Start>>")).log())
                .hasSize(2)
                .last()
                .asString()
                .contains("Node Start ran 100000 steps");
    }
}
