package delvekit.model.floorplan;

import static java.util.Objects.requireNonNull;

import delvekit.model.content.map.InWall;
import delvekit.model.core.Lists;
import delvekit.model.floorplan.FineGrid.Piece;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Snaps walls and openings at any angle to the grid's edges. One free piece stands for each square, and an edge is left open only where
 * those two pieces really connect, so nothing leaks. Where a real passage is then sealed, its squares are given over to it.
 */
final class WallTracer {
    /** How far from an opening, in squares, a wall gives way to it. That allows for one that curves. */
    static final double PIERCED = 0.3;

    private static final int ROUNDS = 4;
    /** In squares. A passage counts as kept if the grid's way is no more than this much longer. */
    private static final int DETOUR = 4;
    /** A part of the map smaller than this is a sliver between walls, whose loss is not worth a warning. */
    private static final int ROOM = 4;

    /** A way between the pieces that stand for two squares, which are its ends. */
    private record Passage(List<Piece> pieces) {
        Piece from() {
            return pieces.get(0);
        }

        Piece to() {
            return pieces.get(pieces.size() - 1);
        }

        boolean crosses(int mark) {
            return pieces.stream().anyMatch(piece -> piece.mark == mark);
        }
    }

    private final Area bounds;
    private final FineGrid fine;
    /** A cell's mark is one more than its barrier's place here. */
    private final List<Barrier> barriers;

    private final Map<Square, Piece> anchors = new HashMap<>();
    private final Set<Square> settled = new HashSet<>();
    private final Map<Edge, Integer> edges = new LinkedHashMap<>();

