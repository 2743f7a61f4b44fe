package delvekit.editor.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.document.Document;
import delvekit.editor.document.ModuleTemplates;
import delvekit.editor.safekeeping.GitRepository;
import delvekit.model.check.Checker;
import delvekit.model.content.Save;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.example.ExampleResult;
import delvekit.model.example.ExampleRunner;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.TaggedText;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.model.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

/** Follows each recipe of docs/recipes.md in the real editor, and then tries what it made by the rules. */
@Tag("window")
class RecipesTest {
    private static final String GOBLINS = "Goblins in the Hall";
    private static final Square DOORSTEP = new Square(10, 7);
    private static final Square LAIR = new Square(14, 6);

    @TempDir
    static Path modules;

    private static Desk desk;

    @BeforeAll
    static void openTheEditor() throws Exception {
        desk = new Desk(Document.open(starter()));
    }

    @AfterAll
    static void closeTheEditor() {
        desk.close();
    }

    /** Nothing that one recipe leaves open or unsaved may stand in the way of the next. */
    @AfterEach
    void tidy() {
        desk.robot.type(KeyCode.ESCAPE, 2);
        Desk.fx(desk.shell::save);
    }

    private static Path starter() throws IOException {
        Path folder = Files.createTempDirectory(modules, "module");
        ModuleWriter.create(folder, ModuleTemplates.from("starter", "Recipe"));
        return folder;
    }

    private static RecipeReader begin(String heading) throws IOException {
        Path folder = starter();
        desk.robot.interact(() -> desk.shell.open(folder));
        desk.node("#painter");
        return new RecipeReader(desk, heading);
    }

    /** Runs an example, as docs/examples.md describes them, in a module that has no problems. */
    private static void proves(String example) {
        proves(desk.module(), example);
    }

    private static void proves(GameModule module, String example) {
        assertThat(Checker.check(module)).isEmpty();
        ExampleResult result = ExampleRunner.run(module, example.getBytes(UTF_8));
        assertThat(result.passed()).as("%s %s", result.summary(), result.log()).isTrue();
    }

    @Test
    void aSpellHealsForFiveRounds() throws Exception {
        RecipeReader first = new RecipeReader(desk, "Before each recipe");
        desk.robot.push(KeyCode.CONTROL, KeyCode.N);
        first.enter("#prompt .text-field", "Hearth");
        first.press("Starter");
        first.press("Create");
        Desk.await("the new module", () -> desk.title().startsWith("Hearth"));

        RecipeReader reader = new RecipeReader(desk, "A spell with a lasting effect");
        reader.menu("File > New Entry > Spell…");
        reader.name("Hearthglow");
        reader.press("Buff");
        reader.press("OK");
        reader.field("Effects", "effects");
        reader.fill("Rounds", "effects/0/rounds", "5");
        desk.reach("differences");
        reader.press("Its condition: Under Hearthglow");
        reader.field("Rules", "condition/hearthglow/rules");
        reader.choose("Stat", "condition/hearthglow/rules/0/stat", "Fast healing");
        reader.fill("Amount", "condition/hearthglow/rules/0/amount", "3");
        reader.press("Add to class…");
        reader.pick("Cleric");
        reader.open("Odrum Hallowmar");
        reader.step("Spells");
        reader.tick("spells", "Hearthglow");

        // Five missiles of 3 + 1 make the wounds. Odrum pays with a slot of his own.
        proves("""
                {"map": ["A B . c"], "creatures": {"A": "hero-cleric", "B": "hero-fighter", "c": "goblin"}, "steps": [
                  {"by": "c", "cast": "magic-missile", "at": "B", "casterLevel": 9, "dice": {"other": 3}},
                  {"by": "A", "spell": "hearthglow", "at": "B"},
                  {"expect": {"B": {"wounds": 20, "has": ["hearthglow"]}}},
                  {"rounds": 2}, {"expect": {"B": {"wounds": 14}}},
                  {"rounds": 8}, {"expect": {"B": {"wounds": 5, "lacks": ["hearthglow"]}}}]}""");
    }

