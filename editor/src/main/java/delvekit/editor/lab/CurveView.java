package delvekit.editor.lab;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.balance.CampaignCurve;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.explore.StoryExplorer;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

/** The campaign's curve. Once it has been drawn, it follows the edits that reach its fights. */
public final class CurveView implements EntryView {
    public static final Address ADDRESS = Address.of("curve", "");
    /** The field of its address that draws it. */
    public static final String RUN = "run";

    private record Progress(List<CampaignCurve.Point> points, int all) {}

    private final Workspace workspace;
    private final LabWork work = new LabWork();
    private final Label headline =
            Controls.text("It fights every fight on the way to the ending, with the party as it would be by then.");
    private final Label edits = Controls.text("", "accent");
    private final Button note =
            Controls.button("Note these levels in the encounters", "", this::noteLevels, "flat", "add");
    private final CurveChart chart = new CurveChart();
    private final ListView<Integer> rows = Controls.styled(new ListView<>(), "edge-to-edge", "compact");
    private final VBox box;
    private Optional<CampaignCurve> curve = Optional.empty();
    private Optional<Replay> way = Optional.empty();
    private Optional<GameModule> tried = Optional.empty();
    private List<CampaignCurve.Point> points = List.of();
    private List<CampaignCurve.Point> before = List.of();
    private List<Address> edited = List.of();

    public CurveView(Workspace workspace) {
        this.workspace = workspace;
        Button draw = Controls.button("Draw it afresh", "mdi2c-chart-line", this::afresh, "accent");
        draw.disableProperty().bind(work.busy());
        note.disableProperty().bind(Bindings.or(work.busy(), Bindings.isEmpty(rows.getItems())));
        note.setTooltip(
                Controls.tooltip("Each encounter's own lab will then fight at the level that the party has there."));
        headline.setId("curve-headline");
        edits.setId("curve-edits");
        rows.setId("curve-fights");
        rows.setCellFactory(Controls.cells(this::row));
        Controls.onChoose(
                rows,
                index -> workspace.open(
                        points.get(index).encounter().isSet()
                                ? Kind.ENCOUNTER.address(
                                        points.get(index).encounter().id())
                                : Kind.MAP.address(points.get(index).map().id())));
        Controls.setShown(edits, false);
        box = new VBox(
                Controls.styled(new VBox(6, Controls.row(draw, note, work.node()), headline, edits), "table-tools"),
                chart.node(),
                Controls.growing(rows));
    }

    private void noteLevels() {
        curve.ifPresent(drawn -> workspace.edit("Note the party's levels", Document.ALONE, drawn::withLevelsNoted));
    }

    private void afresh() {
        curve = Optional.empty();
        way = Optional.empty();
        draw();
    }

    private void draw() {
        GameModule module = workspace.module();
        Optional<CampaignCurve> earlier = curve;
        Optional<Replay> known = way;
        AtomicReference<Progress> soFar = new AtomicReference<>(new Progress(List.of(), 0));
        StoryExplorer explorer = new StoryExplorer(module, StoryExplorer.USUAL_LIMIT);
        tried = Optional.of(module);
        before = earlier.map(CampaignCurve::points).orElse(List.of());
        edited = earlier.map(old -> old.editedIn(module)).orElse(List.of());
        showEdits(module);
        headline.setText("Taking the way to the ending…");
        work.onCancel(explorer::cancel);
        work.start(
                lab -> {
                    Replay taken = Stream.<Supplier<Optional<Replay>>>of(
                                    () -> known, () -> CampaignCurve.keptWay(module))
                            .flatMap(each -> each.get().stream())
                            .filter(each -> each.run(module).fault().isEmpty())
                            .findFirst()
                            .or(explorer::findWay)
                            .orElseThrow(() -> new BadInput(
                                    lab.isCancelled()
                                            ? "It was stopped."
                                            : "No way to an ending was found. Can It Be Finished? (F6) says why."));
                    CampaignCurve drawn = CampaignCurve.of(
                            lab, module, taken, earlier, (fought, all) -> soFar.set(new Progress(fought, all)));
                    return () -> {
                        way = Optional.of(taken);
                        curve = Optional.of(drawn)
                                .filter(unused -> !lab.isCancelled())
                                .or(() -> earlier);
                        show(drawn.points());
                        headline.setText(lab.isCancelled() ? "It was stopped." : summary());
                        refresh();
                    };
                },
                lab -> {
                    Progress now = Objects.requireNonNull(soFar.get());
                    if (now.all() > 0) {
                        headline.setText("Fight " + (now.points().size() + 1) + " of " + now.all() + "…");
                        show(Lists.both(
                                now.points(),
                                before.subList(
                                        Math.min(before.size(), now.points().size()), before.size())));
                    }
                    return now.all() == 0 ? -1 : now.points().size() / (double) now.all();
                },
                headline::setText);
    }