    private WallTracer(Area bounds, List<Barrier> barriers) {
        this.bounds = bounds;
        this.barriers = barriers.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Barrier::rank))
                .toList();
        fine = new FineGrid(bounds);
    }

    static Tracing trace(Area bounds, List<WallRun> walls, List<Barrier.Pierced> openings) {
        WallTracer tracer = new WallTracer(
                bounds,
                Lists.<Barrier>both(
                        walls.stream()
                                .map(run -> new Barrier.Walled(run.wall()))
                                .toList(),
                        openings));
        for (WallRun run : walls) {
            int mark = tracer.markOf(new Barrier.Walled(run.wall()));
            Segment.along(run.line()).forEach(segment -> tracer.fine.draw(segment, mark));
        }
        for (Barrier.Pierced opening : openings) {
            Segment span = new Segment(opening.thing().from(), opening.thing().to());
            tracer.fine.draw(span, tracer.markOf(opening));
            tracer.fine.pierce(
                    span,
                    PIERCED,
                    tracer.markOf(opening),
                    old -> old != FineGrid.FREE && tracer.barrier(old) instanceof Barrier.Walled);
        }
        return tracer.trace(openings);
    }

    private Tracing trace(List<Barrier.Pierced> openings) {
        fine.divide();
        fine.squares()
                .forEach(square -> fine.piecesOf(square).stream()
                        .filter(piece -> piece.mark == FineGrid.FREE)
                        .min(Comparator.comparingDouble(piece -> piece.offCentre))
                        .ifPresent(piece -> anchors.put(square, piece)));
        fine.squares().stream().filter(fine::isMarked).forEach(this::judge);
        hang(openings);
        List<Passage> sealed = sealed();
        for (int round = 0;
                round < ROUNDS
                        && !Lists.without(sealed, passage -> !unseal(passage)).isEmpty();
                round++) {
            hang(openings);
            sealed = sealed();
        }
        List<Square> narrow = new ArrayList<>();
        sealed.stream()
                .filter(passage -> isRoomy(passage.from()) && isRoomy(passage.to()))
                .map(passage -> passage.pieces().get(passage.pieces().size() / 2).square)
                .forEach(square -> {
                    if (narrow.stream().allMatch(told -> told.feetTo(square) > 2 * Square.FEET)) {
                        narrow.add(square);
                    }
                });
        Map<Edge, Barrier> found = new LinkedHashMap<>();
        edges.forEach((edge, mark) -> found.put(edge, barrier(mark)));
        return new Tracing(found, shares(), narrow);
    }

    private int markOf(Barrier barrier) {
        return barriers.indexOf(barrier) + 1;
    }

    private Barrier barrier(int mark) {
        return barriers.get(mark - 1);
    }

    private boolean isWay(int mark) {
        return mark == FineGrid.FREE || barrier(mark).isWay();
    }

    private void judge(Square square) {
        for (Square step : Square.SIDES) {
            Square next = square.plus(step);
            if (fine.squares().contains(next)) {
                int mark = between(square, next);
                edges.compute(Edge.between(square, next), (edge, old) -> mark == FineGrid.FREE ? null : mark);
            }
        }
    }

    /** The least that must be crossed between two squares' pieces, without leaving the two. */
    private int between(Square one, Square other) {
        Piece from = anchors.get(one);
        Piece to = anchors.get(other);
        if (from != null && to != null && connects(from, to, mark -> false)) {
            return FineGrid.FREE;
        }
        List<Integer> marks = Stream.of(one, other)
                .flatMap(square -> fine.piecesOf(square).stream())
                .map(piece -> piece.mark)
                .filter(mark -> mark != FineGrid.FREE)
                .distinct()
                .sorted()
                .toList();
        return marks.stream()
                .filter(mark -> from != null && to != null && connects(from, to, crossed -> crossed == mark))
                .findFirst()
                .orElse(marks.get(marks.size() - 1));
    }

    private static boolean connects(Piece from, Piece to, IntPredicate crossable) {
        List<Piece> reached = new ArrayList<>(List.of(from));
        for (int i = 0; i < reached.size() && !reached.contains(to); i++) {
            for (Piece next : reached.get(i).neighbours) {
                if ((next.square.equals(from.square) || next.square.equals(to.square))
                        && (next.mark == FineGrid.FREE || crossable.test(next.mark))
                        && !reached.contains(next)) {
                    reached.add(next);
                }
            }
        }
        return reached.contains(to);
    }

    /** An opening that lies between no two squares takes the nearest edge whose sides both lead to it. */
    private void hang(List<Barrier.Pierced> openings) {
        Set<Integer> hung = new HashSet<>(edges.values());
        for (Barrier.Pierced opening : Lists.without(openings, each -> hung.contains(markOf(each)))) {
            InWall thing = opening.thing();
            int mark = markOf(opening);
            Edge.within(new LinkedHashSet<>(
                            Area.of(thing.middle().square(), 1).grown(1).squares()))
                    .stream()
                    .filter(edge -> {
                        Piece one = anchors.get(edge.square());
                        Piece other = anchors.get(edge.across());
                        return edges.containsKey(edge)
                                && barrier(requireNonNull(edges.get(edge))) instanceof Barrier.Walled
                                && one != null
                                && other != null
                                && one.spot.sideOf(thing.from(), thing.to())
                                                * other.spot.sideOf(thing.from(), thing.to())
                                        < 0
                                && leadsTo(one, mark, 2)
                                && leadsTo(other, mark, 2);
                    })
                    .min(Comparator.comparingDouble(edge -> edge.middle().distanceTo(thing.middle())))
                    .ifPresent(edge -> edges.put(edge, mark));
        }
    }

    private static boolean leadsTo(Piece piece, int mark, int steps) {
        return piece.mark == mark
                || (piece.mark == FineGrid.FREE
                        && steps > 0
                        && piece.neighbours.stream().anyMatch(next -> leadsTo(next, mark, steps - 1)));
    }

    /** The squares within some steps of one, as the edges stand. */
    private Set<Square> reach(Square from, int steps, IntPredicate crossable, Predicate<Set<Square>> enough) {
        Set<Square> reached = new HashSet<>(List.of(from));
        List<Square> front = List.of(from);
        for (int step = 0; step < steps && !enough.test(reached); step++) {
            List<Square> next = new ArrayList<>();
            for (Square square : front) {
                for (Square side : Square.SIDES) {
                    Square beside = square.plus(side);
                    Integer mark = edges.get(Edge.between(square, beside));
                    if (bounds.contains(beside) && (mark == null || crossable.test(mark)) && reached.add(beside)) {
                        next.add(beside);
                    }
                }
            }
            front = next;
        }
        return reached;
    }

    private boolean isKept(Passage passage) {
        return reach(
                        passage.from().square,
                        passage.pieces().size() + DETOUR,
                        passage::crosses,
                        reached -> reached.contains(passage.to().square))
                .contains(passage.to().square);
    }

    private boolean isRoomy(Piece piece) {
        return reach(piece.square, ROOM, this::isWay, reached -> reached.size() >= ROOM)
                        .size()
                >= ROOM;
    }

    /** The real ways between neighbouring squares that the edges do not allow, shortest first. The tip of a sharp corner needs none. */
    private List<Passage> sealed() {
        Map<Piece, List<Piece>> ways = new LinkedHashMap<>();
        fine.squares().stream()
                .map(anchors::get)
                .filter(piece -> piece != null
                        && (2 * piece.size >= FineGrid.FINE * FineGrid.FINE
                                || reach(piece.square, 1, this::isWay, reached -> false)
                                                .size()
                                        > 1))
                .forEach(piece -> ways.put(piece, List.of(piece)));
        List<Passage> sealed = new ArrayList<>();
        Set<Piece> done = new HashSet<>();
        for (Deque<Piece> open = new ArrayDeque<>(ways.keySet()); !open.isEmpty(); ) {
            Piece piece = open.remove();
            List<Piece> way = requireNonNull(ways.get(piece));
            done.add(piece);
            for (Piece next : Lists.without(List.copyOf(piece.neighbours), each -> !isWay(each.mark))) {
                List<Piece> rival = ways.putIfAbsent(next, Lists.plus(way, next));
                if (rival == null) {
                    open.add(next);
                } else if (done.contains(next)
                        && way.size() + rival.size() > 2
                        && !rival.get(0).equals(way.get(0))) {
                    Passage passage = new Passage(Lists.both(way, Lists.<Piece>changed(rival, Collections::reverse)));
                    if (!isKept(passage)) {
                        sealed.add(passage);
                    }
                }
            }
        }
        sealed.sort(Comparator.comparingInt(passage -> passage.pieces().size()));
        return sealed;
    }

    /** Gives a passage the squares that it goes through, unless that fails or cuts another way. Says whether it did. */
    private boolean unseal(Passage passage) {
        if (Stream.of(passage.from(), passage.to()).anyMatch(end -> !end.equals(anchors.get(end.square)))
                || isKept(passage)) {
            return false;
        }
        Map<Square, Piece> taken = new LinkedHashMap<>();
        passage.pieces().stream()
                .filter(piece -> piece.mark == FineGrid.FREE && !piece.square.equals(passage.to().square))
                .forEach(piece -> taken.putIfAbsent(piece.square, piece));
        taken.entrySet()
                .removeIf(
                        each -> each.getValue().equals(anchors.get(each.getKey())) || settled.contains(each.getKey()));
        List<Set<Square>> joined = taken.keySet().stream()
                .<Set<Square>>map(square -> reach(square, 1, this::isWay, reached -> false).stream()
                        .filter(near -> !taken.containsKey(near))
                        .collect(Collectors.toCollection(LinkedHashSet::new)))
                .toList();
        Map<Square, Piece> were = taken.keySet().stream()
                .collect(Collectors.toMap(square -> square, square -> requireNonNull(anchors.get(square))));
        Map<Edge, Optional<Integer>> stood = new HashMap<>();
        taken.keySet()
                .forEach(square -> Square.SIDES.stream()
                        .map(side -> Edge.between(square, square.plus(side)))
                        .forEach(edge -> stood.put(edge, Optional.ofNullable(edges.get(edge)))));
        anchors.putAll(taken);
        taken.keySet().forEach(this::judge);
        if (isKept(passage)
                && joined.stream()
                        .allMatch(around -> around.isEmpty()
                                || reach(
                                                around.iterator().next(),
                                                2 * taken.size() + DETOUR,
                                                this::isWay,
                                                reached -> reached.containsAll(around))
                                        .containsAll(around))) {
            settled.addAll(taken.keySet());
            return true;
        }
        anchors.putAll(were);
        stood.forEach((edge, mark) -> edges.compute(edge, (unused, now) -> mark.orElse(null)));
        return false;
    }

    private Map<Square, Tracing.Share> shares() {
        Map<Piece, Square> owners = new HashMap<>();
        Deque<Piece> open = new ArrayDeque<>(fine.squares().stream()
                .map(anchors::get)
                .filter(Objects::nonNull)
                .toList());
        open.forEach(piece -> owners.put(piece, piece.square));
        while (!open.isEmpty()) {
            Piece piece = open.remove();
            piece.neighbours.stream()
                    .filter(next -> next.mark == FineGrid.FREE
                            && owners.putIfAbsent(next, requireNonNull(owners.get(piece))) == null)
                    .forEach(open::add);
        }
        Map<Square, Tracing.Share> shares = new HashMap<>();
        anchors.forEach((square, anchor) -> {
            if (fine.isMarked(square)) {
                shares.put(
                        square,
                        new Tracing.Share(
                                anchor.spot,
                                fine.cellsOf(square).stream()
                                        .map(piece -> piece.mark == FineGrid.FREE
                                                ? Optional.of(owners.getOrDefault(piece, square))
                                                : Optional.<Square>empty())
                                        .toList()));
            }
        });
        return shares;
    }
}
