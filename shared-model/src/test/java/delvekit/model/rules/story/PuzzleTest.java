package delvekit.model.rules.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import delvekit.model.content.Stance;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.ExamineItem;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.command.Trade;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.Script;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.ScriptCall;
import delvekit.model.world.Actor;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Triggers that run first, typed answers, groups, levers and plates, items in the story, and a shop's stock. */
class PuzzleTest {
    private static final String RIDDLE = """
Door: What has keys, and opens no lock?
-> A piano, grand piano, Flügel #typed
    Door: So, {typed()}.
-> Anything else #wrong
    <<refuse>>
-> Walk away.
    <<refuse>>""";
    private static final String ONCE_BEFORE =
            "'scripting': {'triggers': [{'on': 'before-use', 'node': 'Start', 'once': true}]}";

    private static Scenario scene(String drawing, String body, String... things) {
        return new Scenario(drawing)
                .edit(module -> module.with(Kind.SCRIPT, "test", new Script("title: Start\n---\n" + body + "\n===\n")))
                .editMap(map -> map.plus(Scenario.read(GameMap.class, "{'things': [" + String.join(",", things) + "]}")
                        .things()));
    }

    private static String door(String more) {
        return "{'type': 'door', 'id': 'door', 'at': '1,0', 'border': 'west', " + more + "}";
    }

    private static String hook(String on, String more) {
        return "'triggers': [{'on': '" + on + "', 'node': 'Start'" + more + "}]";
    }

    private static DialoguePage page(Scenario scene) {
        return StoryView.page(scene.world()).orElseThrow();
    }

    private static Scenario type(Scenario scene, String words) {
        return scene.play(Reply.typing(page(scene), words));
    }

    private static boolean isOpen(Scenario scene, String thing) {
        return scene.world().isOpened(scene.world().map().thing(thing).orElseThrow());
    }

    private static Scenario run(Scenario scene, String thing) {
        return scene.state("queued", List.of(new ScriptCall("Start", "A", thing, List.of(), 0)))
                .reload();
    }

    private static Scenario use(Scenario scene, String thing) {
        return scene.play(new Interact("A", thing));
    }

