package delvekit.editor.dialogue;

import delvekit.editor.form.Controls;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Polygon;

/** The arrows of the graph. */
final class GraphArrows {
    private GraphArrows() {}

    private static Point2D at(Node card, double across, double down) {
        return new Point2D(
                card.getLayoutX() + across * ScriptGraph.WIDTH, card.getLayoutY() + down * ScriptGraph.HEIGHT);
    }

    /** One that does not lead down the page goes round by the right. */
    static Node between(Node from, Node to, boolean detour) {
        boolean down = to.getLayoutY() >= from.getLayoutY() + ScriptGraph.HEIGHT;
        Node wire = down
                ? arrow(at(from, 0.5, 1), at(to, 0.5, 0), new Point2D(0, 34), new Point2D(0, -34))
                : arrow(at(from, 1, 0.75), at(to, 1, 0.25), new Point2D(44, 8), new Point2D(44, 0));
        return detour ? Controls.styled(wire, "detour") : wire;
    }

    static Node loose(Node from, Point2D pointer) {
        return arrow(at(from, 0.5, 1), pointer, new Point2D(0, 34), new Point2D(0, -34));
    }

    private static Node arrow(Point2D start, Point2D end, Point2D leaving, Point2D arriving) {
        Point2D back = arriving.normalize().multiply(9);
        CubicCurve curve = new CubicCurve(
                start.getX(),
                start.getY(),
                start.getX() + leaving.getX(),
                start.getY() + leaving.getY(),
                end.getX() + arriving.getX(),
                end.getY() + arriving.getY(),
                end.getX() + back.getX(),
                end.getY() + back.getY());
        Polygon head = new Polygon(
                end.getX(),
                end.getY(),
                end.getX() + back.getX() + back.getY() / 2,
                end.getY() + back.getY() - back.getX() / 2,
                end.getX() + back.getX() - back.getY() / 2,
                end.getY() + back.getY() + back.getX() / 2);
        return new Group(Controls.styled(curve, "wire"), Controls.styled(head, "wire-head"));
    }
}