    @Test
    void aDyingGoblinSickensThoseNearIt() throws Exception {
        RecipeReader reader = begin("An ability for a monster");
        String trigger = "rules/"
                + desk.module()
                        .find(Kind.CREATURE, "goblin")
                        .orElseThrow()
                        .rules()
                        .size();
        String burst = trigger + "/effects/0";
        String save = burst + "/effects/0";
        reader.open("Goblin");
        reader.step("All fields");
        reader.add("Special rules", "rules", "Trigger");
        reader.choose("On", trigger + "/on", "Death");
        reader.add("Effects", trigger + "/effects", "Burst");
        reader.field("Radius", burst + "/radius");
        reader.choose("Affects", burst + "/affects", "Enemies");
        reader.add("Effects", burst + "/effects", "Saving throw");
        reader.choose("Save", save + "/save", "Fortitude");
        reader.fill("Difficulty", save + "/difficulty", "13");
        reader.add("Effects", save + "/effects", "Inflict");
        reader.refer("Condition", save + "/effects/0/condition", "Sickened");
        reader.fill("Rounds", save + "/effects/0/rounds", "3");

        // A first-level fighter has Fortitude +2, so a roll of 10 misses 13 by one. With Constitution 12 it is enough.
        proves("""
                {"map": ["D . . A b B", ". . . . c ."], "creatures": {"b": "goblin", "c": "goblin-archer",
                  "A": {"levels": [{"in": "fighter"}]}, "D": {"levels": [{"in": "fighter"}]},
                  "B": {"levels": [{"in": "fighter"}], "abilities": {"constitution": 12}}}, "steps": [
                  {"by": "D", "cast": "magic-missile", "at": "b", "casterLevel": 9, "dice": {"save": 10}},
                  {"expect": {"b": {"dead": true}, "A": {"has": ["sickened"]},
                    "B": {"lacks": ["sickened"]}, "c": {"lacks": ["sickened"]}, "D": {"lacks": ["sickened"]}}},
                  {"rounds": 2}, {"expect": {"A": {"has": ["sickened"]}}},
                  {"rounds": 2}, {"expect": {"A": {"lacks": ["sickened"]}}}]}""");
    }

    @Test
    void aSwordDealsColdAndWardsOffFire() throws Exception {
        RecipeReader reader = begin("A magic sword");
        reader.menu("File > New Entry > Item…");
        reader.name("Wintertooth");
        desk.node(reader.label("Made from"));
        reader.click("#base-item");
        reader.pick("Longsword");
        desk.node(reader.label("+1"));
        reader.press("Add an ability");
        reader.pick("Frost");
        // 15 for the sword, 300 for masterwork, and 8,000 for a bonus of +2 in all.
        desk.node("It is worth " + reader.printed("8,315 gp").replace(",", "") + ".");
        reader.press("OK");
        reader.add("While equipped", "rules", "Resistance");
        reader.open("Brenna Kestrane");
        reader.step("Equipment");
        reader.press("Longsword +1");

        reader.tick("equipment", "Wintertooth");

        // 4 on the d8, 4 for Strength, 1 for the enhancement and 2 for specialization, with 4 of cold. Then 3d4 of
        // fire, less 5.
        reader.printed("1d8+7 damage, and 1d6 cold");
        proves("""
                {"map": ["A b", "c ."], "creatures": {"A": "hero-fighter", "b": {"levels": [{"in": "fighter", "count": 9}]},
                  "c": {"levels": [{"in": "fighter", "count": 9}], "rules": [{"type": "resistance", "damageType": "cold"}]}}, "steps": [
                  {"by": "A", "attack": "b", "dice": {"other": 4}}, {"by": "A", "attack": "c", "dice": {"other": 4}},
                  {"expect": {"b": {"wounds": 15}, "c": {"wounds": 11}}},
                  {"by": "b", "cast": "burning-hands", "at": "A", "casterLevel": 3, "dice": {"other": 4, "save": 1}},
                  {"expect": {"A": {"wounds": 7, "armorClass": 18}}}]}""");
    }

    @Test
    void aWardenGrowsBark() throws Exception {
        RecipeReader reader = begin("A class");
        reader.menu("File > New Entry > Class…");
        reader.name("Warden");
        reader.press("OK");
        reader.choose("Base attack", "baseAttack", "Good");
        reader.press("Fort");
        addFeature(reader, 1, "Training", "Proficient");
        reader.refer("Category", "features/0/rules/0/category", "Simple Weapon");
        addFeature(reader, 2, "Bark", "Modifier");
        reader.finds("Stat", "features/1/rules/0/stat", "Armor class");
        reader.fill("Amount", "features/1/rules/0/amount", "classLevel / 2");
        reader.choose("Bonus type", "features/1/rules/0/bonusType", "Natural armor");
        reader.press("Spell list");
        reader.press("Casts as…");
        reader.pick("Druid");
        desk.node("#listed-entangle");
        reader.menu("File > New Entry > Creature…");
        reader.name("Rowan");
        reader.press("OK");
        reader.press("Hero");
        reader.press("Add to the party");
        reader.step("Classes");
        reader.tick("classes", "Warden");
        reader.enter("#field-levels-warden .text-input", "6");
        reader.click("#stat-armorClass");
        reader.reads("#sum-armorClass", "Bark");

        GameModule module = desk.module();
        CreatureSheet rowan =
                new CreatureSheet(module, module.find(Kind.CREATURE, "rowan").orElseThrow());
        assertThat(module.manifest().party()).hasSize(5);
        assertThat(rowan.baseAttack().total()).isEqualTo(6);
        assertThat(rowan.baseSave(Save.FORTITUDE).total()).isEqualTo(5);
        assertThat(rowan.isTrainedWith(module.find(Kind.ITEM, "club").orElseThrow()))
                .isTrue();
        // A sixth-level druid has two slots of third level.
        assertThat(rowan.classes().get(0).in().casting().perDay(6, 3)).hasValue(2);
        proves("""
                {"map": ["A b"], "creatures": {"A": "rowan", "b": {"levels": [{"in": "warden"}]}},
                 "steps": [{"expect": {"A": {"armorClass": 13}, "b": {"armorClass": 10}}}]}""");
    }

