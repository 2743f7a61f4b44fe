package delvekit.model.example;

import com.google.gson.JsonObject;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.engine.StagedFight;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Json;
import delvekit.model.schema.Part;
import delvekit.model.schema.Schema;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Sets out an example's map and creatures, with their fight under way. */
final class ExampleStage {
    private static final int LARGEST = 100;
    /** Of a lock or a secret door, so that only magic gets past. */
    private static final int HARDEST = 60;

    /** No file can have such an id, so none of the module's own is replaced. */
    private static final String ID = "~example";

    private final Map<String, Square> letters = new LinkedHashMap<>();
    private final List<ItemStack> pack = new ArrayList<>();
    private final ExamplePart example;
    private GameModule module;

    private ExampleStage(GameModule module, ExamplePart example) {
        this.module = module;
        this.example = example;
    }

    static StagedFight of(GameModule module, ExamplePart example) {
        return new ExampleStage(module, example).build();
    }

    /** By its letter; or, for one that has been summoned, by its square. */
    static Actor creature(World world, String name, ExamplePart part) {
        return Square.isWritten(name)
                ? world.actorAt(Square.parse(name))
                        .orElseThrow(() -> part.failure("Nobody is at " + name + ". "
                                + world.actors().stream()
                                        .filter(Actor::isPresent)
                                        .map(actor -> actor.name() + " is at " + actor.at() + ".")
                                        .collect(Collectors.joining(" "))))
                : world.actor(name).orElseThrow(() -> part.failure("The map has no \"" + name + "\"."));
    }

    private StagedFight build() {
        GameMap map = ground(example.get("map"));
        example.get("creatures").fields().forEach((letter, part) -> {
            if (!letters.containsKey(letter)) {
                throw part.failure("The map has no \"" + letter + "\".");
            }
        });
        List<PlacedCreature> heroes = new ArrayList<>();
        for (Map.Entry<String, Square> each : letters.entrySet()) {
            String letter = each.getKey();
            boolean hero = Character.isUpperCase(letter.charAt(0));
            Ref<Creature> ref = Ref.to(ID + "-" + (int) letter.charAt(0));
            module = module.with(Kind.CREATURE, ref.id(), supplied(letter, hero, creature(letter)));
            PlacedCreature placed = PlacedCreature.of(letter, each.getValue(), ref, Ref.none());
            if (hero) {
                heroes.add(placed);
            } else {
                map = map.with(placed);
            }
        }
        GameState blank = Schema.defaults(GameState.class);
        List<Battle.Slot> order = letters.keySet().stream()
                .map(letter -> new Battle.Slot(letter, 0, 0, false, false))
                .toList();
        StagedFight fight = new StagedFight(
                module.with(Kind.MAP, ID, map),
                blank.withMap(Ref.to(ID))
                        .withPack(List.copyOf(pack))
                        .withExpedition(blank.expedition().withOwnParty(true))
                        .withSaga(blank.saga().withCompanions(heroes))
                        .withBattle(Optional.of(Battle.begun(
                                Ref.none(),
                                2,
                                order,
                                order.get(order.size() - 1).actor()))));
        World world = fight.world();
        for (Actor actor : world.actors()) {
            if (world.actors().stream()
                    .anyMatch(other -> !other.equals(actor)
                            && other.owner().isEmpty()
                            && actor.owner().isEmpty()
                            && other.area().contains(actor.at()))) {
                throw example.get("map")
                        .failure("\"" + actor.id()
                                + "\" stands inside a larger creature, whose letter is its top left square.");
            }
        }
        return fight;
    }

