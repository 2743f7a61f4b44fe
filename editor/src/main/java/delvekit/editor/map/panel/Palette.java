package delvekit.editor.map.panel;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.ChoiceEditor;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.editor.form.ShelfFilter;
import delvekit.editor.form.ThumbnailGrid;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.module.Shelving;
import delvekit.model.sheet.CreatureFacts;
import delvekit.runtime.hud.KeyWords;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The entries of one kind, as pictures to choose from. */
final class Palette {
    private static final int SWATCH = 44;

    private final Workspace workspace;
    private final Kind<?> kind;
    private final Function<GameModule, String> usual;
    private final TextField search = Controls.search("Search");
    private final ThumbnailGrid tiles;
    private final Label none = Controls.text("", "text-muted", "text-small");
    private final VBox box;
    private final ShelfFilter shelf;
    private final CreatureFilter creatures = new CreatureFilter(this::relist);
    private List<?> shown = List.of();
    private String choice = "";
    /** Those that were added to the choice with Ctrl. */
    private List<String> others = List.of();

    private boolean adding;
    private boolean optional;
    private Optional<Prop.Category> category = Optional.empty();
    private Optional<GameModule> listed = Optional.empty();
    private String sought = "";
    private Runnable onChoice = () -> {};

    /** @param usual the choice until the author makes one; the first entry stands in for one that does not exist */
    Palette(Workspace workspace, Kind<?> kind, Function<GameModule, String> usual) {
        this.workspace = workspace;
        this.kind = kind;
        this.usual = usual;
        tiles = new ThumbnailGrid(workspace, SWATCH, this::take);
        shelf = new ShelfFilter(workspace, wanted -> relist());
        HBox narrowing = Controls.row(shelf.node());
        box = Controls.styled(
                new VBox(
                        6,
                        Picker.withMaker(search, workspace, kind, this::choose),
                        narrowing,
                        none,
                        Controls.growing(tiles.node())),
                "palette");
        if (kind.equals(Kind.PROP)) {
            narrowing.getChildren().add(0, categories());
        } else if (kind.equals(Kind.CREATURE)) {
            box.getChildren().add(2, creatures.node());
        }
        none.setText("There is no such " + kind.noun() + ".");
        search.textProperty().addListener(change -> fill());
        // Enter takes the first match, and gives the keys back to the tools.
        search.setOnAction(event -> tiles.entries().stream().findFirst().ifPresent(first -> {
            take(first);
            tiles.node().requestFocus();
        }));
    }

    private Node categories() {
        ChoiceEditor<Optional<Prop.Category>> editor = new ChoiceEditor<>(
                Stream.concat(
                                Stream.of(Optional.<Prop.Category>empty()),
                                Arrays.stream(Prop.Category.values())
                                        .sorted(Comparator.comparing(each -> each == Prop.Category.OTHER))
                                        .map(Optional::of))
                        .toList(),
                each -> each.map(Words::label).orElse("Every category"),
                each -> {
                    category = each;
                    relist();
                    tiles.node().requestFocus();
                });
        editor.show(category);
        editor.node().setId("prop-category");
        Region list = Controls.growing((Region) editor.node());
        list.setPrefWidth(60);
        list.setMaxWidth(Double.MAX_VALUE);
        return list;
    }

    /** Lets a click with Ctrl add to the choice, or take from it. */
    void allowSeveral() {
        tiles.node().addEventFilter(MouseEvent.MOUSE_PRESSED, event -> adding = event.isShortcutDown());
        box.getChildren()
                .add(Controls.text(
                        KeyWords.of("Ctrl-click several to draw from them all."), "text-muted", "text-small"));
    }

    List<String> choices() {
        return Lists.without(
                Lists.both(List.of(choice()), others),
                id -> workspace.module().entry(kind, id).isEmpty());
    }

