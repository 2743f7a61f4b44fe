package delvekit.editor.bench;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Disk;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.schema.Schema;
import delvekit.model.state.ActiveZone;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.View;
import delvekit.runtime.game.Game;
import delvekit.runtime.game.GameHost;
import delvekit.runtime.gl.Texture;
import delvekit.runtime.widget.Input;
import delvekit.runtime.window.RenderThread;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a frame of a lit battle of thirty, with fog, marks and the HUD, costs beside one textured layer, without and with ten lasting effects. */
final class FrameBench {
    private static final int FRAMES = 400;
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int MONSTERS = 26;

    private FrameBench() {}

    private static Outcome.Done atAHerosTurn(GameModule module) {
        World world = Engine.world(module, Engine.start(module, 1).state());
        while (!world.current().orElseThrow().isHero()) {
            world = Engine.world(
                    module,
                    ((Outcome.Done) Engine.apply(
                                    module,
                                    world.origin(),
                                    new EndTurn(world.current().orElseThrow().id())))
                            .state());
        }
        return Engine.fit(module, world.origin());
    }

    static boolean run() {
        GameModule module = hall();
        Outcome.Done start = atAHerosTurn(module);
        boolean met = measure("frame", module, start);
        return measure("frame.lasting", module, enchanted(module, start.state())) && met;
    }

    /** Three zones and seven conditions, each with a preset that loops. */
    private static Outcome.Done enchanted(GameModule module, GameState plain) {
        World world = Engine.world(module, plain);
        List<String> zones = List.of("flaming-sphere", "grease", "spike-growth");
        List<ActiveZone> laid = IntStream.range(0, zones.size())
                .mapToObj(i -> Schema.defaults(ActiveZone.class)
                        .withZone(Ref.to(zones.get(i)))
                        .withLevel(5)
                        .withCaster(world.heroes().get(0).id())
                        .withFrom(world.heroes().get(0).at())
                        .withAt(new Square(12 + i * 4, 14 - i * 2)))
                .toList();
        GameState state = plain.withMaps(
                plain.maps().stream().map(map -> map.withZones(laid)).toList());
        List<String> conditions =
                List.of("blessed", "force-shielded", "warm-shielded", "cursed", "asleep", "held", "stunned");
        for (int i = 0; i < conditions.size(); i++) {
            state = ((Outcome.Done) Engine.apply(
                            module,
                            state,
                            new TesterCommand.ApplyCondition(
                                    Ref.to(conditions.get(i)),
                                    world.actors().get(i < 3 ? i : i + 8).id(),
                                    0)))
                    .state();
        }
        return Engine.fit(module, state);
    }

    private static boolean measure(String name, GameModule module, Outcome.Done start) {
        Game game = RenderThread.call(() -> new Game(
                        new GameHost(Disk.home().resolve("saves"), "", on -> {}, Optional.empty(), Optional.empty()),
                        module,
                        start))
                .join();
        Texture layer = RenderThread.call(
                        () -> Texture.of(1024, 1024, new Random(1).ints(1 << 20).toArray()))
                .join();
        View floor = frame -> {
            frame.begin(Rgb.BLACK);
            frame.sprites().use(layer).draw(new Box(0, 0, WIDTH, HEIGHT));
            return View.IDLE;
        };
        ByteBuffer pixels = ByteBuffer.allocateDirect(WIDTH * HEIGHT * 4);
        List<Double> floors = new ArrayList<>();
        List<Double> battles = new ArrayList<>();
        // The first half bakes the map and warms the compiler. The pointer moves throughout, so each frame has a new
        // path to show.
        for (int i = -FRAMES; i < FRAMES; i++) {
            Input pointer = new Input.Pointed(400 + Math.floorMod(i * 7, 500), 200 + Math.floorMod(i * 3, 300));
            double bare = Bench.millis(
                    () -> RenderThread.draw(floor, WIDTH, HEIGHT, 1, pixels).join());
            double full = Bench.millis(() -> RenderThread.draw(
                            frame -> {
                                game.input(pointer);
                                return game.draw(frame);
                            },
                            WIDTH,
                            HEIGHT,
                            1,
                            pixels)
                    .join());
            if (i >= 0) {
                floors.add(bare);
                battles.add(full);
            }
        }
        List<Double> pans = new ArrayList<>();
        for (int i = 0; i < FRAMES; i++) {
            Input drag = new Input.Dragged(i % 80 < 40 ? 6 : -6, i % 40 < 20 ? 3 : -3);
            pans.add(Bench.millis(() -> RenderThread.draw(
                            frame -> {
                                game.input(drag);
                                return game.draw(frame);
                            },
                            WIDTH,
                            HEIGHT,
                            1,
                            pixels)
                    .join()));
        }
        long shown = Engine.world(module, start.state()).fighters().stream()
                .filter(actor -> game.camera().visible().overlaps(actor.area()))
                .count();
        double ratio = Bench.percentile(battles, 50) / Bench.percentile(floors, 50);
        Bench.report(name + ".creatures", shown, "in view");
        Bench.report(name + ".floor", Bench.percentile(floors, 50), "ms");
        Bench.report(name + ".battle", Bench.percentile(battles, 50), "ms");
        Bench.report(name + ".battle.p95", Bench.percentile(battles, 95), "ms");
        Bench.report(name + ".ratio", ratio, "battle / floor");
        Bench.report(
                name + ".panRatio",
                pans.stream().mapToDouble(time -> time).average().orElseThrow() / Bench.percentile(floors, 50),
                "mean while panning / floor");
        Bench.report(
                name + ".repaintRatio",
                Bench.percentile(pans, 98) / Bench.percentile(floors, 50),
                "p98 while panning / floor");
        return shown >= 30 && ratio <= 3;
    }

    /** A dark hall that fills the view, with braziers, and pillars of rock for the fog to gather behind. */
    private static GameModule hall() {
        GameMap map = Schema.read(
                        GameMap.class,
                        "{\"name\": \"Hall\", \"width\": 40, \"height\": 24, \"base\": \"flagstones\", \"ambient\": \"#585470\", \"start\": \"16,12\", \"atmosphere\": {\"dark\": true}}")
                .withTerrain(
                        List.of(new Square(13, 9), new Square(13, 15), new Square(26, 9), new Square(26, 15)),
                        Ref.to("rock"));
        List<String> kinds = List.of("orc", "goblin", "skeleton", "wolf", "hobgoblin", "zombie");
        List<MapObject> things = new ArrayList<>();
        for (int i = 0; i < MONSTERS; i++) {
            things.add(PlacedCreature.of(
                            "m" + i,
                            new Square(19 + i / 7 * 2, 9 + i % 7),
                            Ref.to(kinds.get(i % kinds.size())),
                            Ref.to("monsters"))
                    .withEncounter(Ref.to("all")));
        }
        for (int i = 0; i < 8; i++) {
            things.add(MapObject.blank(PlacedProp.class, "b" + i, new Square(10 + i / 2 * 6, 8 + i % 2 * 8))
                    .withProp(Ref.to("brazier")));
        }
        return ModuleReader.empty("Bench")
                .with(Kind.MAP, "hall", map.plus(things))
                .with(Kind.ENCOUNTER, "all", Schema.defaults(Encounter.class))
                .withManifest(settings -> settings.withParty(Stream.of("fighter", "cleric", "wizard", "rogue")
                        .map(role -> new Manifest.Hero(role, Ref.to("hero-" + role)))
                        .toList()));
    }
}
