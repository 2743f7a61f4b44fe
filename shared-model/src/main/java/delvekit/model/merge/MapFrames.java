package delvekit.model.merge;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.core.Layer;
import delvekit.model.core.Limits;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.StagedMap;
import delvekit.model.schema.Part;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Gives three versions of a map one size and origin, so that a square means the same in each after a side has resized it. */
final class MapFrames {
    record Aligned(GameMap base, GameMap ours, GameMap theirs) {}

    /** Where a map's sides are, counted from its origin, which resizing does not move. */
    private record Frame(int left, int top, int right, int bottom) {
        static Frame of(GameMap map) {
            Square origin = map.origin();
            return new Frame(-origin.x(), -origin.y(), map.width() - origin.x(), map.height() - origin.y());
        }

        Frame around(Frame other) {
            return new Frame(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }

        Frame sharedWith(Frame other) {
            return new Frame(
                    Math.max(left, other.left),
                    Math.max(top, other.top),
                    Math.min(right, other.right),
                    Math.min(bottom, other.bottom));
        }

        boolean isPossible() {
            return Math.min(right - left, bottom - top) >= 1 && Math.max(right - left, bottom - top) <= Limits.MAP_SIDE;
        }

        String words() {
            return (right - left) + " by " + (bottom - top) + " squares";
        }
    }

    private MapFrames() {}

    static Aligned align(MergeChoices choices, String place, GameMap base, GameMap ours, GameMap theirs) {
        Frame was = Frame.of(base);
        Frame our = Frame.of(ours);
        Frame their = Frame.of(theirs);
        if (our.equals(was) && their.equals(was)) {
            return new Aligned(base, ours, theirs);
        }
        String size = MergeChoices.within(place, "Size");
        Function<ToIntFunction<Frame>, Integer> side = edge -> choices.settle(
                size,
                edge.applyAsInt(was),
                edge.applyAsInt(our),
                edge.applyAsInt(their),
                at -> (at == edge.applyAsInt(our) ? our : their).words());
        Frame frame = new Frame(
                side.apply(Frame::left), side.apply(Frame::top), side.apply(Frame::right), side.apply(Frame::bottom));
        if (!frame.isPossible()) {
            frame = choices.settle(size, was, our, their, Frame::words);
        }
        String cut = "Cuts these squares away";
        String used = "Has new work on them";
        if (losesWork(base, ours, frame) && !choices.note(size, Difference.ChangedBy.BOTH, used, cut)) {
            frame = frame.around(our).isPossible() ? frame.around(our) : our;
        }
        if (losesWork(base, theirs, frame) && choices.note(size, Difference.ChangedBy.BOTH, cut, used)) {
            frame = frame.around(their).isPossible() ? frame.around(their) : their;
        }
        // What one side cut away and the merge keeps is then the other side's to give.
        return new Aligned(
                framed(framed(base, our.sharedWith(their)), frame), framed(ours, frame), framed(theirs, frame));
    }

    /** Whether a side has put something where the frame does not reach. */
    private static boolean losesWork(GameMap base, GameMap side, Frame frame) {
        GameMap before = framed(base, Frame.of(side));
        Area kept =
                new Area(side.origin().plus(frame.left, frame.top), frame.right - frame.left, frame.bottom - frame.top);
        Map<String, Layer<?>> earlier = layers(before);
        boolean[] lost = {false};
        layers(side)
                .forEach((name, layer) -> layer.forEach((x, y, value) -> lost[0] |= !reaches(kept, name, x, y)
                        && !value.equals(
                                earlier.getOrDefault(name, Layer.blank()).get(x, y))));
        Set<MapObject> untouched = new HashSet<>(before.things());
        return lost[0]
                || side.things().stream()
                        .anyMatch(thing ->
                                holds(side.bounds(), thing) && !holds(kept, thing) && !untouched.contains(thing));
    }

    private static Map<String, Layer<?>> layers(GameMap map) {
        Map<String, Layer<?>> layers = new HashMap<>(Map.of(
                "terrain",
                map.terrain(),
                "inlay",
                map.inlay(),
                "elevation",
                map.elevation(),
                "northWalls",
                map.northWalls(),
                "westWalls",
                map.westWalls()));
        map.tileLayers().forEach(tiles -> layers.put("tiles " + tiles.id(), tiles.tiles()));
        return layers;
    }

    /** Walls also stand on a map's far edges. */
    private static boolean reaches(Area area, String layer, int x, int y) {
        return area.contains(new Square(x, y))
                || (layer.equals("northWalls") && area.contains(new Square(x, y - 1)))
                || (layer.equals("westWalls") && area.contains(new Square(x - 1, y)));
    }

    private static boolean holds(Area area, MapObject thing) {
        return area.contains(thing.at())
                || (thing instanceof OnEdge on && area.contains(on.edge().across()));
    }

    private static GameMap framed(GameMap map, Frame frame) {
        if (frame.equals(Frame.of(map))) {
            return map;
        }
        Area kept = new Area(
                map.origin().plus(frame.left, frame.top),
                Math.max(0, frame.right - frame.left),
                Math.max(0, frame.bottom - frame.top));
        Square by = new Square(-kept.corner().x(), -kept.corner().y());
        GameMap cropped = StagedMap.only(map, thing -> holds(kept, thing) || !holds(map.bounds(), thing));
        GameMap moved = (GameMap) Part.root(cropped)
                .rewrite(part -> {
                    if (part.value() instanceof Layer<?> layer) {
                        Layer.Draft<Object> shifted = Layer.blank().draft();
                        layer.forEach((x, y, value) -> {
                            if (reaches(kept, part.path(), x, y)) {
                                shifted.set(x + by.x(), y + by.y(), value);
                            }
                        });
                        return part.with(shifted.build());
                    }
                    return part.value() instanceof ArtLayer.Backdrop picture
                            ? part.with(picture.withX(picture.x() + by.x()).withY(picture.y() + by.y()))
                            : part.value() instanceof Square square ? part.with(square.plus(by)) : part;
                })
                .value();
        return moved.withWidth(kept.width()).withHeight(kept.height());
    }
}
