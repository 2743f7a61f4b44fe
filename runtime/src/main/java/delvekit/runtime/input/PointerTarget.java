package delvekit.runtime.input;

import delvekit.model.content.map.MapObject;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.playtest.TriggerDiagnostics;
import delvekit.model.query.Identification;
import delvekit.model.query.Vision;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.function.Function;

/** What the pointer is on, and where the editor keeps it. */
public record PointerTarget(Address address, String name) {

    /** An item that the party has not identified goes by its disguise here too. */
    public static Optional<PointerTarget> of(World world, Address entry) {
        return world.module()
                .entry(entry)
                .map(found -> new PointerTarget(
                        entry,
                        found.kind().equals(Kind.ITEM)
                                ? Identification.name(world, Ref.to(found.id())).toString()
                                : found.name()));
    }

    public static Optional<PointerTarget> at(World world, Spot spot) {
        Square square = Square.containing(spot.x(), spot.y());

        TriggerDiagnostics triggerDiagnostics = new TriggerDiagnostics(world);
        Function<MapObject, PointerTarget> placed =
                thing -> new PointerTarget(triggerDiagnostics.address(thing.id()), triggerDiagnostics.name(thing));
        return Pointing.door(world, spot.x(), spot.y())
                .map(placed)
                .or(() -> world.actorAt(square)
                        .or(() -> world.actors().stream()
                                .filter(dead -> dead.area().contains(square))
                                .findFirst())
                        .filter(new Vision(world)::shows)
                        .flatMap(actor -> of(
                                world,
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
                        .flatMap(zone ->
                                of(world, Kind.ZONE.address(zone.state().zone().id()))));
    }
}
