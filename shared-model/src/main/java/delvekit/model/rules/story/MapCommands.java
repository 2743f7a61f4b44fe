package delvekit.model.rules.story;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Mechanisms;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.model.state.MapChanges;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** The script commands that work the map's doors, levers, lights and props. */
record MapCommands(Resolution resolution) {
    void give(Builtin.Use use) {
        World world = resolution.world();
        Parameter sort = use.builtin().parameters().get(0);
        List<MapObject> things = Lists.without(
                new ScriptTargets(world).things(use.get(sort)),
                thing -> !use.builtin().takes(sort, thing.getClass()));
        if (things.isEmpty()) {
            throw new BadInput("There is no " + (sort == Parameter.SCENERY ? "prop" : Words.plain(sort)) + " \""
                    + use.get(sort) + "\" on this map. Give one that script name.");
        }
        things.forEach(thing -> work(use, thing));
        new Restaging(resolution).restage();
        if (sort == Parameter.LIGHT || sort == Parameter.SCENERY) {
            resolution.emit(new Event.Reshaped());
        }
    }

    private void work(Builtin.Use use, MapObject thing) {
        World world = resolution.world();
        Builtin command = use.builtin();
        switch (command) {
            case SET_LEVER ->
                new Mechanisms(resolution)
                        .set((Lever) thing, use.get(Parameter.POSITION).equals("down"));
            case SET_LIGHT ->
                alter(new MapChanges.Alteration(
                        thing.id(),
                        Ref.none(),
                        Math.min(MapLight.FURTHEST, use.amount(0)),
                        Optional.of(use.get(Parameter.COLOUR).replace("#", ""))
                                .filter(color -> !color.isEmpty())
                                .map(color -> Rgb.parse("#" + color))));
            case SET_PROP ->
                alter(new MapChanges.Alteration(
                        thing.id(), StateCommands.entry(world, use, Parameter.PROP, Kind.PROP), 0, Optional.empty()));
            case UNLOCK -> world.site().unlock(thing.id());
            default -> {
                if (thing instanceof Door door && world.isOpened(door) != (command == Builtin.OPEN_DOOR)) {
                    new Mechanisms(resolution).swing(door);
                }
                if (command == Builtin.LOCK) {
                    world.site().lock(thing.id());
                }
            }
        }
    }

    private void alter(MapChanges.Alteration alteration) {
        resolution.world().site().change(changes -> changes.plus(alteration));
    }
}