    private void showEdits(GameModule module) {
        List<String> reached = before.stream()
                .filter(point -> point.isReachedBy(edited))
                .map(CampaignCurve.Point::name)
                .toList();
        edits.setText("Your edits to "
                + Words.listed(edited.stream()
                        .limit(4)
                        .map(address -> module.entry(address).map(Entry::name).orElse(address.id()))
                        .toList())
                + (edited.size() > 4 ? ", among others," : "") + " reach " + Words.count(reached.size(), "fight")
                + (reached.isEmpty() || reached.size() > 5 ? "." : ": " + Words.listed(reached) + "."));
        Controls.setShown(edits, !edited.isEmpty());
    }

    private String summary() {
        List<String> spikes = IntStream.range(0, points.size())
                .filter(i -> CampaignCurve.isSpike(points, i))
                .mapToObj(i -> points.get(i).name())
                .toList();
        return points.isEmpty()
                ? "The way to the ending has no fights."
                : Words.count(points.size(), "fight") + ", each fought " + CampaignCurve.RUNS + " times. "
                        + (spikes.isEmpty()
                                ? "None is a spike."
                                : "Much harder than the fights around: " + Words.listed(spikes) + ".");
    }

    private void show(List<CampaignCurve.Point> next) {
        if (!next.equals(points) || rows.getItems().isEmpty() || !work.busy().get()) {
            rows.getItems().clear();
            points = next;
            chart.show(points, before.equals(points) ? List.of() : before);
            rows.getItems().setAll(IntStream.range(0, points.size()).boxed().toList());
        }
    }

    private Node row(int index) {
        CampaignCurve.Point point = points.get(index);
        Optional<CampaignCurve.Point> old = before.stream()
                .skip(index)
                .findFirst()
                .filter(each -> each.encounter().equals(point.encounter()));
        Function<ToDoubleFunction<CampaignCurve.Point>, String> figure =
                share -> Math.round(100 * share.applyAsDouble(point)) + "%"
                        + old.map(each -> Math.round(100 * share.applyAsDouble(each)))
                                .filter(was -> was != Math.round(100 * share.applyAsDouble(point)))
                                .map(was -> " (was " + was + "%)")
                                .orElse("");
        boolean spike = CampaignCurve.isSpike(points, index);
        return Controls.row(
                cell((index + 1) + ".  " + point.name(), 230, spike ? "danger" : "own"),
                cell("level " + point.level() + (point.rested() ? ", rested" : ""), 110, "text-muted"),
                cell("wins " + figure.apply(CampaignCurve.Point::wins), 150, "own"),
                cell("costs " + figure.apply(CampaignCurve.Point::cost), 160, "own"),
                cell(String.format(Locale.ROOT, "fells %.1f", point.fallen()), 70, "own"),
                cell(spike ? "spike" : "", 50, "danger"),
                cell(point.isReachedBy(edited) ? "reached by your edits" : "", 150, "accent"));
    }

    private static Label cell(String text, double width, String style) {
        Label label = Controls.styled(new Label(text), style);
        label.setPrefWidth(width);
        return label;
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void reveal(String field) {
        if (field.equals(RUN) && curve.isEmpty() && !work.busy().get()) {
            draw();
        }
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        if (!work.busy().get()
                && !tried.equals(Optional.of(module))
                && curve.filter(drawn -> !drawn.editedIn(module).isEmpty()).isPresent()) {
            draw();
        }
    }
}
