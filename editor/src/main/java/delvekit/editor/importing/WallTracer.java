package delvekit.editor.importing;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.core.Ids;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Ground;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.runtime.effects.Spot;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Snaps walls and doors at any angle to the grid's edges. One point stands for each square, and an edge is left open only where
 * those two points really connect, so nothing leaks. Where a real passage is then sealed, the points move into it.
 */
final class WallTracer implements Ground {
    private static final int MOST_REPAIRS = 300;
    /** A part of the map smaller than this is a sliver between walls, whose loss is not worth a warning. */
    private static final int ROOM = 4;

    enum Opening {
        DOOR,
        OPEN_DOOR,
        WINDOW
    }

    record Portal(Spot from, Spot to, Opening opening) {
        Spot middle() {
            return from.towards(to, 0.5);
        }

        double distanceTo(Edge edge) {
            return Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), edge.middleX(), edge.middleY());
        }

        /** Lower for an edge that is nearer its middle, and lies along it. */
        double misfit(Edge edge) {
            boolean level = Math.abs(to.x() - from.x()) > Math.abs(to.y() - from.y());
            return middle().distanceTo(new Spot(edge.middleX(), edge.middleY())) + (level == edge.isLevel() ? 0 : 0.4);
        }
    }

    private final Area bounds;
    private final FineGrid fine;
    private final Map<Square, Integer> anchors = new HashMap<>();
    private final Map<Edge, Byte> edges = new LinkedHashMap<>();

    private WallTracer(Area bounds) {
        this.bounds = bounds;
        fine = new FineGrid(bounds);
    }

    /** @param walls lines through points, in squares */
    static GameMap onto(ImportResult result, GameMap map, List<List<Spot>> walls, List<Portal> portals) {
        WallTracer wallTracer = new WallTracer(map.bounds());
        Rectangle2D picture = new Rectangle2D.Double(-0.01, -0.01, map.width() + 0.02, map.height() + 0.02);
        List<Portal> inside = portals.stream()
                .filter(portal ->
                        picture.contains(portal.middle().x(), portal.middle().y()))
                .toList();
        long beyond = walls.stream()
                .filter(line -> IntStream.range(1, line.size())
                        .noneMatch(i -> picture.intersectsLine(
                                line.get(i - 1).x(),
                                line.get(i - 1).y(),
                                line.get(i).x(),
                                line.get(i).y())))
                .count();
        if (beyond > 0 || inside.size() < portals.size()) {
            result.warn("Left out: " + Words.count(beyond, "wall") + " and "
                    + Words.count((long) portals.size() - inside.size(), "door") + " outside the picture.");
        }
        walls.forEach(line -> IntStream.range(1, line.size())
                .forEach(i -> wallTracer.fine.draw(line.get(i - 1), line.get(i), FineGrid.WALL)));
        inside.forEach(portal -> wallTracer.fine.draw(portal.from(), portal.to(), FineGrid.DOOR));
        wallTracer.fine.touched().forEach(wallTracer::judge);
        wallTracer
                .unseal()
                .forEach(square -> result.warn("The way through at " + square
                        + " is too narrow for the grid. Open it with the eraser if it matters."));
        List<Edge> windows = new ArrayList<>();
        List<MapObject> doors = wallTracer.hang(inside, windows);
        return map.withWalls(
                        wallTracer.edges.keySet().stream()
                                .filter(wallTracer::blocksMovement)
                                .toList(),
                        DefaultEntries.wall(result.module()))
                .withWalls(windows, DefaultEntries.window(result.module()))
                .plus(doors);
    }

    private int anchor(Square square) {
        return anchors.computeIfAbsent(square, fine::anchor);
    }

    private void judge(Square square) {
        Square.SIDES.stream()
                .map(square::plus)
                .filter(bounds::contains)
                .forEach(next -> edges.put(Edge.between(square, next), fine.between(anchor(square), anchor(next))));
    }

    private long rooms() {
        return new Regions(this, bounds)
                .sizes().stream().filter(size -> size > 1).count();
    }

    /** Gives a square at each passage that could not be kept open. */
    private List<Square> unseal() {
        Regions regions = new Regions(this, bounds);
        List<FineGrid.Passage> passages = fine.passages(this::anchor, regions);
        for (FineGrid.Passage passage : passages.subList(0, Math.min(MOST_REPAIRS, passages.size()))) {
            if (regions.of(passage.from()) == regions.of(passage.to())) {
                continue;
            }
            long before = rooms();
            Map<Square, Integer> moved = new HashMap<>();
            passage.cells().stream().filter(fine::isFree).forEach(cell -> moved.putIfAbsent(fine.squareOf(cell), cell));
            moved.keySet().removeAll(List.of(passage.from(), passage.to()));
            Map<Square, Integer> were =
                    moved.keySet().stream().collect(Collectors.toMap(square -> square, this::anchor));
            anchors.putAll(moved);
            moved.keySet().forEach(this::judge);
            if (rooms() >= before) {
                anchors.putAll(were);
                were.keySet().forEach(this::judge);
            }
            regions = new Regions(this, bounds);
        }
        Regions left = regions;
        Set<Set<Integer>> told = new HashSet<>();
        return passages.stream()
                .filter(passage -> left.of(passage.from()) != left.of(passage.to())
                        && Math.min(left.sizeAt(passage.from()), left.sizeAt(passage.to())) >= ROOM
                        && told.add(Set.of(left.of(passage.from()), left.of(passage.to()))))
                .map(FineGrid.Passage::from)
                .toList();
    }

    /** Each portal gets a door for each square of its width. Further edges that it crosses become wall, unless that seals something. */
    private List<MapObject> hang(List<Portal> portals, List<Edge> windows) {
        Map<Portal, List<Edge>> crossed = edges.keySet().stream()
                .filter(edge -> edges.getOrDefault(edge, FineGrid.FREE) == FineGrid.DOOR)
                .collect(Collectors.groupingBy(edge -> Collections.min(
                        portals,
                        Comparator.comparingDouble(portal -> portal.distanceTo(edge) + portal.misfit(edge) / 100))));
        Map<Edge, MapObject> doors = new LinkedHashMap<>();
        for (Portal portal : portals) {
            List<Edge> own = new ArrayList<>(crossed.getOrDefault(portal, List.of()));
            own.sort(Comparator.comparingDouble(portal::misfit));
            if (own.isEmpty()) {
                Square under = bounds.nearestTo(
                        Square.containing(portal.middle().x(), portal.middle().y()));
                own.add(Collections.min(
                        Square.SIDES.stream()
                                .map(side -> Edge.between(under, under.plus(side)))
                                .toList(),
                        Comparator.comparingDouble(portal::misfit)));
            }
            for (int i = 0; i < own.size(); i++) {
                Edge edge = own.get(i);
                if (portal.opening() == Opening.WINDOW) {
                    windows.add(edge);
                } else if (i < Math.max(1, Math.round(portal.from().distanceTo(portal.to()))) || !canWall(edge)) {
                    edges.put(edge, FineGrid.DOOR);
                    doors.put(
                            edge,
                            OnEdge.put(MapObject.blank(Door.class, Ids.mint(), edge.square()), edge)
                                    .withStartsOpen(portal.opening() == Opening.OPEN_DOOR));
                }
            }
        }
        return List.copyOf(doors.values());
    }

    private boolean canWall(Edge edge) {
        edges.put(edge, FineGrid.WALL);
        return Routes.search(
                        this,
                        Area.of(edge.square(), 1),
                        Routes.halves(6 * Square.FEET),
                        area -> 1,
                        edge.across()::equals)
                .to(edge.across())
                .isPresent();
    }

    @Override
    public int cost(Square square) {
        return bounds.contains(square) ? 1 : 0;
    }

    @Override
    public boolean blocksMovement(Edge edge) {
        return edges.getOrDefault(edge, FineGrid.FREE) == FineGrid.WALL;
    }

    @Override
    public boolean blocksSight(Edge edge) {
        return blocksMovement(edge);
    }

    @Override
    public boolean blocksSight(Square square) {
        return false;
    }

    @Override
    public int elevation(Square square) {
        return 0;
    }
}
