package delvekit.model.content.map;

import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.FormatOneMigration;
import delvekit.model.schema.Migrated;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A placed prop. Its picture lies anyhow, and the rules give it the squares whose middles that covers. */
@Tag("scenery")
@Migrated(FormatOneMigration.PROP)
@RecordBuilder
public record PlacedProp(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Required Ref<Prop> prop,

        @Doc(unit = "degrees") @Range(min = 0, max = 360, step = 15)
        double angle,

        @Doc(unit = "times") @Default("1") @Range(min = PlacedProp.SMALLEST, max = PlacedProp.LARGEST, step = 0.1)
        double scale,

        boolean mirrored,
        @Default("#ffffff") Rgb tint,

        @Doc("A higher one lies over a lower. Among equals, the smaller lies on top.")
        int order,

        @Doc(style = Doc.Style.HIDDEN) @Range(min = -1, max = 1)
        double x,

        @Doc(style = Doc.Style.HIDDEN) @Range(min = -1, max = 1)
        double y,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, PlacedPropBuilder.With {
    public static final double SMALLEST = 0.2;
    public static final double LARGEST = 4;

    public static PlacedProp of(String id, Square at, Ref<Prop> prop, double angle) {
        return new PlacedProp(
                id, at, prop, angle, 1, false, Rgb.WHITE, 0, 0, 0, ObjectScripts.NONE, StoryCondition.ALWAYS);
    }

    /** From its square's corner to its centre, when it is square to the grid. */
    private Spot half(Prop shape) {
        return Math.round(angle / 90) % 2 == 0
                ? new Spot(shape.width() / 2.0, shape.height() / 2.0)
                : new Spot(shape.height() / 2.0, shape.width() / 2.0);
    }

    public Spot centre(Prop shape) {
        return half(shape).plus(new Spot(at.x() + x, at.y() + y));
    }

    /** @param degrees any number of them */
    public PlacedProp laid(Prop shape, Spot centre, double degrees) {
        PlacedProp turned = withAngle(Math.floorMod(Math.round(degrees * 10), 3600) / 10.0);
        Spot corner = centre.minus(turned.half(shape));
        Square square = corner.plus(new Spot(0.5, 0.5)).square();
        Vertex rest = Vertex.corner(corner.minus(new Spot(square.x(), square.y())));
        return turned.withAt(square).withX(rest.x()).withY(rest.y());
    }

    /** Of its picture, clockwise from the top left. */
    public List<Spot> corners(Prop shape) {
        Spot centre = centre(shape);
        Spot reach = new Spot(shape.width() * scale / 2, shape.height() * scale / 2);
        return Curve.box(centre.minus(reach), centre.plus(reach)).vertices().stream()
                .map(corner -> corner.spot().turnedAbout(centre, Math.toRadians(angle)))
                .toList();
    }

    public boolean covers(Prop shape, Spot spot) {
        Spot centre = centre(shape);
        Spot within = spot.turnedAbout(centre, -Math.toRadians(angle)).minus(centre);
        return Math.abs(within.x()) <= shape.width() * scale / 2 && Math.abs(within.y()) <= shape.height() * scale / 2;
    }

    private boolean isSquareToTheGrid() {
        return x == 0 && y == 0 && scale == 1 && angle % 90 == 0;
    }

    /** Never none. A middle that is exactly on the picture's rim counts on one side alone. */
    public List<Square> squares(Prop shape) {
        if (isSquareToTheGrid()) {
            return area(shape).squares();
        }
        List<Square> covered = Lists.without(
                Area.holding(corners(shape)).squares(),
                square -> !covers(shape, Spot.of(square).plus(new Spot(1e-4, 2e-4))));
        return covered.isEmpty() ? List.of(centre(shape).square()) : covered;
    }

    public Area area(Prop shape) {
        return isSquareToTheGrid()
                ? new Area(
                        at, (int) (2 * half(shape).x()), (int) (2 * half(shape).y()))
                : Area.holding(squares(shape).stream().map(Spot::of).toList());
    }
}
