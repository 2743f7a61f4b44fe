package delvekit.editor.spell;

import delvekit.editor.form.Controls;
import delvekit.model.core.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;

/** A strip with handles on it. A press on the strip adds one, a drag moves one, and a right click removes one. Places are shares, from the bottom left. */
final class HandlePane extends Pane {
    interface Listener {
        /** @return the new handle's index */
        int add(Point2D at, String mergeKey);

        void move(int index, Point2D to, String mergeKey);

        void remove(int index);

        default void choose(int index) {}
    }

    private static final double RADIUS = 6;
    private static final double MARGIN = RADIUS + 2;

    private final List<javafx.scene.shape.Circle> handles = new ArrayList<>();
    private List<Point2D> places = List.of();
    private Runnable onLayout = () -> {};
    private int held = -1;
    private String drag = "";

    HandlePane(double height, Listener listener) {
        getStyleClass().add("handles");
        setMinSize(120, height);
        setPrefSize(300, height);
        setMaxWidth(380);
        Tooltip.install(
                this,
                Controls.tooltip("Click to add a handle, drag one to move it, and right-click one to remove it."));
        setOnMousePressed(event -> {
            held = handles.indexOf(event.getTarget());
            drag = Ids.mint();
            if (event.isSecondaryButtonDown()) {
                if (held >= 0 && places.size() > 1) {
                    listener.remove(held);
                }
                held = -1;
                return;
            }
            held = held >= 0 ? held : listener.add(share(event), drag);
            listener.choose(held);
        });
        setOnMouseDragged(event -> {
            if (held >= 0 && held < places.size()) {
                listener.move(held, share(event), drag);
            }
        });
    }

    private Point2D share(MouseEvent event) {
        return new Point2D(
                rounded((event.getX() - MARGIN) / (getWidth() - 2 * MARGIN)),
                rounded(1 - (event.getY() - MARGIN) / (getHeight() - 2 * MARGIN)));
    }

    private static double rounded(double share) {
        return Math.round(Math.max(0, Math.min(1, share)) * 100) / 100.0;
    }

    Point2D pixel(double x, double y) {
        return new Point2D(MARGIN + x * (getWidth() - 2 * MARGIN), MARGIN + (1 - y) * (getHeight() - 2 * MARGIN));
    }

    /** For what is drawn under the handles. */
    void setOnLayout(Runnable drawing) {
        onLayout = drawing;
    }

    void show(List<Point2D> at, IntFunction<Color> fill, int chosen) {
        places = at;
        while (handles.size() > at.size()) {
            getChildren().remove(handles.remove(handles.size() - 1));
        }
        while (handles.size() < at.size()) {
            handles.add(Controls.styled(new javafx.scene.shape.Circle(RADIUS), "handle"));
            handles.get(handles.size() - 1).setManaged(false);
            getChildren().add(handles.get(handles.size() - 1));
        }
        for (int i = 0; i < at.size(); i++) {
            handles.get(i).setFill(fill.apply(i));
            handles.get(i).pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), i == chosen);
        }
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        for (int i = 0; i < places.size(); i++) {
            Point2D at = pixel(places.get(i).getX(), places.get(i).getY());
            handles.get(i).setCenterX(at.getX());
            handles.get(i).setCenterY(at.getY());
        }
        onLayout.run();
    }
}
