package delvekit.model.explore;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.Checker;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import java.util.ArrayList;
import java.util.List;

/** A small module for the explorer. Each map is a corridor, drawn as one row: a dot is floor, # rock, and any other mark the thing given for it. */
public final class Plot {
    static final String END = "title: End\n---\nDone.\n<<end_game>>\n===\n";
    private GameModule module = ModuleReader.empty("Plot")
            .withManifest(settings -> settings.withParty(List.of(new Manifest.Hero("h", Ref.to("hero-fighter")))));

    static <T> T read(Class<T> type, String json) {
        return Schema.read(type, json.replace('\'', '"'));
    }

    public static String person(String node) {
        return "'type': 'figure', 'creature': 'hero-cleric', 'faction': 'bystanders', 'conversation': '" + node + "'";
    }

    public static String door(String more) {
        return "'type': 'door', 'border': 'west', " + more;
    }

    public static String chest(String item) {
        return "'type': 'chest', 'items': [{'item': '" + item + "'}]";
    }

    public static String exit(String map) {
        return "'type': 'exit', 'to': '" + map + "'";
    }

    /** The party starts at the left of the first map. The middle row of three holds doors, exits and regions; anything else stands in the wall above it.
     * @param things in the order of their marks */
    public Plot map(String id, String row, String... things) {
        List<String> placed = new ArrayList<>();
        List<Square> floor = new ArrayList<>();
        for (int x = 0; x < row.length(); x++) {
            floor.add(new Square(x, 1));
            if (row.charAt(x) != '.') {
                String thing = things[placed.size()];
                int y = thing.matches(".*'type': '(door|exit|trigger)'.*") || row.charAt(x) == '!' ? 1 : 0;
                floor.add(new Square(x, y));
                placed.add("{'id': '%s%d', 'at': '%d,%d', %s}".formatted(id, x, x, y, thing));
            }
        }
        GameMap map = read(
                GameMap.class,
                "{'name': '%s', 'base': 'rock', 'width': %d, 'height': 3, 'start': '0,1', 'things': [%s]}"
                        .formatted(id, row.length(), String.join(",", placed)));
        module = (module.ids(Kind.MAP).isEmpty()
                        ? module.withManifest(settings -> settings.withStartMap(Ref.to(id)))
                        : module)
                .with(Kind.MAP, id, map.withTerrain(floor, Ref.to("flagstones")));
        return this;
    }

    public <T> Plot with(Kind<T> kind, String id, String json) {
        module = module.with(kind, id, Schema.with(read(kind.type(), json), "name", id));
        return this;
    }

    public Plot script(String text) {
        module = module.with(Kind.SCRIPT, "plot", new Script(END + text));
        return this;
    }

    Plot startingOn(String map) {
        module = module.withManifest(settings -> settings.withStartMap(Ref.to(map)));
        return this;
    }

    public GameModule module() {
        return module;
    }

    ExplorationResult explore() {
        return explore(2000);
    }

    ExplorationResult explore(int limit) {
        assertThat(Checker.check(module)).noneMatch(Problem::isError);
        StoryExplorer explorer = new StoryExplorer(module, limit);
        ExplorationResult found = explorer.run();
        ExplorationResult played =
                new StoryExplorer(module, limit).exhaustively().run();
        assertThat(explorer.isLocal()).as("Errands were carried over").isTrue();
        assertThat(found.verdict()).isEqualTo(played.verdict());
        assertThat(found.unknowns()).isEqualTo(played.unknowns());
        assertThat(found.findings())
                .extracting(ExplorerFinding::message)
                .isEqualTo(Lists.map(played.findings(), ExplorerFinding::message));
        found.way()
                .ifPresent(way -> assertThat(Replay.read(module, way.text()).run(module))
                        .matches(
                                run -> run.fault().isEmpty()
                                        && run.timeline().now().ending() == GameState.Ending.VICTORY,
                                "reaches the ending"));
        assertThat(found.findings())
                .allMatch(finding -> finding.steps().run(module).fault().isEmpty(), "has steps that can be taken");
        return found;
    }
}