    private static void addFeature(RecipeReader reader, int level, String name, String rule) {
        assertThat(desk.textOf("#add-feature-" + level)).isEqualTo(reader.label("+"));
        reader.click("#add-feature-" + level);
        reader.enter("#field-features-" + (level - 1) + "-name .text-input", reader.printed(name));
        reader.add("Rules", "features/" + (level - 1) + "/rules", rule);
    }

    /** A game of the module that is open, played by commands. */
    private static final class Playthrough {
        private final GameModule module = desk.module();
        private GameState state = Engine.start(module, 1).state();

        World world() {
            return Engine.world(module, state);
        }

        Playthrough play(Command command) {
            Outcome outcome = Engine.apply(module, state, command);
            assertThat(outcome).isInstanceOf(Outcome.Done.class);
            state = ((Outcome.Done) outcome).state();
            return this;
        }

        String leader() {
            return world().heroes().get(0).id();
        }

        Playthrough use(MapObject thing, Square from) {
            state = Engine.place(module, state, module.manifest().startMap(), from);
            return play(new Interact(leader(), thing.id()));
        }

        DialoguePage page() {
            return StoryView.page(world()).orElseThrow();
        }

        /** Gives an answer, and reads on to the end. */
        List<String> answer(String words) {
            play(new Reply(page().choices().stream()
                    .filter(choice -> choice.text().startsWith(words))
                    .findFirst()
                    .orElseThrow()
                    .id()));
            List<String> heard = new ArrayList<>();
            while (StoryView.page(world()).isPresent()) {
                heard.add(page().text());
                play(Reply.CONTINUE);
            }
            return heard;
        }
    }

    private static Door door() {
        return desk.map().all(Door.class).get(0);
    }

    private static World pull(Square... levers) {
        Playthrough game = new Playthrough();
        for (Square at : levers) {
            Lever lever = desk.map().all(Lever.class).stream()
                    .filter(each -> each.at().equals(at))
                    .findFirst()
                    .orElseThrow();
            game.use(lever, new Square(at.x(), at.y() - 1));
        }
        return game.world();
    }

    @Test
    void leversOpenTheDoorOnlyInOrder() throws Exception {
        RecipeReader reader = begin("A lever puzzle");
        Square left = new Square(7, 9);
        Square middle = new Square(8, 9);
        Square right = new Square(9, 9);
        reader.tool(KeyCode.J);
        reader.press("In sequence");
        List.of(middle, right, left).forEach(reader::click);
        desk.robot.clickOn(desk.at(11, 7.5), Motion.DIRECT);
        Desk.await("the door to be tied", () -> door().barred());
        reader.open("guard conversation", "guard");
        desk.clickLine(reader.printed("Good. Come back when it is done."));
        reader.press("Line");
        reader.pick("Guard");
        reader.write("Pull middle, right, left");

        assertThat(Checker.check(desk.module())).isEmpty();
        Playthrough game = new Playthrough();
        assertThat(new Interact(game.leader(), door().id()).futility(game.world()))
                .hasValueSatisfying(why -> assertThat(why.toString()).contains(reader.printed("will not budge")));
        MapObject guard = desk.map().all(PlacedCreature.class).get(0);
        assertThat(game.use(guard, new Square(7, 6)).answer("We will")).endsWith("Pull middle, right, left");
        World wrong = pull(middle, left);
        assertThat(desk.map().all(Lever.class)).hasSize(3).noneMatch(wrong::isOpened);
        assertThat(pull(left, middle, right).isOpened(door())).isFalse();
        assertThat(pull(middle, right).isOpened(door())).isFalse();
        assertThat(pull(middle, left, middle, right, left).isOpened(door())).isTrue();
        desk.robot.push(KeyCode.F6);
        reader.reads("#explore-headline", "can be finished");
    }