    @Test
    void aRiddleKeepsItsDoorShutUntilItIsAnswered() {
        Scenario scene = use(scene("A..", RIDDLE, door(ONCE_BEFORE)), "door");
        assertThat(isOpen(scene, "door")).isFalse();
        assertThat(page(scene).listed()).extracting(DialoguePage.Choice::text).containsExactly("Walk away.");
        assertThat(isOpen(type(scene, "a locksmith"), "door")).isFalse();
        assertThat(page(type(use(scene, "door").reload(), "Piano!")).text()).isEqualTo("So, Piano!.");
        assertThat(isOpen(scene.play(Reply.CONTINUE), "door")).isTrue();
        assertThat(isOpen(use(use(scene, "door"), "door"), "door"))
                .as("It is not asked again")
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "piano,true",
        "'  The PIANO. ',true",
        "grand-piano,true",
        "flugel,true",
        "pianos,false",
        "a,false",
        "'?',false",
        "grand,false"
    })
    void anAnswerIsTakenAsPeopleTypeIt(String typed, boolean right) {
        assertThat(page(use(scene("A..", RIDDLE, door(ONCE_BEFORE)), "door"))
                        .answerTo(typed)
                        .orElseThrow()
                        .manner())
                .isEqualTo(right ? DialoguePage.Manner.TYPED : DialoguePage.Manner.TYPED_WRONGLY);
    }

    @Test
    void withNoChoiceForAWrongAnswerTheQuestionStands() {
        Scenario scene = run(scene("A", "Well?\n-> yes #typed\n-> Leave."), "");
        assertThat(scene.refusal(Reply.typing(page(scene), "no"))).isEqualTo("That is not the answer.");
    }

    @Test
    void anAnswerThatHasBeenChosenIsMarked() {
        Scenario scene = run(scene("A", "-> One\n    <<jump Start>>\n-> Two"), "");
        assertThat(page(scene.play(Reply.first(page(scene))).reload()).choices())
                .extracting(DialoguePage.Choice::chosen)
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource({"<<unlock this>>,true", "<<open_door this>>,true", "<<give_gold 1>>,false"})
    void aLockedDoorIsTriedAndOpensOnlyIfTheScriptSeesToIt(String command, boolean opens) {
        assertThat(isOpen(use(scene("A..", command, door("'key': 'dagger', " + ONCE_BEFORE)), "door"), "door"))
                .isEqualTo(opens);
    }

    @Test
    void aChestARestAndAnExitCanEachBeRefused() {
        String guard = "<<if not $leave>>\n<<refuse>>\n<<endif>>";
        Scenario scene = scene(
                        "A...\n....",
                        guard,
                        "{'type': 'chest', 'id': 'box', 'at': '0,1', " + ONCE_BEFORE + "}",
                        "{'type': 'exit', 'id': 'out', 'at': '2,0', 'to': 'yard', 'scripting': {"
                                + hook("before-exit", "") + "}}")
                .with(Kind.MAP, "yard", "{'base': 'grass'}")
                .editMap(map -> map.withAtmosphere(map.atmosphere().withRestful(true))
                        .withTriggers(Scenario.read(GameMap.class, "{" + hook("before-rest", "") + "}")
                                .triggers()))
                .wounds("A", 5);
        assertThat(isOpen(use(scene, "box"), "box")).isFalse();
        assertThat(scene.play(new Rest("A")).actor("A").wounds()).isEqualTo(5);
        assertThat(scene.move(2, 0).state().map().id()).isEqualTo("arena");
        assertThat(scene.actor("A").at()).isNotEqualTo(new Square(2, 0));
        scene.play(new TesterCommand.SetVariable("$leave", "true"));
        assertThat(scene.play(new Rest("A")).actor("A").wounds()).isZero();
        assertThat(isOpen(use(scene.move(0, 0), "box"), "box")).isTrue();
        assertThat(scene.move(2, 0).state().map().id()).isEqualTo("yard");
    }

    @Test
    void leavingARegionStopsTheWalk() {
        Scenario scene = scene(
                "A.....",
                "Hm.",
                "{'type': 'trigger', 'id': 'r', 'at': '1,0', 'width': 2, 'scripting': {" + hook("left", "") + "}}");
        assertThat(scene.move(2, 0).state().conversation()).isEmpty();
        assertThat(page(scene.move(5, 0)).text()).isEqualTo("Hm.");
        assertThat(scene.actor("A").at()).isEqualTo(new Square(3, 0));
    }

    @Test
    void aFireSpellLightsABrazierAndAColdOneDoesNot() {
        Scenario scene = scene(
                        "A...",
                        "<<set_prop this brazier>>\n<<set_light glow 30 ff0000>>",
                        "{'type': 'scenery', 'id': 'p', 'at': '2,0', 'prop': 'barrel', 'scripting': {"
                                + hook("struck-by-a-spell", ", 'when': 'spell_has(\\'fire\\')'") + "}}",
                        "{'type': 'light', 'id': 'l', 'at': '2,0', 'radius': 5, 'scripting': {'tag': 'glow'}}")
                .creature(
                        "A",
                        "{'abilities': {'intelligence': 16}, 'levels': [{'in': 'wizard', 'count': 3}], 'spells': ['ray-of-frost', 'scorching-ray']}");
        scene.play(new CastSpell("A", Ref.to("ray-of-frost"), new Square(2, 0)));
        assertThat(scene.world().map().all(PlacedProp.class).get(0).prop().id()).isEqualTo("barrel");
        scene.play(new CastSpell("A", Ref.to("scorching-ray"), new Square(2, 0)))
                .reload();
        assertThat(scene.world().map().all(PlacedProp.class).get(0).prop().id()).isEqualTo("brazier");
        assertThat(scene.world().map().all(MapLight.class))
                .extracting(MapLight::radius, light -> light.color().toString())
                .containsExactly(tuple(30, "#ff0000"));
    }

    @Test
    void aLightThatIsPutOutCanBeLitAgain() {
        Scenario scene = run(
                scene(
                        "A.",
                        "<<set_light glow 0>>\nDark.\n<<set_light glow 10>>",
                        "{'type': 'light', 'id': 'l', 'at': '1,0', 'scripting': {'tag': 'glow'}}"),
                "");
        assertThat(scene.world().map().all(MapLight.class)).isEmpty();
        assertThat(scene.play(Reply.CONTINUE).world().map().all(MapLight.class))
                .extracting(MapLight::radius)
                .containsExactly(10);
    }

    @Test
    void aScriptLocksADoorThatHadNoLock() {
        Scenario scene = run(
                        scene("A..", "<<lock gate>>", door("'startsOpen': true, 'scripting': {'tag': 'gate'}")), "")
                .reload();
        assertThat(isOpen(scene, "door")).isFalse();
        assertThat(scene.refusal(new Interact("A", "door"))).contains("locked");
    }

    private static Scenario band(String body, String encounter) {
        return scene("A...cde", body)
                .with(Kind.ENCOUNTER, "gang", encounter)
                .editMap(map -> map.replacing(map.all(PlacedCreature.class).stream()
                        .map(placed -> placed.withEncounter(Ref.to("gang"))
                                .withScripting(ObjectScripts.NONE.withGroups("thugs, mob")))
                        .toList()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"band", "mob", "encounter:gang", "faction:monsters"})
    void aBribeTurnsAWholeBand(String group) {
        Scenario scene = band("Pay?\n<<change_side " + group + " bystanders>>", "{'parley': 'Start'}")
                .reload()
                .play(Reply.CONTINUE);
        assertThat(scene.state().battle()).isEmpty();
        assertThat(scene.world().actors()).noneMatch(actor -> actor.stance() == Stance.HOSTILE);
    }

    @Test
    void aFightThatIsCalledOffIsWon() {
        Scenario scene = band("<<end_fight>>", "{'parley': 'Start'}").reload();
        assertThat(scene.state().battle()).isEmpty();
        assertThat(scene.state().won()).containsExactly(Ref.to("gang"));
        // Three foes of the hero's own level, at 300 a level each.
        assertThat(scene.actor("A").earned()).isEqualTo(3 * 1200);
    }

    @Test
    void aFightUnderWayIsEnded() {
        Scenario scene =
                band("<<end_fight>>", "{" + hook("fight-starts", "") + "}").reload();
        assertThat(scene.log()).contains("Victory");
        assertThat(scene.world().standing()).hasSize(4).noneMatch(actor -> actor.stance() == Stance.HOSTILE);
    }

    @Test
    void aPausedFightGoesOnWithoutItsStartOrItsReinforcementsAgain() {
        Scenario scene = band(
                        "<<give_gold 1>>",
                        "{" + hook("fight-starts", "")
                                + ", 'reinforcements': [{'creature': 'wolf', 'onset': {'round': 1}}]}")
                .edit(module -> module.with(
                        Kind.SCRIPT,
                        "more",
                        new Script(
                                "title: Hold\n---\n<<pause_fight>>\n===\ntitle: On\n---\n<<start_fight gang>>\n===\n")))
                .reload();
        scene.play(new TesterCommand.Say(Ref.to("Hold"), "")).reload();
        assertThat(scene.state().battle()).isEmpty();
        assertThat(scene.state().won()).isEmpty();
        scene.play(new TesterCommand.Say(Ref.to("On"), "")).reload();
        assertThat(scene.world().fighters()).hasSize(5);
        assertThat(scene.state().gold()).isEqualTo(1);
    }

    @Test
    void aScriptCastsASpellAtEachHero() {
        // Three missiles at caster level 5, each of 1d4+1 with the die showing 2.
        Scenario scene = run(scene("AB", "<<cast magic-missile party 5>>"), "");
        assertThat(scene.world().heroes())
                .extracting(Actor::wounds)
                .allMatch(wounds -> wounds >= 3 * 2 && wounds <= 3 * 5);
    }

    @Test
    void aScriptRunsAnActionsEffects() {
        assertThat(run(
                                scene("A", "<<run_effects zap who 7>>")
                                        .with(
                                                Kind.ACTION,
                                                "zap",
                                                "{'effects': [{'type': 'damage', 'amount': 'casterLevel'}]}"),
                                "")
                        .actor("A")
                        .wounds())
                .isEqualTo(7);
    }

    private static String lever(int x, int turn, String more) {
        return "{'type': 'lever', 'id': 'l%d', 'at': '%d,1', 'sequence': 'vault', 'turn': %d%s}"
                .formatted(x, x, turn, more);
    }

    @Test
    void leversInTheWrongOrderAllSpringBack() {
        Scenario scene = scene(
                ".A.\n...",
                "",
                door("'barred': true"),
                lever(0, 2, ", 'doors': ['door']"),
                lever(1, 1, ", 'variable': 'solved'"),
                lever(2, 3, ""));
        assertThat(use(use(scene, "l1"), "l2").log()).contains("With a clank, the mechanism resets");
        assertThat(scene.state().here().opened()).isEmpty();
        assertThat(isOpen(use(use(scene, "l1"), "l0"), "door")).isFalse();
        assertThat(scene.world().holds(new StoryCondition("$solved"))).isFalse();
        assertThat(isOpen(use(scene, "l2"), "door")).isTrue();
        assertThat(scene.world().holds(new StoryCondition("$solved"))).isTrue();
        assertThat(isOpen(scene.play(new TesterCommand.Rearm(TesterCommand.Rearm.Sort.THING, "l2")), "door"))
                .isFalse();
    }

    private static String plate(int x) {
        return "{'type': 'lever', 'plate': true, 'id': 'p%d', 'at': '%d,1', 'doors': ['door']}".formatted(x, x);
    }

    @Test
    void aDoorIsOpenOnlyWhileAllItsPlatesAreHeldDown() {
        Scenario scene = scene("..A..\n.....", "", door("'barred': true"), plate(2), plate(4))
                .pack("dagger");
        assertThat(isOpen(scene.move(2, 1), "door")).isFalse();
        scene.play(new TransferItems("A", "", List.of(), false, List.of(new ItemStack(Ref.to("dagger"), 1))));
        assertThat(isOpen(scene.move(4, 1), "door")).isTrue();
        assertThat(isOpen(scene.move(4, 0), "door")).isFalse();
        assertThat(isOpen(scene, "p2")).isTrue();
    }

    @Test
    void anItemSpeaksAndHearsOfBeingTakenAndEquipped() {
        Scenario scene = scene(
                        "A.",
                        "<<give_gold 1>>",
                        "{'type': 'chest', 'id': 'box', 'at': '1,0', 'items': [{'item': 'ring'}]}")
                .with(
                        Kind.ITEM,
                        "ring",
                        "{'slot': 'ring', 'story': {'conversation': 'Start', 'triggers': [{'on': 'item-taken', 'node': 'Start'}, {'on': 'item-equipped', 'node': 'Start', 'when': 'item_is(\\'ring\\')'}]}}");
        assertThat(use(scene, "box")
                        .play(TransferItems.everything(scene.world(), scene.actor("A"), "box"))
                        .state()
                        .gold())
                .isEqualTo(1);
        assertThat(scene.play(new Equip("A", Ref.to("ring"), true)).state().gold())
                .isEqualTo(2);
        assertThat(scene.play(new ExamineItem("A", Ref.to("ring"))).state().gold())
                .isEqualTo(3);
    }

    @Test
    void aBoundItemIsNeitherSoldNorPutDown() {
        Scenario scene = run(
                scene("A", "<<shop inn>>")
                        .with(Kind.SHOP, "inn", "{}")
                        .with(Kind.ITEM, "seal", "{'price': 100, 'story': {'bound': true}}")
                        .pack("seal"),
                "");
        assertThat(scene.refusal(new Trade(Ref.to("seal"), false))).isEqualTo("The party will not part with seal.");
        assertThat(scene.refusal(
                        new TransferItems("A", "", List.of(), false, List.of(new ItemStack(Ref.to("seal"), 1)))))
                .contains("will not part");
    }

    @Test
    void aShopSellsOutAndRestocks() {
        Trade dagger = new Trade(Ref.to("dagger"), true);
        Scenario scene = run(
                scene("A", "<<shop inn>>")
                        .with(
                                Kind.SHOP,
                                "inn",
                                "{'restock': 2, 'stock': ['club', {'item': 'dagger', 'quantity': 2, 'price': 7}]}")
                        .state("gold", 100),
                "");
        assertThat(scene.play(dagger).play(dagger).reload().state().gold()).isEqualTo(86);
        assertThat(scene.refusal(dagger)).contains("sold out");
        assertThat(scene.refusal(new Trade(Ref.to("club"), true))).isEqualTo("(allowed)");
        assertThat(dagger.left(scene.play(new TesterCommand.Wait(47 * 60)).world()))
                .contains(0);
        assertThat(dagger.left(scene.play(new TesterCommand.Wait(60)).world())).contains(2);
    }

    @Test
    void peopleTalkOverACounterButNotAcrossARoom() {
        Scenario scene = scene("A.n", "Ale?")
                .faction("n", "bystanders")
                .editMap(map -> map.with(map.all(PlacedCreature.class).get(0).withConversation(Ref.to("Start"))));
        assertThat(scene.refusal(new Interact("A", "n"))).contains("far");
        assertThat(scene.editMap(map -> map.with(PlacedProp.of("bar", new Square(1, 0), Ref.to("barrel"), 0)))
                        .refusal(new Interact("A", "n")))
                .isEqualTo("(allowed)");
    }

    @Test
    void aLeverThatStaysIsNotReset() {
        Scenario scene = scene(".A.\n...", "", lever(0, 2, ""), lever(1, 1, ", 'once': true"), lever(2, 3, ""));
        assertThat(use(use(scene, "l1"), "l2").log()).contains("With a clank, the mechanism resets");
        assertThat(isOpen(scene, "l1")).isTrue();
    }

    @Test
    void aGuardThatFiresOnceIsNotSpentOnADoorThatStaysLocked() {
        Scenario scene = scene("A..", "<<give_gold 1>>", door("'key': 'dagger', " + ONCE_BEFORE));
        assertThat(use(use(scene, "door"), "door").state().gold()).isEqualTo(2);
    }

    @Test
    void aPropWithOnlyAGuardCanBeUsed() {
        Scenario scene = scene(
                "A.", "Cold.", "{'type': 'scenery', 'id': 'p', 'at': '1,0', 'prop': 'barrel', " + ONCE_BEFORE + "}");
        assertThat(page(use(scene, "p")).text()).isEqualTo("Cold.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"two|true", "many|true", "1000|true", "000|false", "千|true"})
    void answersAreListedWithAnyCommaButThatInANumber(String typed, boolean right) {
        Scenario scene = run(scene("A", "Well?\n-> two,many ,1,000、千 #typed\n-> Leave."), "");
        assertThat(page(scene).answerTo(typed).isPresent()).isEqualTo(right);
    }
}
