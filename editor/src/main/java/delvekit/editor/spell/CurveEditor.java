package delvekit.editor.spell;

import delvekit.editor.form.Controls;
import delvekit.editor.form.FieldEditor;
import delvekit.model.content.visual.CurvePoint;
import delvekit.model.core.Lists;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polyline;

/** A curve over a particle's life, shaped by its handles. */
final class CurveEditor implements FieldEditor, HandlePane.Listener {
    private final Place place;
    private final Supplier<List<CurvePoint>> points;
    private final double most;
    private final HandlePane pane = new HandlePane(76, this);

    /** @param points the handles, which are the usual ones while the field is empty */
    CurveEditor(Place place, Supplier<List<CurvePoint>> points, double most) {
        this.place = place;
        this.points = points;
        this.most = most;
        Polyline line = Controls.styled(new Polyline(), "curve");
        line.setManaged(false);
        pane.getChildren().add(line);
        pane.setOnLayout(() -> line.getPoints()
                .setAll(DoubleStream.concat(
                                DoubleStream.of(0, 1), points.get().stream().mapToDouble(CurvePoint::at))
                        .sorted()
                        .mapToObj(at -> pane.pixel(at, Math.min(1, CurvePoint.along(points.get(), at) / most)))
                        .flatMap(pixel -> Stream.of(pixel.getX(), pixel.getY()))
                        .toList()));
    }

    private CurvePoint point(Point2D at) {
        return new CurvePoint(at.getX(), at.getY() * most);
    }

    @Override
    public int add(Point2D at, String mergeKey) {
        int index = (int)
                points.get().stream().filter(each -> each.at() <= at.getX()).count();
        place.change().set(Lists.<CurvePoint>changed(points.get(), all -> all.add(index, point(at))), mergeKey);
        return index;
    }

    @Override
    public void move(int index, Point2D to, String mergeKey) {
        place.change().set(Lists.<CurvePoint>changed(points.get(), all -> all.set(index, point(to))), mergeKey);
    }

    @Override
    public void remove(int index) {
        place.choose(Lists.<CurvePoint>changed(points.get(), all -> all.remove(index)));
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void show(Object value) {
        pane.show(
                points.get().stream()
                        .map(point -> new Point2D(point.at(), Math.min(1, point.value() / most)))
                        .toList(),
                unused -> Color.WHITE,
                -1);
    }
}
