package delvekit.model.engine;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.GameState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Saves made at every line of a random conversation, under random edits of it as a writer would make them. */
class ScriptEditsTest {
    private static final Pattern NAME = Pattern.compile("[A-Z]\\d+");
    private static final GameModule BASE = new Scenario("A.").world().module();

    /** Each line and option has a name of its own, and each option's answer begins with that name. */
    private static List<String> conversation(Random random) {
        List<String> blocks = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            blocks.add("Hobb: L" + i + " " + words(random));
            if (random.nextBoolean()) {
                blocks.add("<<give_gold " + (1 << i) + ">>");
            }
            for (int option = 0; i % 3 == 1 && option < 3; option++) {
                blocks.add(option("O" + i + option, random));
            }
        }
        return blocks;
    }

    private static String words(Random random) {
        return random.ints(4, 0, 1 << 20)
                .mapToObj(word -> Integer.toString(word, 36))
                .collect(Collectors.joining(" "));
    }

    private static String option(String name, Random random) {
        return "-> " + name + " " + words(random) + "\n    Hobb: R" + name.substring(1) + " " + words(random);
    }

    private static String text(List<String> blocks) {
        return "title: Start\n---\n" + String.join("\n", blocks) + "\n===\n";
    }

    private static List<String> names(String text) {
        return NAME.matcher(text).results().map(MatchResult::group).toList();
    }

    private static void edit(List<String> blocks, Random random, int serial) {
        List<Integer> spoken = IntStream.range(0, blocks.size())
                .filter(i -> !blocks.get(i).startsWith("<<"))
                .boxed()
                .toList();
        int at = spoken.get(random.nextInt(spoken.size()));
        switch (random.nextInt(5)) {
            case 0 -> blocks.add(at, "Hobb: N" + serial + " " + words(random));
            case 1 -> blocks.add(at, option("O9" + serial, random));
            case 2 -> blocks.remove(at);
            case 3 -> blocks.add(random.nextInt(blocks.size()), blocks.remove(at));
            default -> blocks.set(at, blocks.get(at).replaceFirst("(?m)\\S+$", "reworded"));
        }
    }

    private static Outcome.Done onward(GameModule module, GameState state, Random random) {
        List<DialoguePage.Choice> choices =
                StoryView.page(Engine.world(module, state)).orElseThrow().choices();
        return (Outcome.Done) Engine.apply(
                module,
                state,
                choices.isEmpty()
                        ? Reply.CONTINUE
                        : new Reply(choices.get(random.nextInt(choices.size())).id()));
    }

    @Property(tries = 150, seed = "6")
    void aSaveResumesOnItsLineOrSaysThatItIsGone(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> blocks = conversation(random);
        TaggedText text = TaggedText.of(new Script("")).edited(text(blocks));
        GameModule before = BASE.with(Kind.SCRIPT, "test", text.script())
                .withManifest(settings -> settings.withOpening(Ref.to("Start")));
        for (int serial = 0; serial < 4; serial++) {
            edit(blocks, random, serial);
            text = text.edited(text(blocks));
        }
        GameModule after = before.with(Kind.SCRIPT, "test", text.script());
        for (GameState saved = Engine.start(before, seed).state();
                saved.conversation().isPresent();
                saved = onward(before, saved, random).state()) {
            DialoguePage was = StoryView.page(Engine.world(before, saved)).orElseThrow();
            Outcome.Done resumed = SavedGame.reconcile(after, Schema.read(GameState.class, Schema.write(saved)));
            boolean onLine = !was.text().isEmpty()
                    && saved.conversation().orElseThrow().heard().isEmpty();
            List<String> anchors = names(
                    onLine
                            ? was.text()
                            : was.choices().stream()
                                    .map(DialoguePage.Choice::text)
                                    .collect(Collectors.joining(" ")));
            boolean gone = Collections.disjoint(anchors, names(text.visible()));
            assertThat(resumed.notices()).hasSize(gone ? 1 : 0);
            if (!gone) {
                DialoguePage now =
                        StoryView.page(Engine.world(after, resumed.state())).orElseThrow();
                assertThat(names(onLine ? now.text() : now.choices().toString()))
                        .containsAnyElementsOf(anchors);
                assertThat(resumed.state().gold()).isEqualTo(saved.gold());
                choicesLeadWhereTheySay(after, resumed.state(), was, now);
            }
            assertThat(rest(after, resumed, random)
                            .mapToInt(Event.GoldGained::count)
                            .boxed()
                            .toList())
                    .doesNotHaveDuplicates()
                    .allMatch(new Paid(saved.gold())::lacks);
        }
    }

    /** Each reward is a bit of its own. */
    private record Paid(int gold) {
        boolean lacks(int reward) {
            return (gold & reward) == 0;
        }
    }

    private static void choicesLeadWhereTheySay(
            GameModule module, GameState state, DialoguePage was, DialoguePage now) {
        for (DialoguePage.Choice choice : now.choices()) {
            String name = names(choice.text()).get(0);
            assertThat(was.choices())
                    .filteredOn(old -> old.id().equals(choice.id()))
                    .allMatch(old -> names(old.text()).contains(name));
            assertThat(StoryView.page(Engine.world(
                                    module,
                                    ((Outcome.Done) Engine.apply(module, state, new Reply(choice.id()))).state()))
                            .orElseThrow()
                            .text())
                    .startsWith("R" + name.substring(1) + " ");
        }
    }

    /** What is gained from a load to the end. */
    private static Stream<Event.GoldGained> rest(GameModule module, Outcome.Done loaded, Random random) {
        return Stream.iterate(
                        loaded,
                        Objects::nonNull,
                        done -> done.state().conversation().isPresent() ? onward(module, done.state(), random) : null)
                .flatMap(done -> done.events().stream())
                .filter(Event.GoldGained.class::isInstance)
                .map(Event.GoldGained.class::cast);
    }
}
