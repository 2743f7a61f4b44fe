package delvekit.editor.lab;

import delvekit.editor.form.Controls;
import delvekit.model.balance.CampaignCurve;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Tooltip;

/** The campaign's fights in order: how often each is won, and what it costs. */
final class CurveChart {
    private final CategoryAxis fights = new CategoryAxis();
    private final LineChart<String, Number> chart =
            Controls.styled(new LineChart<>(fights, new NumberAxis("Percent", 0, 100, 25)), "curve");

    CurveChart() {
        chart.setAnimated(false);
        chart.setMinHeight(240);
        fights.setAnimated(false);
    }

    Node node() {
        return chart;
    }

    /** @param before the same fights before an edit, or none */
    void show(List<CampaignCurve.Point> points, List<CampaignCurve.Point> before) {
        chart.getData().clear();
        fights.getCategories()
                .setAll(IntStream.rangeClosed(1, points.size())
                        .mapToObj(Integer::toString)
                        .toList());
        add("Fights won", points, CampaignCurve.Point::wins);
        add("Hit points lost", points, CampaignCurve.Point::cost);
        if (!before.isEmpty()) {
            add("Won before", before.subList(0, Math.min(before.size(), points.size())), CampaignCurve.Point::wins);
            add("Lost before", before.subList(0, Math.min(before.size(), points.size())), CampaignCurve.Point::cost);
            chart.getData().stream().skip(2).forEach(line -> line.getNode().toBack());
        }
        for (int i = 0; i < points.size(); i++) {
            for (XYChart.Series<String, Number> line : chart.getData().subList(0, 2)) {
                Node dot = line.getData().get(i).getNode();
                Tooltip.install(dot, Controls.tooltip(points.get(i).name()));
                if (CampaignCurve.isSpike(points, i)) {
                    dot.getStyleClass().add("spike");
                }
            }
        }
    }

    private void add(String name, List<CampaignCurve.Point> points, ToDoubleFunction<CampaignCurve.Point> share) {
        XYChart.Series<String, Number> line = new XYChart.Series<>();
        line.setName(name);
        IntStream.range(0, points.size())
                .forEach(i -> line.getData()
                        .add(new XYChart.Data<>(Integer.toString(i + 1), 100 * share.applyAsDouble(points.get(i)))));
        chart.getData().add(line);
    }
}
