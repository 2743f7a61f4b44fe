package delvekit.editor.playtest;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.explore.Itinerary;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Polygon;

/** A graph of the maps and their exits, in columns by distance from the start, with what a way through them gains on each. */
final class MapGraph {
    private static final double WIDTH = 214;
    private static final double ACROSS = 56;
    private static final double DOWN = 18;
    private static final double LINE = 17;
    private static final double HEAD = 9;

    private final Workspace workspace;
    private final Pane board = new Pane();
    private final Label totals = Controls.text("", "text-bold");
    private final VBox box;

    MapGraph(Workspace workspace) {
        this.workspace = workspace;
        ScrollPane wide = new ScrollPane(board);
        wide.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        wide.prefViewportHeightProperty().bind(board.prefHeightProperty().add(16));
        wide.setMinHeight(Region.USE_PREF_SIZE);
        box = new VBox(8, totals, wide);
    }

    Node node() {
        return box;
    }

    /** Where its exits lead, and where its wandering encounters are fought. */
    private static List<Ref<GameMap>> onward(GameModule module, GameMap map) {
        return Stream.concat(
                        map.all(MapExit.class).stream().map(MapExit::to),
                        map.overland().risks().stream()
                                .flatMap(risk -> module.find(Kind.ENCOUNTER_TABLE, risk.table()).stream())
                                .map(table -> table.battleground().<GameMap>narrow()))
                .filter(to -> module.find(Kind.MAP, to).isPresent())
                .distinct()
                .toList();
    }

    void show(Optional<Itinerary> way) {
        GameModule module = workspace.module();
        List<Itinerary.Stay> stays = way.map(Itinerary::stays).orElse(List.of());
        Set<List<Ref<GameMap>>> taken = IntStream.range(1, stays.size())
                .mapToObj(i -> List.of(stays.get(i - 1).map(), stays.get(i).map()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Set<List<Ref<GameMap>>> links = new LinkedHashSet<>(taken);
        module.all(Kind.MAP).forEach((ref, map) -> onward(module, map).forEach(to -> links.add(List.of(ref, to))));
        Map<Ref<GameMap>, Rectangle2D> places = new HashMap<>();
        Map<Integer, Double> filled = new HashMap<>();
        board.getChildren().clear();
        columns(module, links).forEach((map, column) -> {
            VBox card = card(module, map, stays);
            Rectangle2D place = new Rectangle2D(
                    column * (WIDTH + ACROSS),
                    filled.getOrDefault(column, 0.0),
                    WIDTH,
                    16 + LINE * card.getChildren().size());
            filled.put(column, place.getMaxY() + DOWN);
            places.put(map, place);
            card.setPrefSize(WIDTH, place.getHeight());
            card.relocate(place.getMinX(), place.getMinY());
            board.getChildren().add(card);
        });
        links.forEach(link -> Optional.ofNullable(places.get(link.get(0)))
                .ifPresent(from -> Optional.ofNullable(places.get(link.get(1)))
                        .filter(to -> !to.equals(from))
                        .ifPresent(to -> arrow(
                                from, to, taken.contains(link) || taken.contains(List.of(link.get(1), link.get(0)))))));
        board.setPrefSize(
                filled.size() * (WIDTH + ACROSS),
                filled.values().stream().mapToDouble(Double::doubleValue).max().orElse(0));
        totals.setText(way.map(found -> "Along the way, fighting and looting all that it passes: " + found.experience()
                        + " experience for each hero, and " + found.gold() + " gold.")
                .orElse("The maps and their exits"));
    }

    /** Those that no exit leads to start again at the left. */
    private static Map<Ref<GameMap>, Integer> columns(GameModule module, Set<List<Ref<GameMap>>> links) {
        Map<Ref<GameMap>, List<List<Ref<GameMap>>>> from =
                links.stream().collect(Collectors.groupingBy(link -> link.get(0)));
        Map<Ref<GameMap>, Integer> columns = new LinkedHashMap<>();
        for (Ref<GameMap> root : Lists.both(
                List.of(module.manifest().startMap()),
                List.copyOf(module.all(Kind.MAP).keySet()))) {
            Deque<Ref<GameMap>> open = new ArrayDeque<>(
                    module.find(Kind.MAP, root).isPresent() && columns.putIfAbsent(root, 0) == null
                            ? List.of(root)
                            : List.of());
            while (!open.isEmpty()) {
                Ref<GameMap> map = open.remove();
                from.getOrDefault(map, List.of()).stream()
                        .map(link -> link.get(1))
                        .filter(next -> columns.putIfAbsent(next, columns.getOrDefault(map, 0) + 1) == null)
                        .forEach(open::add);
            }
        }
        return columns;
    }

    private VBox card(GameModule module, Ref<GameMap> map, List<Itinerary.Stay> way) {
        List<Itinerary.Stay> stays = Lists.without(way, stay -> !stay.map().equals(map));
        List<Ref<GameMap>> order =
                way.stream().map(Itinerary.Stay::map).distinct().toList();
        VBox card = Controls.styled(
                new VBox(Controls.styled(
                        new Label((stays.isEmpty() ? "" : order.indexOf(map) + 1 + ".  ")
                                + module.of(GameMap.class, map)),
                        "text-bold")),
                "place",
                stays.isEmpty() ? "aside" : "on-the-way");
        List<Itinerary.Stay> soFar =
                way.subList(0, way.stream().map(Itinerary.Stay::map).toList().lastIndexOf(map) + 1);
        if (!stays.isEmpty()) {
            card.getChildren()
                    .addAll(
                            Controls.styled(new Label(gains(stays, Words::signed)), "text-small"),
                            Controls.styled(
                                    new Label("By then: " + gains(soFar, Integer::toString)),
                                    "text-small",
                                    "text-muted"));
        }
        stays.stream()
                .flatMap(stay -> stay.fights().stream())
                .forEach(fight -> card.getChildren()
                        .add(Controls.styled(new Label(fight.describe(module)), "text-small", "accent")));
        card.setOnMouseClicked(event -> workspace.open(Kind.MAP.address(map.id())));
        return card;
    }

    private static String gains(List<Itinerary.Stay> stays, IntFunction<String> number) {
        return number.apply(stays.stream().mapToInt(Itinerary.Stay::experience).sum()) + " xp, "
                + number.apply(stays.stream().mapToInt(Itinerary.Stay::gold).sum()) + " gp";
    }

    private void arrow(Rectangle2D from, Rectangle2D to, boolean taken) {
        double startX = to.getMinX() >= from.getMinX() ? from.getMaxX() : from.getMinX();
        double endX = to.getMinX() > from.getMinX() ? to.getMinX() : to.getMaxX();
        double side = to.getMinX() > from.getMinX() ? -1 : 1;
        double startY = from.getMinY() + LINE;
        double endY = to.getMinY() + LINE;
        CubicCurve line = new CubicCurve(
                startX,
                startY,
                startX + (startX == from.getMaxX() ? 1 : -1) * ACROSS * 0.6,
                startY,
                endX + side * ACROSS * 0.6,
                endY,
                endX,
                endY);
        Polygon head =
                new Polygon(endX, endY, endX + side * HEAD, endY - HEAD / 2, endX + side * HEAD, endY + HEAD / 2);
        board.getChildren()
                .addAll(
                        0,
                        List.of(
                                Controls.styled(line, "road", taken ? "on-the-way" : "aside"),
                                Controls.styled(head, "road-head", taken ? "on-the-way" : "aside")));
    }
}
