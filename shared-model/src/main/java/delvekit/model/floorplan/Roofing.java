package delvekit.model.floorplan;

import delvekit.model.content.map.Room;

/** One roof, over a room or over several that touch. */
public record Roofing(Patch patch, Room.Roof roof) {}