    /** The party walks in on the goblins, with some gold, and with its checks fixed. */
    private static Playthrough meetTheGoblins(int gold, int luck) {
        Playthrough game = new Playthrough()
                .play(new TesterCommand.Reward(gold, 0))
                .play(new TesterCommand.Rig(new DiceOverrides(List.of(luck), false)))
                .use(door(), DOORSTEP);
        boolean noticed = StoryView.page(game.world()).isPresent()
                || game.world().battle().isPresent();
        return noticed ? game : game.play(new Move(game.leader(), new Square(13, 7)));
    }

    @Test
    void goblinsArePaidFrightenedOrFought() throws Exception {
        RecipeReader reader = begin("A parley");
        reader.open(GOBLINS);
        reader.click(reader.field("On victory", "onVictory") + " .icon-button");
        reader.select("The last goblin falls");
        reader.write("The hall is yours");
        reader.open(GOBLINS);
        reader.refer("Parley", "parley", "A new conversation…");
        reader.name("Toll");
        reader.press("Bribe");
        reader.press("OK");
        reader.click("#field-parley .icon-button");
        desk.clickLine(reader.printed("Come and take it."));
        reader.press("Check");
        reader.pick("Intimidate", "15");
        reader.write("Stand aside or else");
        reader.push(KeyCode.TAB);
        reader.write("We want no trouble");
        reader.press("Action");
        reader.pick("End the fight, or call it off, as a victory: the enemies become bystanders", "Leave it out");
        reader.push(KeyCode.TAB);
        reader.write("Get them");

        assertThat(TaggedText.of(desk.module().find(Kind.SCRIPT, "toll").orElseThrow())
                        .visible()
                        .lines())
                .containsSequence(reader.listing());
        assertThat(Checker.check(desk.module())).isEmpty();
        Playthrough bold = meetTheGoblins(0, DiceOverrides.BEST);
        assertThat(bold.page().choices())
                .extracting(DialoguePage.Choice::available)
                .containsExactly(false, true, true);
        assertThat(bold.answer("Stand aside"))
                .containsExactly("We want no trouble", "The hall is yours. The guard will want to hear of it.");
        Playthrough rich = meetTheGoblins(60, 1);
        rich.answer("Here is your gold");
        assertThat(rich.state.gold()).isEqualTo(10);
        for (Playthrough peace : List.of(bold, rich)) {
            assertThat(peace.world().battle()).isEmpty();
            assertThat(peace.state.won()).containsExactly(Ref.to("goblins"));
        }
        Playthrough feeble = meetTheGoblins(0, 1);
        assertThat(feeble.answer("Stand aside")).containsExactly("Get them");
        assertThat(feeble.world().battle()).isPresent();
    }

    @Test
    void aBossRagesAndIsMadeFair() throws Exception {
        RecipeReader reader = begin("A balanced boss");
        reader.menu("File > New Entry > Creature…");
        reader.name("Grukk");
        reader.press("OK");
        reader.press("Variant of…");
        reader.pick("Hill Giant");
        reader.step("Boss");
        reader.add("Later phases", "phases");
        reader.fill("Name", "phases/0/name", "Fury");
        reader.fill("At health", "phases/0/onset/health", "50");
        reader.add("Gains rules", "phases/0/rules", "Modifier");
        reader.choose("Stat", "phases/0/rules/0/stat", "Damage");
        reader.fill("Amount", "phases/0/rules/0/amount", "4");
        reader.open("First Steps");
        reader.tool(KeyCode.C, "Grukk");
        reader.click(LAIR);
        reader.tool(KeyCode.U);
        desk.robot.moveTo(desk.at(new Square(13, 5)), Motion.DIRECT).drag().dropTo(desk.at(new Square(17, 8)));
        Desk.await(
                "Grukk to join the goblins",
                () -> desk.map().all(PlacedCreature.class).stream()
                                .filter(placed -> placed.encounter().id().equals("goblins"))
                                .count()
                        == 3);

        ragesAtHalfHisHitPoints();

        reader.open(GOBLINS);
        Node fight = desk.node("#fight");
        ComboBox<?> runs = Desk.fx(() -> (ComboBox<?>) fight.getParent().lookup(".combo-box"));
        desk.robot.interact(runs::requestFocus);
        reader.push(KeyCode.UP);
        Desk.await("fewer fights", () -> Desk.fx(runs::getValue).toString().equals(reader.label("100")));
        // Four standard errors either way, since Grukk's id, and so the dice, differ from run to run.
        assertThat(wins(reader)).isBetween(32, 73);
        reader.open("Grukk");
        reader.step("All fields");
        reader.label("Abilities");
        reader.fill("Constitution", "abilities/constitution", "12");
        assertThat(desk.textOf("#stat-hitPoints")).isEqualTo(reader.printed("66"));
        reader.open(GOBLINS);
        assertThat(wins(reader)).isBetween(70, 99);
        reader.press("Balance for me");
        reader.press("Fair, 85%");
        desk.node(reader.label("Propose changes"));
    }

