package delvekit.editor.lab;

import delvekit.editor.form.Controls;
import java.util.List;
import java.util.OptionalDouble;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** A chart of labelled bars, one to a row, each beside the figure of the run before. */
final class Bars {
    /** @param before empty where there is nothing to compare with */
    record Bar(String label, double value, String text, boolean party, OptionalDouble before) {}

    private Bars() {}

    static Node of(String title, List<Bar> bars) {
        double most = bars.stream()
                .mapToDouble(bar -> Math.max(bar.value(), bar.before().orElse(0)))
                .max()
                .orElse(1);
        return of(title, bars, most);
    }

    static Node of(String title, List<Bar> bars, double most) {
        GridPane grid = new GridPane();
        grid.setHgap(8);
        grid.setVgap(3);
        grid.getColumnConstraints()
                .addAll(
                        new ColumnConstraints(210),
                        new ColumnConstraints(40, 40, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        for (Bar bar : bars) {
            Pane track = new Pane();
            track.getChildren().add(part(track, bar.value() / most, 3, 11, bar.party() ? "bar-party" : "bar-enemy"));
            bar.before().ifPresent(before -> track.getChildren().add(part(track, before / most, 15, 3, "bar-before")));
            Label label = new Label(bar.label());
            label.setTooltip(Controls.tooltip(bar.label()));
            grid.addRow(
                    grid.getRowCount(),
                    label,
                    track,
                    Controls.whole(Controls.styled(new Label(bar.text()), "text-muted")));
        }
        return new VBox(
                6,
                Controls.styled(new Label(title), "text-bold"),
                bars.isEmpty() ? Controls.text("None.", "text-muted") : grid);
    }

    private static Node part(Pane track, double share, double top, double height, String style) {
        Rectangle bar = Controls.styled(new Rectangle(0, top, 0, height), style);
        bar.setManaged(false);
        bar.widthProperty().bind(track.widthProperty().multiply(Double.isFinite(share) ? share : 0));
        return bar;
    }
}
