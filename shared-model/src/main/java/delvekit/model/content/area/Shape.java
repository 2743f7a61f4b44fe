package delvekit.model.content.area;

import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Collectors;

/** An outline, where it starts, and how it moves, turns and grows over its time. */
@RecordBuilder
public record Shape(
        ShapeOutline outline,
        @Doc(label = "Starts", style = Doc.Style.FOLDED) Pose start,
        @Doc(label = "Changes by", style = Doc.Style.FOLDED) Pose change)
        implements ShapeBuilder.With {
    public record Pose(
            @Doc(unit = "feet") @Range(min = -200, max = 200, step = 5)
            int forward,

            @Doc(label = "To the right", unit = "feet") @Range(min = -200, max = 200, step = 5)
            int right,

            @Doc(label = "Turned", unit = "degrees") @Range(min = -720, max = 720, step = 15)
            int turn,

            @Doc(label = "Grown", unit = "percent") @Range(min = -100, max = 400, step = 10)
            int growth) {
        public static final Pose STILL = new Pose(0, 0, 0, 0);
    }

    public static Shape still(ShapeOutline outline) {
        return new Shape(outline, Pose.STILL, Pose.STILL);
    }

    public String describe() {
        return outline.describe()
                + (change.forward() != 0 || change.right() != 0 ? ", moving" : "")
                + (change.turn() != 0 ? ", sweeping " + Math.abs(change.turn()) + "°" : "")
                + (change.growth() == 0 ? "" : change.growth() > 0 ? ", growing" : ", shrinking");
    }

    public static String describe(List<Shape> shapes) {
        return shapes.isEmpty()
                ? "no area"
                : shapes.stream().map(Shape::describe).collect(Collectors.joining(" and "));
    }
}