    private GameMap ground(ExamplePart drawing) {
        List<ExamplePart> rows = drawing.items();
        List<List<String>> cells = rows.stream()
                .map(row -> row.text()
                        .replaceAll("\\s", "")
                        .chars()
                        .mapToObj(Character::toString)
                        .toList())
                .toList();
        int width = cells.stream().mapToInt(List::size).max().orElse(0);
        if (width > LARGEST || rows.size() > LARGEST) {
            throw drawing.failure("An example's map has at most " + LARGEST + " squares on a side.");
        }
        GameMap map = Schema.defaults(GameMap.class).withBase(Ref.to(ID + "-floor"));

        Terrain floor = Schema.defaults(Terrain.class)
                .withPattern(Terrain.Texture.FLAGSTONES)
                .withColor(new Rgb(0x77736c))
                .withAccent(new Rgb(0x8d8880))
                .withShade(new Rgb(0x45423e))
                .withStraightEdges(true);
        module = module.with(Kind.TERRAIN, ID + "-floor", floor)
                .with(
                        Kind.TERRAIN,
                        ID + "-rock",
                        floor.withFooting(Terrain.Footing.SOLID)
                                .withPattern(Terrain.Texture.ROCK)
                                .withColor(floor.shade())
                                .withLayer(floor.layer() + 1))
                .with(
                        Kind.TERRAIN,
                        ID + "-water",
                        floor.withFooting(Terrain.Footing.WATER)
                                .withPattern(Terrain.Texture.WATER)
                                .withColor(new Rgb(0x2f6a9a)));
        for (int y = 0; y < rows.size(); y++) {
            if (cells.get(y).size() != width) {
                throw rows.get(y)
                        .failure("This row has " + cells.get(y).size() + " cells, and another has " + width + ".");
            }
            for (int x = 0; x < width; x++) {
                String cell = cells.get(y).get(x);
                if (cell.equals("#") || cell.equals("~")) {
                    map = map.withTerrain(
                            map.terrain().with(x, y, Ref.to(ID + (cell.equals("#") ? "-rock" : "-water"))));
                } else if (cell.equals("=") || cell.equals("%")) {
                    Door door = Schema.defaults(Door.class)
                            .withId(x + "," + y)
                            .withAt(new Square(x, y))
                            .withBorder(Edge.Border.WEST);
                    map = map.with(cell.equals("=") ? door.withLock(HARDEST) : door.withSecret(HARDEST));
                } else if (!cell.matches("[A-Za-z.]")) {
                    throw rows.get(y)
                            .failure(
                                    "\"" + cell
                                            + "\" is no cell. Write . for floor, # for rock, ~ for water, = or % for a door, or a creature's letter.");
                } else if (!cell.equals(".") && letters.put(cell, new Square(x, y)) != null) {
                    throw rows.get(y)
                            .failure(
                                    "\"" + cell
                                            + "\" is on the map twice. A large creature has its letter in its top left square only.");
                }
            }
        }
        if (letters.isEmpty()) {
            throw drawing.failure("The map has no creature on it.");
        }

        return map.withWidth(width).withHeight(rows.size());
    }

    private Creature creature(String letter) {
        ExamplePart part = example.get("creatures").get(letter);
        if (!part.json().isJsonObject()) {
            return part.entry(module, Kind.CREATURE);
        }
        JsonObject fields = part.find("like")
                .map(like -> Schema.of(Creature.class)
                        .write(like.entry(module, Kind.CREATURE))
                        .getAsJsonObject())
                .orElseGet(() -> Json.object("name", letter));
        part.fields().forEach((name, field) -> fields.add(name, field.json()));
        fields.remove("like");
        Creature creature = (Creature) new ExamplePart(fields, part.path()).read(Schema.of(Creature.class));
        // A misspelt feat or item would otherwise be left out in silence.
        Part.root(creature).withRefs((type, id) -> {
            Kind.of(type)
                    .filter(kind -> !id.isEmpty() && module.entry(kind, id).isEmpty())
                    .ifPresent(kind -> {
                        throw part.failure("There is no " + kind.noun() + " \"" + id + "\"."
                                + Words.suggestion(id, module.ids(kind)));
                    });
            return id;
        });
        return creature;
    }

    /** It is given one of each item that it is to use, unless its loot says how many it has. */
    private Creature supplied(String letter, boolean hero, Creature creature) {
        Map<Ref<Item>, Integer> given = new LinkedHashMap<>();
        example.get("steps").items().stream()
                .filter(step ->
                        step.find("by").filter(by -> by.text().equals(letter)).isPresent())
                .flatMap(step -> step.find("use").stream())
                .map(use -> use.ref(module, Kind.ITEM))
                .filter(item ->
                        creature.loot().stream().noneMatch(stack -> stack.item().equals(item)))
                .forEach(item -> given.merge(item, 1, Integer::sum));
        List<ItemStack> loot = Lists.both(
                creature.loot(),
                given.entrySet().stream()
                        .map(each -> new ItemStack(each.getKey(), each.getValue()))
                        .toList());
        if (hero) {
            pack.addAll(loot);
        }
        return creature.withLoot(hero ? List.of() : loot);
    }
}
