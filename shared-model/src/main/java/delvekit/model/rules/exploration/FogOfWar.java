package delvekit.model.rules.exploration;

import delvekit.model.content.map.MapExit;
import delvekit.model.core.Layer;
import delvekit.model.query.Vision;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.text.LogLine;
import delvekit.model.world.World;
import java.util.List;

/** Notes what the party has seen of a map. */
public final class FogOfWar {
    private FogOfWar() {}

    public static void reveal(Resolution resolution) {
        World world = resolution.world();
        Layer.Draft<Integer> explored = world.traces().explored().draft();
        world.map().bounds().squares().forEach(square -> explored.set(square.x(), square.y(), 1));
        world.site().setTraces(world.traces().withExplored(explored.build()));
        world.site().authored().things().stream()
                .filter(thing -> world.isHidden(thing) || thing instanceof MapExit)
                .forEach(thing -> world.site().markFound(thing.id()));
        new Restaging(resolution).restage();
        resolution.emit(new Event.Reshaped());
    }

    /** Remembers what the party sees, and says whether it has discovered a place. */
    public static boolean explore(Resolution resolution) {
        World world = resolution.world();
        if (world.map().atmosphere().charted() && !world.isOverland()) {
            return false;
        }
        Vision vision = new Vision(world);
        Layer.Draft<Integer> explored = world.traces().explored().draft();
        vision.inRange()
                .filter(square -> !Vision.isKnown(world, square) && vision.sees(square))
                .forEach(square -> explored.set(square.x(), square.y(), 1));
        world.site().setTraces(world.traces().withExplored(explored.build()));
        List<MapExit> places = world.ground().placement().all(MapExit.class).stream()
                .filter(exit -> world.isOverland()
                        && !exit.name().isBlank()
                        && !world.site().isFound(exit.id())
                        && vision.sees(exit.at()))
                .toList();
        for (MapExit place : places) {
            world.site().markFound(place.id());
            resolution.emit(new Event.Announced(LogLine.DISCOVERED.with(place.name())));
        }
        return !places.isEmpty();
    }
}
