package delvekit.editor.problems;

import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panel below the tabs: problems, and the usages last asked for. A click on either goes to the field. */
public final class ProblemsPanel {
    private static final int HEADLINE = 110;

    private record Row(
            String icon, String style, String text, String where, Address address, Optional<EntryReference> missing) {}

    private final Consumer<EntryReference> create;

    private final Workspace workspace;
    private final LatestQuery finding = new LatestQuery();
    private final ListView<Row> problems;
    private final ListView<Row> usages;
    private final Tab problemsTab;
    private final Tab usagesTab;
    private final TabPane tabs;

    private final Runnable onNews;

    /**
     * @param onNews told when it should be opened
     * @param create makes what a reference names
     */
    public ProblemsPanel(Workspace workspace, Runnable onNews, Consumer<EntryReference> create) {
        this.create = create;
        this.onNews = onNews;
        this.workspace = workspace;
        problems = list("problems", "No problems.");
        usages = list("usages", "Right-click an entry and choose Find Usages.");
        problemsTab = new Tab("Problems", problems);
        usagesTab = new Tab("Usages", usages);
        tabs = Controls.styled(new TabPane(problemsTab, usagesTab), "dense", "findings");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinHeight(28);
        Stream.of(problems, usages)
                .forEach(list -> list.getPlaceholder()
                        .visibleProperty()
                        .bind(list.heightProperty().greaterThan(20)));
        tabs.setOnMouseClicked(event -> onNews.run());
    }

    private ListView<Row> list(String id, String empty) {
        ListView<Row> list = Controls.styled(new ListView<>(), "edge-to-edge", "compact");
        list.setId(id);
        list.setPlaceholder(Controls.styled(new Label(empty), "text-muted"));
        list.setCellFactory(Controls.cells(row -> {
            Label where = Controls.styled(new Label(row.where()), "text-muted");
            Label text = new Label(row.text());
            where.setMinWidth(Region.USE_PREF_SIZE);
            text.setTooltip(Controls.tooltip(row.text()));
            HBox line = Controls.row(Controls.styled(new FontIcon(row.icon()), row.style()), where, text);
            row.missing().ifPresent(reference -> {
                Button make = Controls.button(
                        "Create it", "mdi2p-plus", () -> create.accept(reference), "flat", "add", "create-it");
                make.setMinWidth(Region.USE_PREF_SIZE);
                make.addEventHandler(MouseEvent.MOUSE_CLICKED, MouseEvent::consume);
                line.getChildren().add(make);
            });
            return line;
        }));
        Controls.onChoose(list, row -> workspace.open(row.address()));
        return list;
    }

    public Node node() {
        return tabs;
    }

    public void showProblems(List<Problem> found) {
        List<Row> rows = found.stream()
                .map(problem -> new Row(
                        problem.isError() ? "mdi2a-alert-circle" : "mdi2a-alert",
                        problem.isError() ? "danger" : "warning",
                        problem.message(),
                        problem.file() + ":" + problem.line(),
                        problem.address(),
                        missing(problem)))
                .toList();
        if (!rows.equals(problems.getItems())) {

            problems.getItems().setAll(rows);
            // The panel never opens by itself, since that would move whatever is under the pointer.
            String first = rows.isEmpty() ? "" : rows.get(0).text();
            problemsTab.setText(
                    rows.isEmpty()
                            ? "Problems"
                            : "Problems (" + rows.size() + "):  "
                                    + (first.length() > HEADLINE ? first.substring(0, HEADLINE) + "…" : first));
            problemsTab.setGraphic(
                    rows.isEmpty()
                            ? null
                            : Controls.styled(
                                    new FontIcon(rows.get(0).icon()),
                                    rows.get(0).style()));
        }
    }

    /** The reference that a problem is about, where a blank entry or node could be given its id. */
    private Optional<EntryReference> missing(Problem problem) {
        GameModule module = workspace.module();
        return module.entry(problem.address()).stream()
                .flatMap(entry -> entry.references().stream())
                .filter(use -> use.from().equals(problem.address())
                        && problem.message().contains("\"" + use.id() + "\"")
                        && use.resolve(module).isEmpty())
                .filter(use -> Kind.of(use.target())
                        .map(kind -> Picker.canBeginBlank(kind)
                                && kind.idOf(kind.file(use.id())).isPresent()
                                && module.ids(kind).stream().noneMatch(use.id()::equalsIgnoreCase))
                        .orElseGet(() -> Words.word(use.id()).equals(use.id())))
                .findFirst();
    }

    public void showUsages(Entry<?> entry) {
        GameModule module = workspace.module();
        finding.ask(
                () -> Lists.map(EntryReference.to(module, entry), EntryReference::from),
                places -> showUsages(entry.name(), places));
    }

    public void showUsages(String name, List<Address> places) {
        usages.getItems()
                .setAll(places.stream()
                        .map(place -> new Row(
                                "mdi2l-link-variant",
                                "accent",
                                describe(workspace.module(), place),
                                Words.capital(place.kind()),
                                place,
                                Optional.empty()))
                        .toList());
        usages.setPlaceholder(Controls.styled(new Label("Nothing uses " + name + "."), "text-muted"));
        usagesTab.setText("Usages of " + name + " (" + places.size() + ")");
        tabs.getSelectionModel().select(usagesTab);
        onNews.run();
    }

    /** Where a reference is, in an author's terms. */
    public static String describe(GameModule module, Address place) {
        Entry<?> user = module.entry(place).orElseThrow();
        String[] path = place.field().split("/", -1);
        Object value = user.value().orElseThrow();
        if (value instanceof GameMap map
                && path[0].equals("things")
                && path[1].matches("[0-9]+")
                && Integer.parseInt(path[1]) < map.things().size()) {
            return user.name() + ", placed at "
                    + map.things().get(Integer.parseInt(path[1])).at();
        }
        return user.name() + ", "
                + (value instanceof Script script
                        ? "line " + path[0] + ":  "
                                + script.text()
                                        .lines()
                                        .skip(Integer.parseInt(path[0]) - 1L)
                                        .findFirst()
                                        .orElse("")
                                        .replaceFirst("#line:\\S+", "")
                                        .strip()
                        : Schema.of(value.getClass())
                                .field(path[0])
                                .orElseThrow()
                                .label()
                                .toLowerCase(Locale.ROOT));
    }
}
