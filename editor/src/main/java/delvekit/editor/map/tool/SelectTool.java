package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.StagedMap;
import delvekit.runtime.draw.Box;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** Picks things or a part of the map, and drags them or their handles. */
public final class SelectTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Select",
                KeyCode.V,
                "mdi2c-cursor-default-outline",
                KeyWords.of(
                        "Click a thing, Ctrl-click more, or drag a box. Drag them or their handles; Ctrl frees them from the grid. Right-click for more. Shift-drag takes the ground too."),
                Offer.INSPECTOR,
                "");
    }

    private static Optional<Area> held(Gesture gesture) {
        return gesture.settings()
                .selection()
                .area()
                .filter(area ->
                        !gesture.shift() && area.contains(gesture.first().square()));
    }

    private static Optional<Handle> handle(Gesture gesture, GameMap map) {
        return gesture.shift()
                ? Optional.empty()
                : Handle.under(
                        gesture.module(),
                        gesture.settings().selection().things(map),
                        gesture.first(),
                        gesture.hand().reach());
    }

    /** What a drag from the first point would move: the selection if that is under it, or else another thing with its group. */
    private static List<String> grabbed(Gesture gesture, GameMap map) {
        List<String> selected = gesture.settings().selection().ids();
        return Picking.grabbed(
                        gesture.module(), map, gesture.first(), gesture.hand().reach())
                .or(() -> Picking.floorAt(gesture.module(), map, gesture.first())
                        .filter(floor -> selected.contains(floor.id())))
                .filter(unused -> !gesture.shift() && held(gesture).isEmpty())
                .map(thing -> selected.contains(thing.id()) ? selected : Arranging.groupOf(map, thing.id()))
                .orElse(List.of());
    }

    /** Where the drag takes an area, short of leaving the map. */
    private static Area carried(Gesture gesture, GameMap map, Area area) {
        Square from = gesture.first().square();
        Area room = new Area(
                new Square(0, 0),
                Math.max(1, map.width() - area.width() + 1),
                Math.max(1, map.height() - area.height() + 1));
        return from.equals(gesture.square())
                ? area
                : new Area(
                        room.nearestTo(area.corner()
                                .plus(
                                        gesture.square().x() - from.x(),
                                        gesture.square().y() - from.y())),
                        area.width(),
                        area.height());
    }

    private static Box spanned(Gesture gesture) {
        return new Box(gesture.first().x(), gesture.first().y(), 0, 0)
                .joined(new Box(gesture.last().x(), gesture.last().y(), 0, 0));
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return gesture.hasMoved() ? List.of() : List.of(gesture.square());
    }

    @Override
    public Optional<Box> box(Gesture gesture) {
        return Optional.of(spanned(gesture))
                .filter(unused -> gesture.hasMoved()
                        && !gesture.shift()
                        && held(gesture).isEmpty()
                        && gesture.module()
                                .find(Kind.MAP, gesture.mapId())
                                .map(map -> StagedMap.only(
                                        map, thing -> !map.locked().contains(thing.id())))
                                .filter(map -> handle(gesture, map).isEmpty()
                                        && grabbed(gesture, map).isEmpty())
                                .isPresent());
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        Selection before = gesture.settings().selection();
        Optional<Area> area = held(gesture);
        if (area.isPresent()) {
            return Selection.of(carried(gesture, map, area.get()));
        }
        if (handle(gesture, map).isPresent()) {
            return before;
        }
        if (!gesture.hasMoved()) {
            List<String> clicked = Picking.clicked(
                            gesture.module(),
                            map,
                            gesture.first(),
                            gesture.hand().reach())
                    .map(thing -> Arranging.groupOf(map, thing.id()))
                    .orElse(List.of());
            return Selection.of(
                    !gesture.free()
                            ? clicked
                            : before.ids().containsAll(clicked)
                                    ? Lists.minus(before.ids(), clicked)
                                    : Lists.both(Lists.minus(before.ids(), clicked), clicked));
        }
        List<String> grabbed = grabbed(gesture, map);
        return gesture.shift()
                ? Selection.of(gesture.dragged(map))
                : !grabbed.isEmpty()
                        ? Selection.of(grabbed)
                        : Selection.of(Stream.concat(
                                        gesture.free() ? before.ids().stream() : Stream.empty(),
                                        Picking.within(gesture.module(), map, spanned(gesture)).stream()
                                                .flatMap(thing -> Arranging.groupOf(map, thing.id()).stream()))
                                .distinct()
                                .toList());
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Optional<Area> area = held(gesture);
        if (area.isPresent()) {
            return MapPieces.moved(
                    gesture.module(),
                    map,
                    area.get(),
                    carried(gesture, map, area.get()).corner(),
                    piece -> piece);
        }
        if (!gesture.hasMoved()) {
            return map;
        }
        Optional<Handle> handle = handle(gesture, map);
        if (handle.isPresent()) {
            return handle.get()
                    .dragged(gesture, map, gesture.settings().selection().things(map));
        }
        List<MapObject> things = Selection.of(grabbed(gesture, map)).things(map);
        if (things.size() == 1 && things.get(0) instanceof OnEdge) {
            return !Gesture.onMap(gesture.edge(), map)
                    ? map
                    : map.with(
                            things.get(0) instanceof InWall opening
                                    ? Seating.seated(
                                            things.get(0),
                                            gesture,
                                            gesture.whole(map),
                                            Math.max(
                                                    0.5,
                                                    Math.rint(opening.from().distanceTo(opening.to()) * 4) / 4))
                                    : OnEdge.put(things.get(0), gesture.edge()));
        }
        Box bounds = Arranging.bounds(gesture.module(), things);
        Spot by = gesture.last().minus(gesture.first());
        boolean small = things.stream()
                .allMatch(thing -> thing instanceof PlacedProp placed
                        && Arranging.propOf(gesture.module(), placed).stands() == Prop.Stands.ON_A_TABLE);
        return things.isEmpty()
                ? map
                : Arranging.moved(
                        gesture.module(),
                        map,
                        things,
                        Motion.shift(gesture.snapped(
                                things.stream().anyMatch(thing -> thing instanceof MapPath || thing instanceof WallLine)
                                        ? by
                                        : new Spot(
                                                kept(by.x(), bounds.x(), map.width() - bounds.right()),
                                                kept(by.y(), bounds.y(), map.height() - bounds.bottom())),
                                small ? 0.25 : 1)));
    }

    /** No further off the map than it is already. */
    private static double kept(double by, double before, double after) {
        return Math.max(-Math.max(0, before), Math.min(Math.max(0, after), by));
    }
}
