package delvekit.editor.form;

import static java.util.Objects.requireNonNullElse;

import delvekit.editor.document.Workspace;
import delvekit.model.content.creature.BossPhase;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.module.CreatureNames;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BaseItems;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The generated form of one record, in a pane that scrolls. */
public final class FormPane {
    private final RecordEditor editor;
    private final VBox content;
    private final ScrollPane pane;
    private final FieldMarks marks = new FieldMarks();
    private Optional<InPlaceParts> parts = Optional.empty();

    public FormPane(Workspace workspace, Class<?> type, FieldEditor.Change change) {
        this(type, new FieldEditor.Place(workspace, "", change));
    }

    /** The form of a tool's settings, which are no part of the module. */
    public static FormPane ofSettings(Workspace workspace, Class<?> type, Consumer<Object> change) {
        return new FormPane(
                type, new FieldEditor.Place(workspace, "", (value, mergeKey) -> change.accept(value), false));
    }

    private FormPane(Class<?> type, FieldEditor.Place place) {
        editor = new RecordEditor(Schema.of(type), place);
        content = Controls.styled(new VBox(editor.node()), "form");
        pane = Controls.scrolling(content);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    }

    /** The form of a whole entry. */
    public static <T> FormPane ofEntry(Workspace workspace, Kind<T> kind, String id) {
        return ofEntry(workspace, kind, id, place -> Optional.empty());
    }

    /** @param special gives the editor of any field that should not have the usual one */
    public static FormPane ofEntry(
            Workspace workspace, Kind<?> kind, String id, Function<FieldEditor.Place, Optional<FieldEditor>> special) {
        FormPane form = new FormPane(
                kind.type(), new FieldEditor.Place(workspace, "", editing(workspace, kind, id)).with(special));
        if (!kind.equals(Kind.MAP)) {
            InPlaceParts parts = new InPlaceParts(workspace, kind.address(id), node -> form.scrollTo(node, 8));
            form.parts = Optional.of(parts);
            form.content.setSpacing(12);
            form.content.setUserData(parts);
            form.content.getChildren().add(parts.node());
        }
        return form;
    }

    /** Makes each new value of an entry an edit of the module. */
    public static FieldEditor.Change editing(Workspace workspace, Kind<?> kind, String id) {
        return (value, mergeKey) -> {
            if (value instanceof Quest quest && !mergeKey.isEmpty()) {
                EntryRenaming.requireUsable(
                        workspace.module().find(Kind.QUEST, id).orElse(quest), quest);
            }
            workspace.edit(
                    "Edit " + workspace.module().of(kind.type(), Ref.to(id)),
                    mergeKey.isEmpty() ? mergeKey : kind.file(id) + mergeKey,
                    module -> put(module, kind, id, value));
        };
    }

    /** Puts in an edited entry, with scripts following whatever they call it by. */
    static <T> GameModule put(GameModule module, Kind<T> kind, String id, Object value) {
        return value instanceof Quest quest
                ? EntryRenaming.withQuest(module, id, quest)
                : value instanceof Item item
                        ? BaseItems.with(module, id, item)
                        : value instanceof Creature creature
                                ? CreatureNames.with(
                                        module,
                                        id,
                                        BossPhase.followed(
                                                module.find(Kind.CREATURE, id).orElse(creature), creature))
                                : module.with(kind, id, kind.type().cast(value));
    }

    public Node node() {
        return pane;
    }

    /** The fields alone, for a pane that scrolls already. */
    public Node fields() {
        pane.setContent(null);
        return content;
    }

    public void show(Object value) {
        editor.show(value);
        parts.ifPresent(InPlaceParts::refresh);
    }

    void mark(List<Problem> problems) {
        marks.show(content, "", problems);
    }

    private void scrollTo(Node node, double margin) {
        pane.applyCss();
        pane.layout();
        double top = content.sceneToLocal(node.localToScene(0, 0)).getY();
        pane.setVvalue((top - margin)
                / Math.max(1, content.getHeight() - pane.getViewportBounds().getHeight()));
    }
    /** Scrolls to a field, or to the nearest one around it that the form shows, and gives it the focus. */
    public void reveal(String path) {
        if (path.isEmpty()) {
            return;
        }
        Node field = content.lookup("#" + FieldEditor.idOf(path));
        if (field == null) {
            reveal(path.substring(0, Math.max(0, path.lastIndexOf('/'))));
            return;
        }
        // What is folded away has no place to scroll to.
        for (Node above = field; above != null; above = above.getParent()) {
            if (above instanceof TitledPane fold) {
                fold.setExpanded(true);
            }
        }
        scrollTo(field, 80);
        requireNonNullElse(
                        field.lookup(".spinner"),
                        Stream.of(".text-input", ".button")
                                .map(field::lookup)
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(field))
                .requestFocus();
        field.getStyleClass().add("revealed");
        PauseTransition glow = new PauseTransition(Duration.seconds(1.5));
        glow.setOnFinished(event -> field.getStyleClass().remove("revealed"));
        glow.play();
    }
}
