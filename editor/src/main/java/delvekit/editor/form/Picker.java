package delvekit.editor.form;

import delvekit.editor.document.Workspace;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelving;
import delvekit.model.module.SpellItems;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.javafx.FontIcon;

/** A pop-up list that narrows as you type. It picks references, and it is Go To Anything. */
public final class Picker {
    public record Option(
            String label,
            String detail,
            Supplier<Node> icon,
            Runnable choose,
            Optional<Consumer<String>> make,
            Optional<Shelving> filed) {
        public Option(String label, String detail, Supplier<Node> icon, Runnable choose) {
            this(label, detail, icon, choose, Optional.empty(), Optional.empty());
        }

        private Node row() {
            HBox row = Controls.row(
                    icon.get(),
                    Controls.whole(new Label(label)),
                    Controls.styled(new Label(detail), "text-muted", "text-small"));
            filed.filter(Shelving::favourite)
                    .ifPresent(unused -> row.getChildren().add(2, Controls.star()));
            return row;
        }

        private boolean matches(String typed) {
            return Controls.matches(label + " " + detail, typed);
        }

        /** One that makes an entry stays on offer whatever is typed, and suggests that as the name. */
        void take(String typed) {
            make.filter(unused -> !matches(typed)).ifPresentOrElse(maker -> maker.accept(typed), choose);
        }
    }

    /** These are recorded, cut out or imported, and have no blank to start from. */
    private static final List<Kind<?>> NOT_BY_NAME =
            List.of(Kind.MODULE, Kind.REPLAY, Kind.EXAMPLE, Kind.STAMP, Kind.TILESET);

    private Picker() {}

    public static boolean canBeginBlank(Kind<?> kind) {
        return !kind.isAsset() && !NOT_BY_NAME.contains(kind);
    }

    /** An option for each entry of a kind. */
    public static List<Option> entries(GameModule module, Kind<?> kind, Consumer<String> choose) {
        return entries(module, kind, 22, choose);
    }

    private static List<Option> entries(GameModule module, Kind<?> kind, int picture, Consumer<String> choose) {
        Stream<Entry<?>> derived = !kind.equals(Kind.ITEM)
                ? Stream.empty()
                : SpellItems.ids(module).stream().flatMap(id -> module.entry(kind, id).stream());
        return Stream.<Entry<?>>concat(module.entries(kind).stream(), derived)
                .map(entry -> entry(module, entry, picture, () -> choose.accept(entry.id())))
                .toList();
    }

    /** @param picture its side, in pixels */
    public static Option entry(GameModule module, Entry<?> entry, int picture, Runnable choose) {
        Shelving filed = Shelving.of(module, entry);
        return new Option(
                entry.name(),
                entry.kind().noun()
                        + (entry.name().equals(entry.id()) ? "" : " · " + entry.id())
                        + (filed.tags().isEmpty() ? "" : " " + filed.words()),
                () -> Thumbnails.of(module, entry.kind(), entry.id(), picture),
                choose,
                Optional.empty(),
                Optional.of(filed));
    }

    /** The way to make what a reference to the type lacks, where there is one. */
    public static List<Option> fresh(Workspace workspace, Class<?> type, Consumer<String> choose) {
        Kind<?> kind = Kind.of(type).orElse(Kind.SCRIPT);
        if (kind.isAsset()) {
            return List.of(new Option(
                    "From a file…",
                    "",
                    () -> new FontIcon("mdi2t-tray-arrow-down"),
                    kind.equals(Kind.PICTURE) ? () -> workspace.importPicture(choose) : workspace::importFiles));
        }
        Consumer<String> make = name -> workspace
                .create(kind, name)
                .ifPresent(id -> choose.accept(
                        Kind.of(type).isPresent()
                                ? id
                                : workspace
                                        .module()
                                        .find(Kind.SCRIPT, id)
                                        .orElseThrow()
                                        .nodes()
                                        .get(0)
                                        .title()));
        return NOT_BY_NAME.contains(kind)
                ? List.of()
                : List.of(new Option(
                        "A new " + kind.noun() + "…",
                        "",
                        () -> new FontIcon("mdi2p-plus"),
                        () -> make.accept(""),
                        Optional.of(make),
                        Optional.empty()));
    }

    /** A list's search field, and a button that makes an entry of that name, takes it and opens it. */
    public static Node withMaker(TextField search, Workspace workspace, Kind<?> kind, Consumer<String> take) {
        HBox row = Controls.row(Controls.growing(search));
        fresh(workspace, kind.type(), id -> {
                    take.accept(id);
                    workspace.open(kind.address(id));
                })
                .forEach(option -> row.getChildren()
                        .add(Controls.iconButton(
                                "mdi2p-plus",
                                option.label(),
                                () -> option.take(search.getText().strip()))));
        VBox.setVgrow(row, Priority.NEVER);
        row.setSpacing(2);
        return row;
    }

