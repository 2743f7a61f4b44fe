package delvekit.model.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MergeTest {
    private static final int PAIRS = 1000;
    private static final GameMap HALL = Schema.read(GameMap.class, """
            {"name": "Hall", "width": 12, "height": 8, "terrain": {"2": "dirt*12"}, "things": [
              {"type": "chest", "id": "bbbbbbb", "at": "3,3"}, {"type": "chest", "id": "ddddddd", "at": "9,6"}]}""");

    private static <T> ThreeVersions versions(Kind<T> kind, T base, T ours, T theirs) {
        Function<T, Optional<Entry<?>>> entry = value -> Optional.of(Entry.of(kind, "it", kind.file("it"), value));
        return new ThreeVersions(entry.apply(base), entry.apply(ours), entry.apply(theirs), true);
    }

    private static <T> T clean(Kind<T> kind, T base, T ours, T theirs) {
        ThreeVersions.Merged merged = versions(kind, base, ours, theirs).merge(place -> false);
        assertThat(merged.clashes()).isEmpty();
        return kind.type().cast(merged.entry().orElseThrow().value().orElseThrow());
    }

    private static byte[] bytes(Object value) {
        return Schema.write(value).getBytes(UTF_8);
    }

    /** An edit of the map that touches only what is one side's: the squares, things and fields of its parity. */
    private static UnaryOperator<GameMap> edit(Random random, int side) {
        Square at = new Square(2 * random.nextInt(6) + side, random.nextInt(8));
        String own = side == 0 ? "bbbbbbb" : "ddddddd";
        String fresh = Ids.derive(side + " " + random.nextLong());
        int number = random.nextInt(1, 500);
        return switch (random.nextInt(9)) {
            case 0 -> map -> map.withTerrain(List.of(at), number % 3 == 0 ? null : Ref.to("ground-" + number));
            case 1 -> map -> map.withWall(new Edge(at, Edge.Border.values()[number % 2]), Ref.to("stone-wall"));
            case 2 -> map -> map.withElevation(map.elevation().with(at.x(), at.y(), number % 5 + 1));
            case 3 ->
                map -> map.thing(own)
                        .map(thing -> map.with(Schema.with(thing, "gold", number)))
                        .orElse(map);
            case 4 -> map -> map.thing(own).map(map::without).orElse(map);
            case 5 -> map -> side == 0 ? map.withName("Hall " + number) : map.withAmbient(new Rgb(number));
            default -> map -> map.with(MapObject.blank(MapLight.class, fresh, at));
        };
    }

    /** The expected map is what one author would have had by making both lots of edits. */
    @Test
    void branchesThatTouchDifferentThingsMergeWithNothingLost() {
        Random random = new Random(14);
        for (int pair = 0; pair < PAIRS; pair++) {
            GameMap[] sides = {HALL, HALL};
            GameMap both = HALL;
            for (int i = 0; i < 12; i++) {
                UnaryOperator<GameMap> edit = edit(random, i % 2);
                sides[i % 2] = edit.apply(sides[i % 2]);
                both = edit.apply(both);
            }

            ThreeVersions.Merged merged = new LooseFiles(bytes(HALL), bytes(sides[0]), bytes(sides[1]))
                    .versions("")
                    .merge(place -> false);

            assertThat(merged.clashes()).as("pair " + pair).isEmpty();
            assertThat(merged.entry().orElseThrow().bytes())
                    .asString(UTF_8)
                    .as("pair " + pair)
                    .isEqualTo(Schema.write(both));
        }
    }

    @Test
    void soDoBranchesOfAScript() {
        Random random = new Random(15);
        List<String> base = IntStream.range(0, 12)
                .mapToObj(i -> "Line " + i + ". #line:l" + i)
                .toList();
        Function<List<String>, Script> script =
                lines -> new Script("title: A\n---\n" + String.join("\n", lines.subList(0, 6))
                        + "\n===\n\ntitle: B\n---\n" + String.join("\n", lines.subList(6, 12)) + "\n===\n");
        for (int pair = 0; pair < PAIRS; pair++) {
            List<List<String>> sides = List.of(new ArrayList<>(base), new ArrayList<>(base), new ArrayList<>(base));
            for (int i = 0; i < base.size(); i++) {
                int side = random.nextInt(4);
                if (side < 2) {
                    String changed = random.nextBoolean()
                            ? "Other " + i + ". #line:l" + i
                            : base.get(i) + "\nAdded " + i + ". #line:n" + i;
                    sides.get(side).set(i, changed);
                    sides.get(2).set(i, changed);
                }
            }

            assertThat(clean(Kind.SCRIPT, script.apply(base), script.apply(sides.get(0)), script.apply(sides.get(1))))
                    .as("pair " + pair)
                    .isEqualTo(script.apply(sides.get(2)));
        }
    }

    @Test
    void nodesThatBothAddAtTheEndAreBothKeptWhole() {
        UnaryOperator<String> node = title ->
                "\ntitle: " + title + "\n---\n<<if true>>\n" + title + ". #line:" + title + "\n<<endif>>\n===\n";
        String base = node.apply("A");

        assertThat(clean(
                                Kind.SCRIPT,
                                new Script(base),
                                new Script(base + node.apply("B")),
                                new Script(base + node.apply("C")))
                        .text())
                .isEqualTo(base + node.apply("B") + node.apply("C"));
    }

    @Test
    void listsWithNoIdsKeepWhatEachSideDid() {
        Function<String, Creature> creature = json -> Schema.read(Creature.class, json.replace('\'', '"'));

        assertThat(clean(
                        Kind.CREATURE,
                        creature.apply("{'levels': [{'in': 'fighter'}], 'equipment': ['club', 'sling']}"),
                        creature.apply(
                                "{'levels': [{'in': 'fighter', 'count': 2}, {'in': 'rogue'}], 'equipment': ['dagger', 'club', 'sling']}"),
                        creature.apply(
                                "{'levels': [{'in': 'fighter'}, {'in': 'bard'}], 'equipment': ['club', 'dagger']}")))
                .isEqualTo(
                        creature.apply(
                                "{'levels': [{'in': 'fighter', 'count': 2}, {'in': 'rogue'}, {'in': 'bard'}], 'equipment': ['dagger', 'club']}"));
    }

    @Test
    void whatOneSidePaintsFollowsTheOthersResizing() {
        GameMap widened = Schema.read(GameMap.class, """
                {"name": "Hall", "width": 14, "height": 8, "start": "3,1", "origin": "2,0", "terrain": {"2": "-*2 dirt*12"}, "things": [
                  {"type": "chest", "id": "bbbbbbb", "at": "5,3"}, {"type": "chest", "id": "ddddddd", "at": "11,6"}]}""");
        GameMap painted = HALL.withTerrain(List.of(new Square(0, 5)), Ref.to("lava"))
                .with(MapObject.blank(MapLight.class, "ccccccc", new Square(1, 1)));

        assertThat(clean(Kind.MAP, HALL, widened, painted))
                .isEqualTo(widened.withTerrain(List.of(new Square(2, 5)), Ref.to("lava"))
                        .with(MapObject.blank(MapLight.class, "ccccccc", new Square(3, 1))));
    }

    @Test
    void cuttingAwayWhatTheOtherHasPaintedIsAClash() {
        GameMap cut = HALL.withHeight(7);
        GameMap painted = HALL.withTerrain(List.of(new Square(4, 7)), Ref.to("lava"));
        ThreeVersions versions = versions(Kind.MAP, HALL, cut, painted);

        assertThat(versions.merge(place -> false).clashes())
                .extracting(Difference::ours)
                .containsExactly("Cuts these squares away");
        assertThat(versions.merge(place -> false).entry().orElseThrow().value()).isEqualTo(Optional.of(cut));
        assertThat(versions.merge(place -> true).entry().orElseThrow().value()).isEqualTo(Optional.of(painted));
    }

    @Test
    void onlyATrueClashIsMarkedAndTheMarkersReadBack() {
        MapObject chest = HALL.things().get(0);
        MapObject light = MapObject.blank(MapLight.class, "zzzzzzz", new Square(1, 1));
        ThreeVersions versions = versions(
                Kind.MAP, HALL, HALL.with(Schema.with(chest, "gold", 5)).with(light), HALL.without(chest));

        String marked = ConflictMarkers.write(versions);

        assertThat(marked)
                .containsOnlyOnce("<<<<<<<")
                .containsOnlyOnce("zzzzzzz")
                .containsPattern("<<< ours\n.*\"gold\": 5.*\n=======\n>>>");
        ThreeVersions read = ConflictMarkers.read(Entry.read(Kind.MAP, "it", "maps/it.json", marked.getBytes(UTF_8)))
                .orElseThrow();
        assertThat(read.theirs().orElseThrow().value())
                .isEqualTo(Optional.of(HALL.without(chest).with(light)));
    }

    @Test
    void withNoBaseBothAdditionsAreKeptAndADifferingFieldIsAClash() {
        String marked = """
                {
                <<<<<<< HEAD
                  "name": "Ours",
                =======
                  "name": "Theirs",
                >>>>>>> other
                  "things": [
                    {"type": "light", "id": "a"},
                <<<<<<< HEAD
                    {"type": "light", "id": "c"}
                =======
                    {"type": "light", "id": "b"}
                >>>>>>> other
                  ]
                }
                """;

        ThreeVersions.Merged merged = ConflictMarkers.read(
                        Entry.read(Kind.MAP, "it", "maps/it.json", marked.getBytes(UTF_8)))
                .orElseThrow()
                .merge(place -> true);

        assertThat(merged.clashes()).extracting(Difference::place).containsExactly("maps/it.json › Name");
        GameMap map = (GameMap) merged.entry().orElseThrow().value().orElseThrow();
        assertThat(map.name() + map.things().stream().map(MapObject::id).toList())
                .isEqualTo("Theirs[a, b, c]");
    }
}