    private static int wins(RecipeReader reader) {
        String before = desk.textOf("#verdict");
        reader.press("Fight");
        Desk.await("the verdict", () -> !desk.textOf("#verdict").equals(before));
        return Integer.parseInt(reader.reads("#verdict", "of 100 fights").replaceFirst("\\D*(\\d+)%.*", "$1"));
    }

    /** A hill giant has 102 hit points, and its greatclub deals 2d8 + 10. Each die here shows 1. */
    private static void ragesAtHalfHisHitPoints() {
        for (int wounds : List.of(50, 51)) {
            proves("""
                {"map": ["A b .", ". . ."],
                 "creatures": {"A": {"levels": [{"in": "fighter", "count": 12}], "naturalAttacks": [{"weapon": {"damage": "%d"}}]}, "b": "grukk"},
                 "steps": [{"by": "A", "attack": "b"}, {"expect": {"b": {"wounds": %d}}},
                           {"by": "b", "attack": "A"}, {"expect": {"A": {"wounds": %d}}}]}""".formatted(wounds, wounds, wounds == 50 ? 12 : 16));
        }
    }

    /** Runs commands that the recipe prints, each of which must succeed. */
    private static void git(RecipeReader reader, Path folder, String... commands) throws Exception {
        for (String command : commands) {
            reader.printed("`git " + command + "`");
            run(folder, command);
        }
    }

    private static void run(Path folder, String command) throws Exception {
        List<String> words = new ArrayList<>(
                List.of("git", "-c", "user.name=a", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"));
        Pattern.compile("\"[^\"]*\"|\\S+")
                .matcher(command)
                .results()
                .map(word -> word.group().replace("\"", ""))
                .forEach(word -> words.add(
                        word.replace("ADDRESS", modules.resolve("shared.git").toString())));
        Process git = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertThat(git.waitFor()).as("git %s: %s", command, said).isZero();
    }

    private static List<String> props(GameModule module) {
        GameMap map = module.find(Kind.MAP, "first-steps").orElseThrow();
        return map.all(PlacedProp.class).stream()
                .map(placed -> placed.prop().id())
                .toList();
    }

    @Test
    void twoAuthorsFurnishOneMap() throws Exception {
        RecipeReader reader = begin("Working with a friend in git");
        Path ours = desk.workbench().document().location();
        Path theirs = modules.resolve("adventure");
        run(modules, "init --bare ADDRESS");
        git(reader, ours, "init -b main");
        reader.menu("File > Merge with Git…");
        reader.press("Set It Up");
        Desk.await("git to be set up", new GitRepository(ours)::isSetUp);
        git(reader, ours, "add .", "commit -m \"Begin\"", "remote add origin ADDRESS", "push -u origin main");
        git(reader, modules, "clone -b main ADDRESS adventure");
        new GitRepository(theirs).setUp();

        reader.tool(KeyCode.P, "altar");
        reader.click(new Square(14, 5));
        Desk.await("the altar", () -> props(desk.module()).contains("altar"));
        reader.save();
        git(reader, ours, "add .", "commit -m \"Add an altar\"", "push");

        Document friend = Document.open(theirs);
        PlacedProp anvil =
                MapObject.blank(PlacedProp.class, Ids.mint(), new Square(13, 8)).withProp(Ref.to("anvil"));
        friend.edit("Prop", Document.ALONE, module -> module.update(Kind.MAP, "first-steps", map -> map.with(anvil)));
        friend.save();
        git(reader, theirs, "add .", "commit -m \"Add an anvil\"", "pull --no-rebase --no-edit", "push");
        git(reader, ours, "pull --no-rebase --no-edit");

        Desk.await("the anvil", () -> props(desk.module()).contains("anvil"));
        assertThat(props(desk.module()))
                .containsOnlyOnce("altar", "anvil")
                .containsExactlyInAnyOrderElementsOf(props(ModuleReader.open(theirs)));
    }
}