    /** A search looks in every category, and at where a prop belongs as well as at its name. */
    private boolean offers(Entry<?> entry) {
        Prop prop = kind.equals(Kind.PROP) ? (Prop) entry.value().orElse(null) : null;
        Shelving filed = Shelving.of(workspace.module(), entry);
        if (!shelf.wanted().admits(filed) || !creatures.admits(entry.id())) {
            return false;
        }
        return search.getText().isBlank()
                ? prop == null
                        || category.filter(wanted -> wanted != prop.category()).isEmpty()
                : Controls.matches(
                        entry.name() + " " + filed.words()
                                + creatures
                                        .factsOf(entry.id())
                                        .map(facts -> " " + facts.type() + " " + facts.keywords())
                                        .orElse("")
                                + (prop == null
                                        ? ""
                                        : " " + Words.label(prop.category()) + " "
                                                + prop.haunts().stream()
                                                        .map(Words::label)
                                                        .toList()),
                        search.getText());
    }

    private void take(Entry<?> entry) {
        if (adding && !entry.id().equals(choice())) {
            others = others.contains(entry.id())
                    ? Lists.without(others, entry.id()::equals)
                    : Lists.plus(others, entry.id());
            tiles.mark(choices());
        } else if (!adding) {
            choose(optional && entry.id().equals(choice) ? "" : entry.id());
        }
        adding = false;
        onChoice.run();
    }

    Node node() {
        return box;
    }

    void setOnChoice(Runnable handler) {
        onChoice = handler;
    }

    /** Empty when the module has none of the kind. */
    String choice() {
        GameModule module = workspace.module();
        return Stream.<Supplier<String>>of(
                        () -> choice,
                        () -> usual.apply(module),
                        () -> first(module.own()),
                        () -> first(module.inherited()))
                .map(Supplier::get)
                .filter(id -> module.entry(kind, id).isPresent())
                .findFirst()
                .orElse("");
    }

    private String first(Shelf shelf) {
        return shelf.of(kind).isEmpty() ? "" : shelf.of(kind).firstKey();
    }

    void choose(String id) {
        others = List.of();
        choice = id;
        tiles.mark(id);
    }

    void setShown(boolean visible) {
        Controls.setShown(box, visible);
        if (visible) {
            fill();
        }
    }

    private void relist() {
        listed = Optional.empty();
        tiles.badge(creatures.ratings());
        fill();
    }

    /** The creatures on show. */
    List<CreatureFacts> theme() {
        return tiles.entries().stream()
                .flatMap(entry -> creatures.factsOf(entry.id()).stream())
                .toList();
    }

    /** What was clicked, if it is still on show. Unlike {@link #choice}, nothing stands in for it. */
    String clicked() {
        return tiles.entries().stream().anyMatch(entry -> entry.id().equals(choice)) ? choice : "";
    }

    /** Nothing is marked until it is clicked, and a second click lets it go. */
    void allowNone() {
        optional = true;
    }

    private void fill() {
        GameModule module = workspace.module();
        if (kind.equals(Kind.CREATURE)) {
            creatures.read(module);
        }
        if (sought.equals(search.getText())
                && listed.filter(before -> module.shares(before, List.of(kind, Kind.MODULE)))
                        .isPresent()) {
            return;
        }
        listed = Optional.of(module);
        sought = search.getText();
        List<? extends Entry<?>> entries = module.entries(kind).stream()
                .filter(this::offers)
                .sorted(Comparator.<Entry<?>, Boolean>comparing(
                                entry -> !Controls.matches(entry.name(), search.getText()))
                        .thenComparing(entry -> Shelving.of(module, entry).rank()))
                .toList();
        Controls.setShown(none, entries.isEmpty());
        // Painting changes the map at every sample, which is no reason to build a palette of maps again.
        List<?> key = kind.equals(Kind.MAP)
                ? entries.stream().map(entry -> entry.id() + entry.name()).toList()
                : entries;
        if (!key.equals(shown)) {
            shown = key;
            tiles.show(entries);
            tiles.mark(optional ? List.of(choice) : choices());
        }
    }
}
