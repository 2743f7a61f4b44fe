package delvekit.editor.dialogue;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.Narration;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.save.SavedGame;
import delvekit.model.script.Declarations;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.Story;
import delvekit.model.script.Value;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.GameState;
import delvekit.model.state.ScriptCall;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A conversation played by the game's rules, from a node, with some choices made.
 * @param from a game to begin in; empty for a new one
 * @param setUp commands that are run first */
record ConversationPreview(
        String node,
        Optional<GameState> from,
        long seed,
        Map<String, Value> variables,
        List<String> setUp,
        List<String> choices) {
    private static final String SET_UP = "_set_up";
    private static final int MOST_LINES = 300;

    /** @param line the id of the line or option, or empty for something that happened */
    record Beat(String text, String line, boolean chosen) {}

    /** @param made how many of the choices could be made */
    record Result(List<Beat> beats, List<DialoguePage.Choice> choices, int made, Map<String, Value> variables) {}

    ConversationPreview with(List<String> made) {
        return new ConversationPreview(node, from, seed, variables, setUp, made);
    }

    /** Whoever has the node for its conversation is the one being talked to, on its own map. */
    private Outcome.Done begin(GameModule module) {
        GameState state = from.map(saved -> SavedGame.reconcile(module, saved))
                .orElseGet(() -> Engine.start(module.withManifest(settings -> settings.withOpening(Ref.none())), seed))
                .state();
        Optional<String> file = module.program().start(node).map(Program.Place::script);
        Optional<Map.Entry<Ref<GameMap>, PlacedCreature>> talker = module.all(Kind.MAP).entrySet().stream()
                .flatMap(map -> map.getValue().all(PlacedCreature.class).stream()
                        .map(placed -> Map.entry(map.getKey(), placed)))
                .filter(each -> module.program()
                        .start(each.getValue().conversation().id())
                        .map(Program.Place::script)
                        .equals(file))
                .max(Comparator.comparing(
                        each -> each.getValue().conversation().id().equals(node)));
        Story story = state.story();
        for (Map.Entry<String, Value> variable : variables.entrySet()) {
            story = story.with(variable.getKey(), variable.getValue());
        }
        state = state.withStory(story)
                .withSeed(seed)
                .withBattle(Optional.empty())
                .withMap(talker.map(Map.Entry::getKey).orElse(state.map()));
        GameModule staged = setUp.isEmpty()
                ? module
                : module.with(
                        Kind.SCRIPT,
                        SET_UP,
                        new Script("title: " + SET_UP + "\n---\n" + String.join("\n", setUp) + "\n===\n"));
        return Engine.rehearse(
                module,
                Engine.rehearse(staged, state, ScriptCall.of(SET_UP)).state(),
                new ScriptCall(
                        node, "", talker.map(each -> each.getValue().id()).orElse(""), List.of(), 0));
    }

    /** Reads on until a choice is wanted that has not been made, or is no longer there. Throws {@link BadInput} if the module cannot be played. */
    Result play(GameModule module, Set<String> watched) {
        List<Beat> beats = new ArrayList<>();
        Outcome outcome = begin(module);
        int made = 0;
        while (true) {
            Outcome.Done done = (Outcome.Done) outcome;
            World world = Engine.world(module, done.state());
            done.events().stream()
                    .filter(event -> !(event instanceof Event.Spoke || event instanceof Event.InitiativeRolled))
                    .flatMap(event -> new Narration(world).of(event).stream())
                    .distinct()
                    .limit(MOST_LINES / 10)
                    .forEach(note -> beats.add(new Beat(note.text().toString(), "", false)));
            Optional<DialoguePage> page = StoryView.page(world).filter(unused -> beats.size() < MOST_LINES);
            page.filter(said -> !said.text().isEmpty()
                            && done.state().conversation().orElseThrow().heard().isEmpty())
                    .ifPresent(said -> beats.add(new Beat(
                            said.said().whole(),
                            done.state().conversation().orElseThrow().anchors().get(0),
                            false)));
            List<DialoguePage.Choice> offered = page.map(DialoguePage::choices)
                    .filter(all -> all.stream().anyMatch(DialoguePage.Choice::available))
                    .orElse(List.of());
            List<String> next = choices.subList(made, Math.min(choices.size(), made + 1));
            Optional<DialoguePage.Choice> taken = offered.stream()
                    .filter(choice -> choice.available() && next.contains(choice.id()))
                    .findFirst();
            if (page.isEmpty() || (!offered.isEmpty() && taken.isEmpty())) {
                beats.addAll(
                        page.isPresent()
                                ? List.of()
                                : List.of(new Beat(
                                        StoryView.page(world).isPresent()
                                                ? "It goes on past " + MOST_LINES + " lines."
                                                : "The conversation is over.",
                                        "",
                                        false)));
                return new Result(beats, offered, made, values(world, watched));
            }
            taken.ifPresent(choice -> beats.add(new Beat("» " + choice.text(), choice.id(), true)));
            made += taken.isPresent() ? 1 : 0;
            outcome = Engine.apply(
                    module,
                    done.state(),
                    taken.map(choice -> new Reply(choice.id())).orElse(Reply.CONTINUE));
        }
    }

    private static Map<String, Value> values(World world, Set<String> watched) {
        Map<String, Value> values = new TreeMap<>();
        watched.stream()
                .filter(name -> world.module()
                        .program()
                        .declaration(name)
                        .filter(Declarations.Variable::isSmart)
                        .isEmpty())
                .forEach(name ->
                        values.put(name, StoryView.scope(world).variable(name).orElse(new Value.Flag(false))));
        return values;
    }
}
