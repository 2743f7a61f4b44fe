package delvekit.model.floorplan;

import delvekit.model.content.map.Room;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.locationtech.jts.geom.Geometry;

/** Lays rooms down in their order, each lying over, joining or cutting those before it. */
final class RoomLayout {
    /** In squares. Walls nearer to each other than this are one wall. */
    private static final double SAME = 0.02;

    private record Laid(Room room, Geometry shape) {
        Laid minus(Geometry taken) {
            return new Laid(room, Polygons.minus(shape, taken));
        }
    }

    private final List<Laid> walls = new ArrayList<>();
    private final List<Laid> insides = new ArrayList<>();

    RoomLayout(List<Room> rooms) {
        rooms.stream().sorted(Comparator.comparingInt(Room::order)).forEach(this::lay);
    }

    private void lay(Room room) {
        List<Spot> ring = room.curve().spots();
        Geometry inside = Polygons.inside(ring);
        boolean cuts = room.meeting() == Room.Meeting.CUTS_THEM;
        if (room.wall().isSet() || cuts) {
            Geometry reach = inside.buffer(SAME);
            List<Geometry> met = insides.stream()
                    .filter(earlier ->
                            earlier.room().wall().isSet() && earlier.shape().intersects(reach))
                    .map(Laid::shape)
                    .toList();
            walls.replaceAll(wall -> wall.minus(reach));
            Geometry line =
                    inside.isEmpty() || room.meeting() == Room.Meeting.LIES_OVER_THEM || (met.isEmpty() && !cuts)
                            ? Polygons.line(ring)
                            : Polygons.within(
                                    (cuts
                                                    ? Polygons.minus(Polygons.union(met), inside)
                                                    : Polygons.union(Lists.plus(met, inside)))
                                            .getBoundary(),
                                    reach);
            walls.add(new Laid(room, line));
        }
        if (cuts) {
            insides.replaceAll(earlier -> earlier.minus(inside));
        }
        insides.add(new Laid(cuts ? room.withWall(Ref.none()) : room, inside));
    }

    List<WallRun> walls(Function<Ref<Wall>, Wall> kinds) {
        return walls.stream()
                .filter(laid -> laid.room().wall().isSet())
                .flatMap(laid -> Polygons.lines(laid.shape()).stream()
                        .map(line -> new WallRun(line, kinds.apply(laid.room().wall()))))
                .toList();
    }

    List<Floor> floors() {
        return insides.stream()
                .filter(laid -> laid.room().floor().isSet())
                .flatMap(laid -> Patch.of(laid.shape())
                        .map(patch -> new Floor(
                                patch,
                                laid.room().floor(),
                                laid.room().order(),
                                laid.room().wall().isSet() || laid.room().meeting() == Room.Meeting.CUTS_THEM,
                                Floor.grain(laid.room().curve().spots()),
                                Set.of()))
                        .stream())
                .toList();
    }

    List<Roofing> roofs() {
        return Arrays.stream(Room.Roof.values())
                .filter(roof -> roof != Room.Roof.NONE)
                .flatMap(roof -> Polygons.parts(Polygons.union(insides.stream()
                                .filter(laid -> laid.room().roof() == roof)
                                .map(Laid::shape)
                                .toList()))
                        .stream()
                        .flatMap(part -> Patch.of(part).stream())
                        .map(patch -> new Roofing(patch, roof)))
                .toList();
    }
}
