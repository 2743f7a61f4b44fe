package delvekit.editor.spell;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Threads;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.BuildRules;
import delvekit.runtime.preview.PreviewRun;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.PreviewSubject;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** How a spell's damage to one target is spread, and how it grows with level, beside another spell's. The rules cast it many times, off the JavaFX thread. */
final class DamageChart {
    private static final ExecutorService THREAD = Threads.background("damage");
    private static final int CASTS = 300;
    private static final int CASTS_A_LEVEL = 40;
    private static final int BARS = 16;

    private record Curve(
            String name, List<XYChart.Data<Number, Number>> spread, List<XYChart.Data<Number, Number>> growth) {}

    private final AreaChart<Number, Number> spread = new AreaChart<>(axis("Damage"), axis("% of casts"));
    private final LineChart<Number, Number> growth =
            new LineChart<>(new NumberAxis("Caster level", 0, BuildRules.HIGHEST_LEVEL, 5), axis("Mean"));
    private final Label key = Controls.text("", "text-muted", "text-small");
    private final VBox box;
    private final Button compare =
            Controls.button("Compare with…", "mdi2c-compare-horizontal", () -> {}, "flat", "add");
    private Ref<Spell> rival = Ref.none();
    private volatile List<Object> wanted = List.of();

    DamageChart(Workspace workspace, Runnable onChange) {
        spread.setCreateSymbols(false);
        growth.setCreateSymbols(false);
        for (XYChart<Number, Number> chart : List.of(spread, growth)) {
            chart.setAnimated(false);
            chart.setLegendVisible(false);
            chart.setMinSize(0, 0);
            chart.setPrefSize(100, 100);
            Controls.growing(chart);
        }
        compare.setOnAction(event -> Picker.showBelow(compare, Picker.entries(workspace.module(), Kind.SPELL, id -> {
            rival = Ref.to(id);
            onChange.run();
        })));
        box = Controls.styled(
                new VBox(Controls.row(compare, key), Controls.growing(new HBox(spread, growth))), "damage-chart");
    }

    private static NumberAxis axis(String label) {
        NumberAxis axis = new NumberAxis();
        axis.setLabel(label);
        axis.setMinorTickVisible(false);
        return axis;
    }

    Node node() {
        return box;
    }

    void show(GameModule module, PreviewSubject subject, PreviewSettings set) {
        List<Object> question = List.of(module, set, rival);
        if (question.equals(wanted)) {
            return;
        }
        wanted = question;
        List<PreviewSubject> subjects = Lists.both(
                List.of(subject),
                module.find(Kind.SPELL, rival).map(spell -> PreviewSubject.of(rival, spell)).stream()
                        .toList());
        BackgroundWork.with(
                CompletableFuture.supplyAsync(
                        () -> subjects.stream()
                                .flatMap(each ->
                                        question.equals(wanted) ? curve(module, each, set).stream() : Stream.empty())
                                .toList(),
                        THREAD),
                curves -> {
                    if (question.equals(wanted)) {
                        draw(curves);
                    }
                });
    }

    private void draw(List<Curve> curves) {
        spread.getData()
                .setAll(curves.stream()
                        .map(curve -> new XYChart.Series<>(FXCollections.observableArrayList(curve.spread())))
                        .toList());
        growth.getData()
                .setAll(curves.stream()
                        .map(curve -> new XYChart.Series<>(FXCollections.observableArrayList(curve.growth())))
                        .toList());
        key.setText(IntStream.range(0, curves.size())
                .mapToObj(i -> (i == 0 ? "Orange: " : "Blue: ") + curves.get(i).name())
                .collect(Collectors.joining("   ")));
    }

    private static Optional<Curve> curve(GameModule module, PreviewSubject subject, PreviewSettings set) {
        PreviewSettings placed = set.withMoved(List.of());
        try {
            int[] casts = PreviewRun.damage(module, subject, placed, CASTS);
            int width = Arrays.stream(casts).max().orElse(0) / BARS + 1;
            return Optional.of(new Curve(
                    subject.what().name() + ", mean "
                            + Math.round(Arrays.stream(casts).average().orElse(0)),
                    IntStream.rangeClosed(0, BARS)
                            .mapToObj(bar -> new XYChart.Data<Number, Number>(
                                    bar * width + (width - 1) / 2.0,
                                    100.0
                                            * Arrays.stream(casts)
                                                    .filter(damage -> damage / width == bar)
                                                    .count()
                                            / CASTS))
                            .toList(),
                    IntStream.rangeClosed(
                                    subject.what() instanceof Spell spell ? Spell.lowestCasterLevel(spell.level()) : 1,
                                    BuildRules.HIGHEST_LEVEL)
                            .mapToObj(level -> new XYChart.Data<Number, Number>(
                                    level,
                                    Arrays.stream(PreviewRun.damage(
                                                    module, subject, placed.withLevel(level), CASTS_A_LEVEL))
                                            .average()
                                            .orElse(0)))
                            .toList()));
        } catch (BadInput uncastable) {
            return Optional.empty();
        }
    }
}
