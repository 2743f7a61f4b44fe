package delvekit.model.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Dice;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.Narration;
import delvekit.model.query.AttackOdds;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Json;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.state.ActorState;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A fight drawn in ASCII. Capitals are heroes and small letters their enemies, each with its letter for an id. A dot is
 * open ground, # rock, ~ mud, ! lava, = deep water, _ seabed, ^ forest, % undergrowth and * a chasm. Unscripted dice show half their sides, rounded up.
 */
public final class Scenario {
    /** Attack +7, damage 1d8+3, armor class 10 and 22 hit points. */
    static final String FIGHTER =
            "{'abilities': {'strength': 16}, 'levels': [{'in': 'fighter', 'count': 4}], 'equipment': ['longsword']}";

    private static final Map<Character, String> TERRAINS = Map.of(
            '#',
            "rock",
            '~',
            "mud",
            '!',
            "lava",
            '=',
            "deep-water",
            '_',
            "seabed",
            '^',
            "forest-floor",
            '%',
            "undergrowth",
            '*',
            "chasm");
    private static final String MAP = "arena";

    private final Map<String, Deque<Integer>> scripted = new LinkedHashMap<>();
    private final Map<String, Integer> rolled = new HashMap<>();
    private GameModule module = ModuleReader.empty("Scenario");
    private GameState state;
    private Dice source = this::roll;
    private List<Event> events = List.of();

    public Scenario(String drawing) {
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
                heroes.add(ActorState.untouched(id).withAt(Optional.of(square)));
                creature(id, FIGHTER);
            } else if (Character.isLetter(mark)) {
                map = map.with(read(
                        PlacedCreature.class, "{'id': '%s', 'at': '%s', 'creature': '%s'}".formatted(id, square, id)));
                creature(id, FIGHTER);
            }
        }
        module = module.with(Kind.MAP, MAP, map).withManifest(settings -> settings.withParty(party));
        state = read(GameState.class, "{'map': 'arena'}").withHeroes(heroes);
    }

    /** JSON with single quotes. */
    public static <T> T read(Class<T> type, String json) {
        return Schema.read(type, json.replace('\'', '"'));
    }

    public Scenario creature(String id, String json) {
        return with(Kind.CREATURE, id, json);
    }

    /** Changes some fields of a creature, and keeps the rest. */
    public Scenario give(String id, String fields) {
        Creature changes = read(Creature.class, "{" + fields + "}");
        for (String field : Json.parse("{" + fields.replace('\'', '"') + "}")
                .getAsJsonObject()
                .keySet()) {
            module = module.update(
                    Kind.CREATURE,
                    id,
                    creature -> Schema.with(
                            creature,
                            field,
                            Schema.of(Creature.class).field(field).orElseThrow().of(changes)));
        }
        return this;
    }

    public Scenario feats(String id, String... feats) {
        return give(
                id,
                "'feats': ["
                        + Arrays.stream(feats)
                                .map(feat -> "{'feat': '" + feat + "'}")
                                .collect(joining(",")) + "]");
    }

    public Scenario levels(String id, String in, int count) {
        return give(id, "'levels': [{'in': '%s', 'count': %d}]".formatted(in, count));
    }

    public Scenario under(String id, String condition) {
        return give(id, "'rules': [{'type': 'bears', 'condition': '" + condition + "'}]");
    }

    public Scenario faction(String id, String faction) {
        return editMap(map -> map.with(Schema.with(map.thing(id).orElseThrow(), "faction", Ref.to(faction))));
    }

    public Scenario wounds(String hero, int wounds) {
        return state(
                "heroes",
                state.heroes().stream()
                        .map(each -> each.id().equals(hero) ? each.withWounds(wounds) : each)
                        .toList());
    }

    public Scenario pack(String... items) {
        return state(
                "pack",
                Arrays.stream(items).map(item -> new ItemStack(Ref.to(item), 1)).toList());
    }

    /** An action of whoever's turn it is, aimed at a creature. */
    public TakeAction action(String action, String target) {
        return new TakeAction(current(), Ref.to(action), actor(target).at());
    }

    public Scenario act(String action, String target) {
        return play(action(action, target));
    }

    public Scenario attack(String target) {
        return play(new Attack(current(), target));
    }

    public Scenario move(int x, int y) {
        return play(new Move(
                state.battle().isPresent() ? current() : world().heroes().get(0).id(), new Square(x, y)));
    }

    public Scenario pass() {
        return play(new EndTurn(current()));
    }

    public boolean is(String id, String condition) {
        return actor(id).sheet().atRest().has(Ref.to(condition));
    }

    public AttackOdds odds(String attacker, String target) {
        World world = world();
        Actor one = world.actor(attacker).orElseThrow();
        Actor other = world.actor(target).orElseThrow();
        return AttackOdds.of(
                world,
                one,
                one.at(),
                AttackBonuses.Swing.single(
                        AttackOdds.choose(world, one, one.at(), other).orElseThrow(), Set.of()),
                other);
    }

    /** The total of each attack roll that the last command made. */
    public List<Integer> attackRolls() {
        return events(Event.Attacked.class).stream()
                .map(attack -> attack.roll().total())
                .toList();
    }

    public List<Integer> damage() {
        return events(Event.DamageTaken.class).stream()
                .map(hit -> hit.amount().total())
                .toList();
    }

    public List<String> opportunists() {
        return events(Event.Attacked.class).stream()
                .filter(Event.Attacked::opportunity)
                .map(Event.Attacked::actor)
                .toList();
    }

    public <T> Scenario with(Kind<T> kind, String id, String json) {
        module = module.with(kind, id, Schema.with(read(kind.type(), json), "name", id));
        return this;
    }

    public Scenario edit(UnaryOperator<GameModule> change) {
        module = change.apply(module);
        return this;
    }

    public Scenario editMap(UnaryOperator<GameMap> change) {
        return edit(before -> before.update(Kind.MAP, MAP, change));
    }

    public Scenario wall(Square one, Square other) {
        return editMap(map -> map.withWall(Edge.between(one, other), Ref.to("stone-wall")));
    }

    public Scenario state(String field, Object value) {
        state = Schema.with(state, field, value);
        return this;
    }

    /** Puts a fight in its second round, with turns in the order of these letters. */
    public Scenario fight(String order) {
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
    public Scenario dice(String purpose, Integer... faces) {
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

    /** Rolls real dice from now on. */
    public Scenario seeded() {
        source = Dice.seeded(1);
        return this;
    }

    public Scenario play(Command command) {
        Outcome outcome = Engine.apply(module, state, command, source);
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        return accept((Outcome.Done) outcome);
    }

    /** Loads the game again, as Alt+S does after an edit. */
    public Scenario reload() {
        return accept(SavedGame.reconcile(module, Schema.read(GameState.class, Schema.write(state))));
    }

    private Scenario accept(Outcome.Done done) {
        state = done.state();
        events = done.events();
        return this;
    }

    public String refusal(Command command) {
        return command.refusal(world()).map(Text::toString).orElse("(allowed)");
    }

    public GameState state() {
        return state;
    }

    public World world() {
        return Engine.world(module, state);
    }

    public Actor actor(String id) {
        return world().actor(id).orElseThrow();
    }

    public String current() {
        return world().current().orElseThrow().id();
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** The last command's events, as the log words them. */
    public List<String> log() {
        Narration narration = new Narration(world());
        return events.stream()
                .flatMap(event -> narration.of(event).stream())
                .map(note -> note.text().toString())
                .toList();
    }
}
