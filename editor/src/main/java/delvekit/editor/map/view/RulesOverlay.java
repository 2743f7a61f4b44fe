package delvekit.editor.map.view;

import delvekit.model.check.OutlineChecks;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.floorplan.Cluster;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.FloorMarks;
import delvekit.runtime.widget.Theme;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws what the rules make of the squares in view. */
public final class RulesOverlay {
    private static final Ink BLOCKED = Ink.of(0xff4a3d);
    private static final Ink COSTLY = Ink.of(0xffc23c);
    private static final Ink CUT_OFF = Ink.of(0xd25cff);
    private static final Ink UNSEEN_WALL = Ink.of(0xffd24a);

    private static final Ink WAY = Ink.of(0x62e07a);
    private static final Ink WINDOW = Ink.of(0x6cc4ff);

    private @Nullable GameMap surveyed;
    private List<Object> checked = List.of();
    private List<OutlineChecks.Fault> faults = List.of();
    private Predicate<Square> unreachable = square -> false;

    /** The squares that one could stand on, but not walk to from the start with every door open. Exits within the map count. */
    public static Predicate<Square> unreachable(GameModule module, GameMap map) {
        Regions regions = new Regions(new MapGround(module, map, door -> true), map.bounds());
        Set<Integer> reached = new HashSet<>(List.of(regions.of(map.start())));
        for (int before = 0; before < reached.size(); ) {
            before = reached.size();
            map.all(MapExit.class).stream()
                    .filter(exit -> reached.contains(regions.of(exit.at())))
                    .flatMap(exit -> map.thing(exit.otherEnd()).stream())
                    .toList()
                    .forEach(end -> reached.add(regions.of(end.at())));
        }
        return square -> regions.of(square) != Regions.NONE && !reached.contains(regions.of(square));
    }

    void draw(Pen pen, Camera camera, MapCanvas.Scene scene) {
        GameMap map = scene.map();
        MapGround ground = new MapGround(scene.module(), map, Door::startsOpen);
        List<Square> squares = Area.spanning(
                        map.bounds().nearestTo(camera.visible().corner()),
                        map.bounds().nearestTo(camera.visible().farCorner()))
                .squares();
        for (Square square : map.unseenTerrain() || map.unseenWalls() ? squares : List.<Square>of()) {
            if (map.unseenTerrain() && map.terrain().get(square.x(), square.y()) != null) {
                pen.box(camera.box(square).inset(camera.zoom() * 0.1), 3)
                        .fill(Ink.of(ground.terrain(square).accent()).faded(0.45))
                        .stroke(Ink.of(ground.terrain(square).accent()), 1);
            }
            Square.SIDES.stream()
                    .map(side -> Edge.between(square, square.plus(side)))
                    .filter(edge -> map.unseenWalls() && map.wallOn(edge) != null && ground.wall(edge) != null)
                    .forEach(edge -> FloorMarks.edge(pen, camera, edge, UNSEEN_WALL, 3));
        }
        for (Cluster cluster :
                map.unseenWalls() ? ground.floorplan().clustersNear(camera.visible()) : List.<Cluster>of()) {
            cluster.walls()
                    .forEach(run -> FloorMarks.line(pen, camera, run.line()).stroke(UNSEEN_WALL, 3));
            cluster.openings().stream()
                    .filter(opening -> !opening.isWay())
                    .forEach(opening -> FloorMarks.line(
                                    pen, camera, opening.thing().curve().spots())
                            .stroke(WINDOW, 3));
        }
        if (scene.overlays().contains(MapOverlay.EDGES)) {
            edges(pen, camera, ground, squares);
        }
        warn(pen, camera, scene, ground.floorplan());
        if (scene.overlays().contains(MapOverlay.FOOTING)) {
            footing(pen, camera, ground, squares);
        }
        if (scene.overlays().contains(MapOverlay.UNREACHABLE)) {
            if (!map.equals(surveyed)) {
                surveyed = map;
                unreachable = unreachable(scene.module(), map);
            }
            FloorMarks.region(pen, camera, squares.stream().filter(unreachable).toList(), CUT_OFF, 0.35);
        }
        scene.pointer()
                .filter(eye -> scene.overlays().contains(MapOverlay.SIGHT)
                        && map.bounds().contains(eye))
                .ifPresent(eye -> squares.stream()
                        .filter(square -> !Sight.between(ground, eye, square))
                        .forEach(square -> pen.tile(camera.box(square), Ink.BLACK.faded(0.68))));
    }

    /** Red for a wall, amber for a low one, green for a way through and blue for a window. */
    private static void edges(Pen pen, Camera camera, MapGround ground, List<Square> squares) {
        for (Square square : squares) {
            for (Edge.Border border : Edge.Border.values()) {
                Edge edge = new Edge(square, border);
                if (ground.wall(edge) != null || ground.hasOpening(edge)) {
                    FloorMarks.edge(
                            pen,
                            camera,
                            edge,
                            ground.wall(edge) != null
                                    ? ground.blocksSight(edge) ? BLOCKED : COSTLY
                                    : ground.door(edge).isPresent() || !ground.blocksMovement(edge) ? WAY : WINDOW,
                            3);
                }
            }
        }
    }

    private void warn(Pen pen, Camera camera, MapCanvas.Scene scene, Floorplan plan) {
        if (!checked.equals(List.of(plan, camera.visible()))) {
            checked = List.of(plan, camera.visible());
            faults = plan.equals(Floorplan.EMPTY)
                    ? List.of()
                    : OutlineChecks.near(scene.module(), scene.map(), camera.visible());
        }
        for (OutlineChecks.Fault fault : faults) {
            Box box = camera.box(fault.at());
            pen.circle(box.centreX(), box.centreY(), 10).fill(COSTLY).stroke(Ink.BLACK, 1.5);
            pen.text(Text.of("!"), box.centreX(), box.centreY(), Theme.STRONG, Pen.Align.CENTRE, Ink.BLACK);
            if (scene.pointer()
                    .filter(Area.of(fault.at(), 1).grown(1)::contains)
                    .isPresent()) {
                double half = pen.width(Text.of(fault.message()), Theme.STRONG) / 2 + 4;
                pen.caption(
                        Text.of(fault.message()),
                        Math.max(half, Math.min(camera.width() - half, box.centreX())),
                        box.centreY() - 22,
                        Theme.STRONG,
                        COSTLY);
            }
        }
    }

    private static void footing(Pen pen, Camera camera, MapGround ground, List<Square> squares) {
        for (Square square : squares) {
            int cost = ground.cost(square);
            if (cost != 1) {
                pen.tile(camera.box(square).inset(1), (cost == 0 ? BLOCKED : COSTLY).faded(0.33));
            }
            Square.SIDES.stream()
                    .map(square::plus)
                    .filter(next -> cost > 0
                            && ground.cost(next) > 0
                            && !ground.allowsStep(square, next)
                            && ground.door(Edge.between(square, next)).isEmpty())
                    .forEach(next -> FloorMarks.edge(pen, camera, Edge.between(square, next), BLOCKED, 3));
        }
        for (Square square : camera.zoom() < 18 ? List.<Square>of() : squares) {
            String words = ground.cost(square) == 0
                    ? ""
                    : !ground.terrain(square).effects().isEmpty()
                            ? "!"
                            : ground.cost(square) > 1 ? "×" + ground.cost(square) : "";
            if (!words.isEmpty()) {
                pen.text(
                        Text.of(words),
                        camera.box(square).centreX(),
                        camera.box(square).centreY(),
                        Theme.SMALL,
                        Pen.Align.CENTRE,
                        Ink.WHITE);
            }
        }
    }
}