    /** An option for each node of every script. */
    public static List<Option> nodes(GameModule module, Consumer<String> choose) {
        return module.program().titles().stream()
                .map(title -> new Option(
                        title,
                        "node in " + module.program().start(title).orElseThrow().script(),
                        () -> Controls.icon(Kind.SCRIPT),
                        () -> choose.accept(title)))
                .toList();
    }

    /** An option for each thing that a reference to the type could name, after the way to make another. */
    public static List<Option> choices(Workspace workspace, Class<?> type, Consumer<String> choose) {
        GameModule module = workspace.module();
        return Lists.both(
                fresh(workspace, type, choose),
                Kind.of(type)
                        .map(kind -> entries(module, kind, kind.equals(Kind.PRESET) ? 64 : 22, choose))
                        .orElseGet(() -> nodes(module, choose)));
    }

    public static void showBelow(Node anchor, List<Option> options) {
        showBelow(anchor, "", options);
    }

    public static void showBelow(Node anchor, String question, List<Option> options) {
        showBelow(anchor, question, options, typed -> List.of());
    }

    /** @param own further options, made of what has been typed */
    public static void showBelow(
            Node anchor, String question, List<Option> options, Function<String, List<Option>> own) {
        showBelow(anchor, question, FXCollections.observableArrayList(options), own);
    }

    /** For options of which some arrive while it is open. */
    public static void showBelow(
            Node anchor, String question, ObservableList<Option> options, Function<String, List<Option>> own) {
        TextField query = Controls.search("Type to search");
        Label title = Controls.styled(new Label(question), "text-bold");
        Controls.setShown(title, !question.isEmpty());
        ListView<Option> list = new ListView<>();
        list.setPlaceholder(
                new Label(options.isEmpty() ? "There are none yet. File > New Entry makes one." : "Nothing matches."));
        list.setCellFactory(Controls.cells(Option::row));
        HBox top = Controls.row(Controls.growing(query));
        VBox.setVgrow(top, Priority.NEVER);
        VBox box = Controls.styled(new VBox(6, title, top, list), "picker");
        ObjectProperty<ShelfFilter.Wanted> wanted = new SimpleObjectProperty<>(ShelfFilter.Wanted.ALL);
        ShelfFilter shelf = new ShelfFilter(
                () -> options.stream()
                        .flatMap(option -> option.filed().stream())
                        .flatMap(filed -> filed.tags().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                wanted::set);
        if (options.stream().anyMatch(option -> option.filed().isPresent())) {
            top.getChildren().add(shelf.node());
        }
        box.setPrefSize(
                Math.max(
                        question.isEmpty() ? 380 : 500,
                        Math.min(520, anchor.getLayoutBounds().getWidth())),
                340);
        PopOver popup = PopOvers.of(box, PopOver.ArrowLocation.TOP_CENTER);
        Consumer<Option> choose = option -> {
            popup.hide();
            option.take(query.getText().strip());
        };
        Runnable filter = () -> {
            String typed = query.getText().strip();
            list.getItems()
                    .setAll(options.stream()
                            .filter(option -> option.make().isPresent()
                                    || (option.matches(typed)
                                            && option.filed()
                                                    .map(wanted.get()::admits)
                                                    .orElse(wanted.get().equals(ShelfFilter.Wanted.ALL))))
                            .sorted(Comparator.<Option>comparingInt(option -> !option.matches(typed)
                                            ? 3
                                            : option.label().equalsIgnoreCase(typed)
                                                    ? 0
                                                    : option.label().regionMatches(true, 0, typed, 0, typed.length())
                                                            ? 1
                                                            : 2)
                                    .thenComparingInt(option ->
                                            option.filed().map(Shelving::rank).orElse(typed.isEmpty() ? 0 : 2)))
                            .toList());
            list.getItems().addAll(0, own.apply(typed));
            list.getSelectionModel().selectFirst();
        };
        filter.run();
        Stream.<Observable>of(query.textProperty(), options).forEach(each -> each.addListener(change -> filter.run()));
        wanted.addListener((observed, before, after) -> filter.run());
        Controls.onChoose(list, choose);
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            switch (event.getCode()) {
                case DOWN, TAB -> list.getSelectionModel().selectNext();
                case UP -> list.getSelectionModel().selectPrevious();
                case ENTER ->
                    Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                            .ifPresent(choose);
                case ESCAPE -> popup.hide();
                default -> {
                    return;
                }
            }
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 4));
            event.consume();
        });
        popup.show(anchor, -2);
        query.requestFocus();
    }
}
