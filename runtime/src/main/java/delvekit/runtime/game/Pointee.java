package delvekit.runtime.game;

import delvekit.model.content.Thing;
import delvekit.model.core.Address;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.rules.Inquest;
import delvekit.model.rules.Vision;
import delvekit.model.rules.World;
import delvekit.runtime.effects.Spot;
import java.util.Optional;
import java.util.function.Function;

/** What the pointer is on, and where the editor keeps it. */
record Pointee(Address address, String name) {

    static Optional<Pointee> of(GameModule module, Address entry) {
        return module.entry(entry).map(found -> new Pointee(entry, found.name()));
    }

    static Optional<Pointee> at(World world, Spot spot) {
        Square square = Square.containing(spot.x(), spot.y());

        Inquest inquest = new Inquest(world);
        Function<Thing, Pointee> placed = thing -> new Pointee(inquest.address(thing.id()), inquest.name(thing));
        return Pointing.door(world, spot.x(), spot.y())
                .map(placed)
                .or(() -> world.actorAt(square)
                        .or(() -> world.actors().stream()
                                .filter(dead -> dead.area().contains(square))
                                .findFirst())
                        .filter(new Vision(world)::shows)
                        .flatMap(actor -> of(
                                world.module(),
                                Kind.CREATURE.address(actor.placed().creature().id()))))
                .or(() -> world.ground().placement().near(Area.of(square, 1)).stream()
                        .filter(thing -> Pointing.isHandled(world, thing)
                                && MapGround.areaOf(world.module(), thing).contains(square)
                                && Vision.isKnown(world, square))
                        .findFirst()
                        .map(placed))
                .or(() -> world.zones().stream()
                        .filter(zone -> zone.squares().contains(square))
                        .findFirst()
                        .flatMap(zone -> of(
                                world.module(),
                                Kind.ZONE.address(zone.state().zone().id()))));
    }
}
