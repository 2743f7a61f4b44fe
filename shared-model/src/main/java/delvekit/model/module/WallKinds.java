package delvekit.model.module;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.InWall;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Ref;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.schema.Schema;

/** A module's walls and openings. One that is missing still stands in the way. */
public record WallKinds(GameModule module) implements Floorplan.Kinds {
    @Override
    public Wall wall(Ref<Wall> ref) {
        return module.find(Kind.WALL, ref).orElseGet(() -> Schema.defaults(Wall.class));
    }

    @Override
    public Opening design(InWall thing) {
        return module.find(Kind.OPENING, thing.design())
                .orElse(thing instanceof Door || thing.design().isSet() ? Opening.DOOR : Opening.GAP);
    }

    /** Its own name, or else its kind's. */
    public String nameOf(Door door) {
        return door.name().isBlank() ? design(door).name() : door.name().strip();
    }
}
