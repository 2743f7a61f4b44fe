package delvekit.model.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.GameMap;
import delvekit.model.content.Manifest;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.ModuleReader;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.ActorState;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A fight drawn in ASCII. Capitals are heroes and small letters their enemies, each with its letter for an id. A dot is
 * open ground, # rock, ~ mud and ! lava. Unscripted dice show half their sides, rounded up.
 */
final class Scenario {
    /** Attack +7, damage 1d8+3, armor class 10 and 22 hit points. */
    static final String FIGHTER =
            "{'abilities': {'strength': 16}, 'levels': [{'in': 'fighter', 'count': 4}], 'equipment': ['longsword']}";

    private static final Map<Character, String> TERRAINS = Map.of('#', "rock", '~', "mud", '!', "lava");
    private static final String MAP = "arena";

    private final Map<String, Deque<Integer>> scripted = new LinkedHashMap<>();
    private final Map<String, Integer> rolled = new HashMap<>();
    private GameModule module = ModuleReader.empty("Scenario");
    private GameState state;
    private List<Event> events = List.of();

    Scenario(String drawing) {
        List<String> rows = drawing.lines().map(row -> row.replace(" ", "")).toList();
        GameMap map = read(
                GameMap.class,
                "{'base': 'flagstones', 'width': %d, 'height': %d}"
                        .formatted(rows.get(0).length(), rows.size()));
        List<Manifest.Hero> party = new ArrayList<>();
        List<ActorState> heroes = new ArrayList<>();
        for (Square square : map.bounds().squares()) {
            char mark = rows.get(square.y()).charAt(square.x());
            String id = String.valueOf(mark);
            if (TERRAINS.containsKey(mark)) {
                map = map.withTerrain(map.terrain().with(square.x(), square.y(), Ref.to(TERRAINS.get(mark))));
            } else if (Character.isUpperCase(mark)) {
                party.add(new Manifest.Hero(id, Ref.to(id)));
                heroes.add(Schema.with(ActorState.untouched(id), "at", Optional.of(square)));
                creature(id, FIGHTER);
            } else if (Character.isLetter(mark)) {
                map = map.with(read(
                        Thing.Figure.class, "{'id': '%s', 'at': '%s', 'creature': '%s'}".formatted(id, square, id)));
                creature(id, FIGHTER);
            }
        }
        module = module.with(Kind.MAP, MAP, map).withSetting("party", party);
        state = Schema.with(read(GameState.class, "{'map': 'arena'}"), "heroes", heroes);
    }

    /** JSON with single quotes. */
    static <T> T read(Class<T> type, String json) {
        return Schema.read(type, json.replace('\'', '"'));
    }

    Scenario creature(String id, String json) {
        return with(Kind.CREATURE, id, json);
    }

    <T> Scenario with(Kind<T> kind, String id, String json) {
        module = module.with(kind, id, Schema.with(read(kind.type(), json), "name", id));
        return this;
    }

    Scenario edit(UnaryOperator<GameModule> change) {
        module = change.apply(module);
        return this;
    }

    Scenario editMap(UnaryOperator<GameMap> change) {
        return edit(before -> before.update(Kind.MAP, MAP, change));
    }

    Scenario wall(Square one, Square other) {
        return editMap(map -> map.withWall(Edge.between(one, other), Ref.to("stone-wall")));
    }

    Scenario state(String field, Object value) {
        state = Schema.with(state, field, value);
        return this;
    }

    /** Puts a fight in its second round, with turns in the order of these letters. */
    Scenario fight(String order) {
        String slots = IntStream.range(0, order.length())
                .mapToObj(i -> "{'actor': '%s', 'initiative': %d}".formatted(order.charAt(i), 20 - i))
                .collect(joining(","));
        return state(
                "battle",
                Optional.of(read(
                        Battle.class,
                        "{'round': 2, 'current': '%s', 'order': [%s]}".formatted(order.charAt(0), slots))));
    }

    /** Fixes the next dice whose key holds some text, such as {@code A/attack}. */
    Scenario dice(String purpose, Integer... faces) {
        scripted.computeIfAbsent(purpose, unused -> new ArrayDeque<>()).addAll(List.of(faces));
        return this;
    }

    private int roll(String key, int sides) {
        return rolled.computeIfAbsent(
                key,
                unused -> scripted.entrySet().stream()
                        .filter(each ->
                                key.contains(each.getKey()) && !each.getValue().isEmpty())
                        .findFirst()
                        .map(each -> each.getValue().remove())
                        .orElse((sides + 1) / 2));
    }

    Scenario play(Command command) {
        Outcome outcome = Engine.apply(module, state, command, this::roll);
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        return accept((Outcome.Done) outcome);
    }

    /** Loads the game again, as Alt+S does after an edit. */
    Scenario reload() {
        return accept(SavedGame.reconcile(module, Schema.read(GameState.class, Schema.write(state))));
    }

    private Scenario accept(Outcome.Done done) {
        state = done.state();
        events = done.events();
        return this;
    }

    String refusal(Command command) {
        return command.refusal(world()).orElse("(allowed)");
    }

    GameState state() {
        return state;
    }

    World world() {
        return new World(module, state);
    }

    Actor actor(String id) {
        return world().actor(id).orElseThrow();
    }

    String current() {
        return world().current().orElseThrow().id();
    }

    <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** The last command's events, as the log words them. */
    List<String> log() {
        Narration narration = new Narration(world());
        return events.stream()
                .flatMap(event -> narration.of(event).stream())
                .map(Narration.Note::text)
                .toList();
    }
}
