package delvekit.editor.map.tool;

import delvekit.editor.map.generate.Enclosure;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.Room;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Patch;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** Links a floor to the one above or below it, which it makes if there is none. */
public final class StairsTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Stairs",
                KeyCode.DIGIT6,
                "mdi2s-stairs-up",
                "Click to lead up to the next floor; with Shift, down. If there is none yet it is made, with the shape of the room that you click in.",
                Offer.INSPECTOR,
                "");
    }

    private static Optional<Ref<GameMap>> floor(Gesture gesture, GameMap map) {
        return gesture.shift()
                ? Optional.of(map.below())
                        .filter(ref -> gesture.module().find(Kind.MAP, ref).isPresent())
                : gesture.module().all(Kind.MAP).entrySet().stream()
                        .filter(other -> other.getValue().below().id().equals(gesture.mapId()))
                        .map(Map.Entry::getKey)
                        .findFirst();
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        return map;
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        GameMap map = module.find(Kind.MAP, gesture.mapId()).orElseThrow();
        Square at = gesture.square();
        if (!map.bounds().contains(at)
                || map.all(MapExit.class).stream().anyMatch(exit -> exit.at().equals(at))) {
            return module;
        }
        boolean down = gesture.shift();
        String name = map.name() + (down ? ", below" : ", above");
        Ref<GameMap> ref = floor(gesture, map).orElseGet(() -> Ref.to(module.freeId(Kind.MAP, name)));
        GameMap other =
                module.find(Kind.MAP, ref).orElseGet(() -> storey(gesture, map).withName(name));
        if (!other.bounds().contains(at)) {
            throw new BadInput(other.name() + " does not reach as far as " + at + ". Make it larger first.");
        }
        MapExit here = MapObject.blank(MapExit.class, gesture.newId(), at)
                .withTo(ref)
                .withOtherEnd(Ids.derive(gesture.newId()))
                .withLook(down ? MapExit.Look.STAIRS_DOWN : MapExit.Look.STAIRS_UP);
        MapExit there = here.withId(here.otherEnd())
                .withOtherEnd(here.id())
                .withTo(Ref.to(gesture.mapId()))
                .withLook(down ? MapExit.Look.STAIRS_UP : MapExit.Look.STAIRS_DOWN);
        return module.with(Kind.MAP, ref.id(), (down ? other : other.withBelow(Ref.to(gesture.mapId()))).with(there))
                .with(Kind.MAP, gesture.mapId(), (down ? map.withBelow(ref) : map).with(here));
    }

    /** As large as the map, so that a square is the same place on both. */
    private static GameMap storey(Gesture gesture, GameMap map) {
        GameModule module = gesture.module();
        GameMap blank = GameMap.blank(
                        "",
                        map.width(),
                        map.height(),
                        gesture.shift()
                                ? DefaultEntries.rock(module)
                                : DefaultEntries.ground(module, Terrain.Texture.ROCK, Terrain.Footing.GAP, Rgb.BLACK))
                .withStart(gesture.square());
        Set<Square> room = Enclosure.around(new MapGround(module, map, door -> false), gesture.square(), map.bounds());
        List<Room> shapes = Lists.without(
                map.all(Room.class),
                each -> !each.wall().isSet()
                        || Patch.of(Polygons.inside(each.curve().spots()))
                                .filter(inside -> room.stream().map(Spot::of).anyMatch(inside::holds)
                                        && (inside.holds(Spot.of(gesture.square()))
                                                || room.size() < map.width() * map.height() / 2))
                                .isEmpty());
        if (shapes.stream().anyMatch(each -> MapGround.areaOf(module, each).contains(gesture.square()))) {
            return blank.plus(
                    shapes.stream().map(each -> each.withRoof(Room.Roof.NONE)).toList());
        }
        Area box = room.isEmpty() || room.size() > map.width() * map.height() / 2
                ? Area.spanning(
                        map.bounds().nearestTo(gesture.square().plus(-2, -2)),
                        map.bounds().nearestTo(gesture.square().plus(2, 2)))
                : Area.holding(room.stream().map(Spot::of).toList());
        Spot corner = new Spot(box.corner().x(), box.corner().y());
        return blank.with(Outlined.through(
                        MapObject.blank(Room.class, gesture.newId() + "r", box.corner()),
                        Curve.box(corner, corner.plus(new Spot(box.width(), box.height())))
                                .vertices())
                .withFloor(DefaultEntries.floor(module))
                .withWall(DefaultEntries.wall(module)));
    }

    @Override
    public Optional<Address> leadsTo(Gesture gesture, GameMap map) {
        return map.thing(gesture.newId())
                .map(exit -> Kind.MAP.address(((MapExit) exit).to().id()));
    }
}
