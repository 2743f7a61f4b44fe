package delvekit.model.rules;

import delvekit.model.content.Thing;
import delvekit.model.core.Layer;
import delvekit.model.text.LogLine;
import java.util.List;

/** Notes what the party has seen of a map. */
public final class FogOfWar {
    private FogOfWar() {}

    static void reveal(Play play) {
        World world = play.world();
        Layer.Draft<Integer> explored = world.traces().explored().draft();
        world.map().bounds().squares().forEach(square -> explored.set(square.x(), square.y(), 1));
        world.site().setTraces(world.traces().withExplored(explored.build()));
        world.site().authored().things().stream()
                .filter(thing -> world.isHidden(thing) || thing instanceof Thing.Exit)
                .forEach(thing -> world.site().markFound(thing.id()));
        new Restaging(play).restage();
        play.emit(new Event.Reshaped());
    }

    /** Remembers what the party sees, and says whether it has discovered a place. */
    static boolean explore(Play play) {
        World world = play.world();
        Vision vision = new Vision(world);
        Layer.Draft<Integer> explored = world.traces().explored().draft();
        vision.inRange()
                .filter(square -> !Vision.isKnown(world, square) && vision.sees(square))
                .forEach(square -> explored.set(square.x(), square.y(), 1));
        world.site().setTraces(world.traces().withExplored(explored.build()));
        List<Thing.Exit> places = world.ground().placement().all(Thing.Exit.class).stream()
                .filter(exit -> world.isOverland()
                        && !exit.name().isBlank()
                        && !world.site().isFound(exit.id())
                        && vision.sees(exit.at()))
                .toList();
        for (Thing.Exit place : places) {
            world.site().markFound(place.id());
            play.emit(new Event.Announced(LogLine.DISCOVERED.with(place.name())));
        }
        return !places.isEmpty();
    }
}
