package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.Named;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import delvekit.model.schema.Schema;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A searchable list of entries to tick. One that is unavailable says why, and can be overruled. */
final class EntryChecklist<T extends Named> {
    /** What a list offers, and what ticking does. */
    interface Offer<T> {
        boolean has(Ref<T> ref);

        void set(Ref<T> ref, T entry, boolean wanted);

        default boolean lists(T entry) {
            return true;
        }

        default Optional<String> whyNot(T entry) {
            return Optional.empty();
        }

        /** A few words before its description. */
        default String tag(T entry) {
            return "";
        }
    }

    private record Row<V>(Ref<V> ref, V entry, boolean chosen, String why) {
        int rank() {
            return chosen ? 0 : why.isEmpty() ? 1 : 2;
        }
    }

    private static final int LONGEST_SUMMARY = 100;
    private final EditedCreature edited;
    private final Kind<T> kind;
    private final Offer<T> offer;
    private final TextField search;
    private final ListView<Row<T>> list = Controls.styled(new ListView<>(), "catalogue");
    private final VBox box;

    EntryChecklist(EditedCreature edited, Kind<T> kind, String what, String whenEmpty, Offer<T> offer) {
        this.edited = edited;
        this.kind = kind;
        this.offer = offer;
        search = Controls.search("Search " + what);
        search.setId("search-" + Ids.slug(what));
        list.setPlaceholder(Controls.text(whenEmpty, "text-muted", "side"));
        list.setCellFactory(Controls.cells(this::cell));
        list.setFocusTraversable(false);
        list.setPrefSize(200, 120);
        search.textProperty().addListener(change -> refresh());
        box = Controls.growing(new VBox(
                6,
                Picker.withMaker(
                        search,
                        edited.workspace(),
                        kind,
                        id -> edited.module().find(kind, id).ifPresent(made -> offer.set(Ref.to(id), made, true))),
                Controls.growing(list)));
        box.setMinSize(0, 0);
    }

    /** An offer of the entries in one of the creature's lists. */
    static <T> Offer<T> ofList(
            EditedCreature edited,
            Function<Creature, List<Ref<T>>> list,
            BiFunction<Creature, List<Ref<T>>, Creature> wither,
            Predicate<T> lists,
            Function<T, Optional<String>> whyNot,
            Function<T, String> tag) {
        Supplier<List<Ref<T>>> chosen = () -> list.apply(edited.creature());
        return new Offer<>() {
            @Override
            public boolean has(Ref<T> ref) {
                return chosen.get().contains(ref);
            }

            @Override
            public void set(Ref<T> ref, T entry, boolean wanted) {
                edited.set(wither, wanted ? Lists.plus(chosen.get(), ref) : Lists.without(chosen.get(), ref::equals));
            }

            @Override
            public boolean lists(T entry) {
                return lists.test(entry);
            }

            @Override
            public Optional<String> whyNot(T entry) {
                return whyNot.apply(entry);
            }

            @Override
            public String tag(T entry) {
                return tag.apply(entry);
            }
        };
    }

    Node node() {
        return box;
    }

    /** Rows keep their places while they are ticked, and are sorted afresh only when the list itself changes. */
    void refresh() {
        List<Row<T>> rows = edited.module().all(kind).entrySet().stream()
                .filter(each -> offer.lists(each.getValue())
                        && Controls.matches(
                                each.getValue().name() + " " + offer.tag(each.getValue()), search.getText()))
                .map(each -> new Row<>(
                        each.getKey(),
                        each.getValue(),
                        offer.has(each.getKey()),
                        offer.has(each.getKey())
                                ? ""
                                : offer.whyNot(each.getValue()).orElse("")))
                .toList();
        Map<Ref<T>, Integer> shown = new HashMap<>();
        list.getItems().forEach(row -> shown.put(row.ref(), shown.size()));
        boolean same = shown.size() == rows.size() && rows.stream().allMatch(row -> shown.containsKey(row.ref()));
        List<Row<T>> sorted = rows.stream()
                .sorted(
                        same
                                ? Comparator.comparingInt(row -> shown.getOrDefault(row.ref(), 0))
                                : Comparator.<Row<T>>comparingInt(Row::rank)
                                        .thenComparing(row -> offer.tag(row.entry()))
                                        .thenComparing(row -> row.entry().name()))
                .toList();
        if (!sorted.equals(list.getItems())) {
            list.getItems().setAll(sorted);
        }
    }

    /** What it does, where that can be said in a line with no formula; otherwise its description. */
    private static String summary(String description, List<String> mechanics) {
        String plain = mechanics.stream()
                .map(line -> line.replaceFirst("^• ", "").replaceFirst("\\.$", ""))
                .collect(Collectors.joining("; "));
        return plain.isEmpty() || plain.length() > LONGEST_SUMMARY || plain.matches(".*(min|max)\\(.*")
                ? description
                : plain;
    }

    private Node cell(Row<T> row) {
        GameModule module = edited.module();
        T entry = row.entry();
        boolean barred = !row.why().isEmpty();
        String description = Schema.of(kind.type())
                .field("description")
                .map(field -> field.of(entry).toString())
                .orElse("");
        List<String> mechanics = RulesText.of(entry, module);
        CheckBox tick = new CheckBox();
        tick.setSelected(row.chosen());
        tick.setDisable(barred);
        tick.setMouseTransparent(true);
        tick.setOnAction(event -> offer.set(row.ref(), entry, !row.chosen()));
        Label name = Controls.styled(new Label(entry.name()), barred ? "text-muted" : "text-bold");
        name.setMinWidth(Region.USE_PREF_SIZE);
        Label detail = Controls.styled(
                new Label(
                        barred
                                ? row.why()
                                : summary(description, Lists.minus(mechanics, RulesText.prerequisites(entry, module)))),
                barred ? "warning" : "text-muted",
                "text-small");
        VBox words = Controls.growing(new VBox(
                Controls.row(name, Controls.styled(new Label(offer.tag(entry)), "text-muted", "text-small")), detail));
        words.setMinWidth(0);
        words.setAlignment(Pos.CENTER_LEFT);
        words.setPrefWidth(0);
        HBox line = Controls.row(tick, Thumbnails.of(module, kind, row.ref().id(), 28), words);
        line.setId("choice-" + row.ref());
        line.prefWidthProperty().bind(list.widthProperty().subtract(34));
        Tooltip.install(
                line,
                Controls.tooltip(Stream.concat(
                                Stream.of(entry.name(), description, row.why()),
                                mechanics.stream().limit(14))
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining("\n"))));
        if (barred) {
            line.getChildren()
                    .add(Controls.button(
                            "Overrule", "", () -> offer.set(row.ref(), entry, true), "flat", "add", "small"));
            line.getChildren().forEach(child -> child.setFocusTraversable(false));
        } else {
            line.setOnMouseClicked(event -> offer.set(row.ref(), entry, !row.chosen()));
        }
        return line;
    }
}
