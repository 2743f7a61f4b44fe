package delvekit.editor.spell;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.FormPane;
import delvekit.editor.form.Picker;
import delvekit.editor.form.RecordEditor;
import delvekit.model.check.Checker;
import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The effects editor: a preset's timeline, the fields of the emitter that is chosen in it, and the preview. */
public final class PresetView implements EntryView {
    private final Workspace workspace;
    private final String id;
    private final FieldEditor.Change change;
    private final SpellView preview;
    private final EmitterTimeline timeline;
    private final EmitterInspector inspector;
    private final RecordEditor whole;
    private final Node wholePane;
    private final Button duplicate = Controls.iconButton("mdi2c-content-duplicate", "Duplicate", this::duplicate);
    private final Button up =
            Controls.iconButton("mdi2c-chevron-up", "Move up, to be drawn under the others", () -> move(-1));
    private final Button down =
            Controls.iconButton("mdi2c-chevron-down", "Move down, to be drawn over the others", () -> move(1));
    private final Button remove = Controls.iconButton("mdi2t-trash-can-outline", "Remove", this::remove);
    private final LatestQuery checking = new LatestQuery();
    private final SplitPane split;
    private int chosen;

    public PresetView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        change = FormPane.editing(workspace, Kind.PRESET, id);
        preview = new SpellView(workspace, Kind.PRESET, id);
        timeline = new EmitterTimeline(this::choose, this::replace, preview::refresh, preview::scrub);
        inspector = new EmitterInspector(
                workspace,
                this::preset,
                preview::color,
                (value, mergeKey) ->
                        replace(chosen, (Emitter) value, mergeKey.isEmpty() ? mergeKey : chosen + mergeKey));
        RecordForm form = Schema.of(VisualEffect.class);
        whole = new RecordEditor(
                form,
                new FieldEditor.Place(workspace, "", change),
                Lists.without(form.fields(), field -> field.name().equals("emitters")));
        wholePane = Controls.scrolling(Controls.styled(new VBox(whole.node()), "form"));
        preview.setFilter(module -> module.update(Kind.PRESET, id, timeline::soloed));
        preview.setPlayhead(timeline::setPlayhead);
        preview.setOnRecolor(() -> show(preset()));
        Button add = Controls.button("Add an emitter", "mdi2p-plus", () -> {}, "small");
        add.setOnAction(event -> Picker.showBelow(
                add,
                Stream.of(EmitterStarter.values())
                        .map(starter -> CommandBuilder.option(
                                Words.label(starter),
                                starter.about(),
                                () -> insert(preset().emitters().size(), starter.emitter())))
                        .toList()));
        duplicate.setId("duplicate-emitter");
        Button settings = Controls.button("Name, flight and sounds", "mdi2t-tune", () -> choose(-1), "small", "flat");
        HBox tools = Controls.styled(
                Controls.row(add, duplicate, up, down, remove, Controls.growing(new Region()), settings),
                "entry-tools");
        VBox.setVgrow(tools, Priority.NEVER);
        SplitPane left = new SplitPane(
                new VBox(tools, Controls.growing(timeline.node())), new StackPane(inspector.node(), wholePane));
        left.setOrientation(Orientation.VERTICAL);
        left.setDividerPositions(0.42);
        split = new SplitPane(left, preview.node());
        split.setDividerPositions(0.56);
    }

    private VisualEffect preset() {
        return workspace.module().find(Kind.PRESET, id).orElseThrow();
    }

    private void choose(int index) {
        chosen = index;
        show(preset());
    }

    private void edit(Consumer<List<Emitter>> edit) {
        change.set(preset().withEmitters(Lists.changed(preset().emitters(), edit)), Document.ALONE);
    }

    private void replace(int index, Emitter emitter, String mergeKey) {
        change.set(preset().replacing(index, emitter), mergeKey);
    }

    private void insert(int index, Emitter emitter) {
        List<String> taken = preset().emitters().stream().map(Emitter::name).toList();
        String name = IntStream.iterate(1, count -> count + 1)
                .mapToObj(count -> count == 1 ? emitter.name() : emitter.name() + " " + count)
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
        chosen = index;
        timeline.forget();
        edit(all -> all.add(index, emitter.withName(name)));
    }

    private void duplicate() {
        insert(chosen + 1, preset().emitters().get(chosen));
    }

    /** Those that were born from it go to its own parent, or stand alone. */
    private void remove() {
        timeline.forget();
        edit(all -> {
            Emitter gone = all.remove(chosen);
            all.replaceAll(each -> !gone.name().isBlank() && each.parent().equals(gone.name())
                    ? each.withParent(gone.parent())
                    : each);
        });
    }

    /** The nearest emitter above or below the chosen one that has the same parent. */
    private OptionalInt neighbour(List<Emitter> all, int step) {
        return IntStream.iterate(chosen + step, i -> chosen >= 0 && i >= 0 && i < all.size(), i -> i + step)
                .filter(i -> all.get(i).parent().equals(all.get(chosen).parent()))
                .findFirst();
    }

    private void move(int step) {
        int from = chosen;
        neighbour(preset().emitters(), step).ifPresent(to -> {
            chosen = to;
            timeline.forget();
            edit(all -> Collections.swap(all, from, to));
        });
    }

    @Override
    public Node node() {
        return split;
    }

    @Override
    public void reveal(String field) {
        String[] steps = field.split("/", -1);
        if (!field.isEmpty()) {
            choose(field.matches("emitters/[0-9]{1,6}(/.*)?") ? Integer.parseInt(steps[1]) : -1);
            inspector.reveal(steps.length > 2 ? steps[2] : "");
        }
    }

    @Override
    public void refresh() {
        show(preset());
        preview.refresh();
    }

    private void show(VisualEffect preset) {
        chosen = Math.min(chosen, preset.emitters().size() - 1);
        timeline.show(workspace.module(), preset, chosen);
        whole.show(preset);
        wholePane.setVisible(chosen < 0);
        inspector.node().setVisible(chosen >= 0);
        duplicate.setDisable(chosen < 0);
        remove.setDisable(chosen < 0);
        up.setDisable(neighbour(preset.emitters(), -1).isEmpty());
        down.setDisable(neighbour(preset.emitters(), 1).isEmpty());
        if (chosen >= 0) {
            inspector.show(preset.emitters().get(chosen));
        }
        GameModule module = workspace.module();
        module.entry(Kind.PRESET, id)
                .ifPresent(entry -> checking.ask(() -> Checker.check(module, entry), problems -> {
                    timeline.mark(problems);
                    inspector.mark(chosen, problems);
                }));
    }
}
