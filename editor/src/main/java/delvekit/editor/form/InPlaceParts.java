package delvekit.editor.form;

import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.model.check.Checker;
import delvekit.model.core.Address;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The conditions, zones and actions that an entry uses, each as a form that unfolds under its own. */
final class InPlaceParts {
    static final List<Kind<?>> KINDS = List.of(Kind.CONDITION, Kind.ZONE, Kind.ACTION);

    private final Workspace workspace;
    private final Address owner;
    private final Consumer<Node> scrollTo;
    private final VBox box = new VBox(6);
    private final Map<Address, Section> sections = new LinkedHashMap<>();

    InPlaceParts(Workspace workspace, Address owner, Consumer<Node> scrollTo) {
        this.workspace = workspace;
        this.owner = owner;
        this.scrollTo = scrollTo;
    }

    /** Those of the form that a field is in. */
    static Optional<InPlaceParts> around(Node field) {
        return Stream.iterate(field, Objects::nonNull, Node::getParent)
                .map(Node::getUserData)
                .filter(InPlaceParts.class::isInstance)
                .map(InPlaceParts.class::cast)
                .findFirst();
    }

    Node node() {
        return box;
    }

    void unfold(Address part) {
        refresh();
        Optional.ofNullable(sections.get(part)).ifPresent(section -> {
            section.fold.setExpanded(true);
            scrollTo.accept(section.fold);
        });
    }

    /** What an unfolded part uses is listed in its turn. */
    void refresh() {
        GameModule module = workspace.module();
        List<Address> used = new ArrayList<>(List.of(owner));
        for (int i = 0; i < used.size(); i++) {
            Section section = sections.get(used.get(i));
            if (i == 0 || (section != null && section.fold.isExpanded())) {
                module.entry(used.get(i)).stream()
                        .flatMap(entry -> entry.references().stream())
                        .filter(reference -> Kind.of(reference.target())
                                .filter(KINDS::contains)
                                .isPresent())
                        .flatMap(reference -> reference.resolve(module).stream())
                        .filter(part -> !used.contains(part)
                                && module.entry(part)
                                        .filter(entry -> !entry.isBroken())
                                        .isPresent())
                        .forEachOrdered(used::add);
            }
        }
        used.remove(owner);
        sections.keySet().retainAll(used);
        used.forEach(part -> sections.computeIfAbsent(part, Section::new).refresh(module));
        // A form that is taken out and put back would lose the caret.
        List<Node> folds =
                sections.values().stream().<Node>map(section -> section.fold).toList();
        box.getChildren().retainAll(folds);
        box.getChildren().addAll(Lists.minus(folds, box.getChildren()));
    }

    private final class Section {
        private final Address part;
        private final String prefix;
        private final TitledPane fold = Controls.styled(new TitledPane(), "dense");
        private final Label shared = Controls.text("", "warning", "text-small");
        private final FieldMarks marks = new FieldMarks();
        private final LatestQuery checking = new LatestQuery();
        private @Nullable RecordEditor editor;

        Section(Address part) {
            this.part = part;
            prefix = part.kind() + "/" + Ids.slug(part.id());
            fold.setId("part-" + Ids.slug(part.id()));
            fold.setAnimated(false);
            fold.setExpanded(false);
            fold.setMnemonicParsing(false);
            fold.setMinWidth(0);
            fold.expandedProperty().addListener(change -> InPlaceParts.this.refresh());
        }

        void refresh(GameModule module) {
            Entry<?> entry = module.entry(part).orElseThrow();
            fold.setText("Its " + entry.kind().noun() + ": " + entry.name());

            if (!fold.isExpanded()) {
                return;
            }
            if (editor == null) {
                editor = new RecordEditor(
                        Schema.of(entry.kind().type()),
                        new FieldEditor.Place(
                                workspace, prefix, FormPane.editing(workspace, entry.kind(), entry.id())));
                Controls.setShown(shared, false);
                fold.setContent(new VBox(6, shared, editor.node()));
            }
            Node form = editor.node();
            editor.show(entry.value().orElseThrow());
            checking.ask(() -> Map.entry(Checker.check(module, entry), othersUsing(module, entry)), found -> {
                marks.show(form, prefix, found.getKey());
                shared.setText("A change here also reaches "
                        + (found.getValue() == 1 ? "another entry" : found.getValue() + " other entries")
                        + ". For one of its own, choose A new " + entry.kind().noun() + ".");
                Controls.setShown(shared, found.getValue() > 0);
            });
        }

        private long othersUsing(GameModule module, Entry<?> entry) {
            return Math.max(
                    0,
                    EntryReference.to(module, entry).stream()
                                    .map(use -> use.from().entry())
                                    .filter(user ->
                                            !user.equals(part) && !user.kind().equals(Kind.EXAMPLE.name()))
                                    .distinct()
                                    .count()
                            - 1);
        }
    }
}
