package delvekit.model.floorplan;

import delvekit.model.content.scenery.Wall;
import delvekit.model.grid.Spot;
import java.util.List;

/** An unbroken length of one wall. */
public record WallRun(List<Spot> line, Wall wall) {}
