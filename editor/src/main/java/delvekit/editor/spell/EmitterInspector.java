package delvekit.editor.spell;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.FieldMarks;
import delvekit.editor.form.Picker;
import delvekit.editor.form.RecordEditor;
import delvekit.model.content.visual.CurvePoint;
import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Ids;
import delvekit.model.core.Problem;
import delvekit.model.core.Rgb;
import delvekit.model.module.Kind;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.runtime.draw.Rasters;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The fields of one emitter, a few to a tab. */
final class EmitterInspector {
    private static final String PATH = "emitters/0";

    private static final List<Map.Entry<String, String>> TABS = List.of(
            Map.entry("What", "name stage style image speck frames rows playback forks floor"),
            Map.entry("Birth", "count each from to even gather scatter parent onDeath"),
            Map.entry("Time", "delay spread life curve"),
            Map.entry("Size", "first last sizes wide aspect stretch trail"),
            Map.entry("Motion", "rise swirl facing turn spin"),
            Map.entry("Forces", "gravity vortex attraction turbulence"),
            Map.entry("Colour", "gradient glow fade"));

    private static final int MOST_FRAMES = 16;

    private final Workspace workspace;
    private final Supplier<VisualEffect> preset;
    private final Supplier<Rgb> color;
    private final TabPane tabs = Controls.styled(new TabPane(), "dense", "findings");
    private final Map<Tab, RecordEditor> editors = new HashMap<>();
    private final Map<Tab, FieldMarks> marks = new HashMap<>();
    private final FieldEditor.Place place;
    private Emitter emitter = Schema.defaults(Emitter.class);
    private List<Problem> problems = List.of();

    EmitterInspector(
            Workspace workspace, Supplier<VisualEffect> preset, Supplier<Rgb> color, FieldEditor.Change change) {
        this.workspace = workspace;
        this.preset = preset;
        this.color = color;
        place = new FieldEditor.Place(
                        workspace, PATH, (value, mergeKey) -> change.set(fitted((Emitter) value), mergeKey))
                .with(this::special);
        TABS.forEach(each -> {
            Tab tab = new Tab(each.getKey());
            tab.setId("emitter-" + Ids.slug(each.getKey()));
            tab.setUserData(List.of(each.getValue().split(" ")));
            tabs.getTabs().add(tab);
        });
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinSize(0, 0);
        tabs.getSelectionModel().selectedItemProperty().addListener(selection -> show(emitter));
    }

    private Optional<FieldEditor> special(FieldEditor.Place field) {
        return switch (field.path().substring(PATH.length())) {
            case "/gradient" -> Optional.of(new GradientEditor(field, () -> emitter.stops(), color));
            case "/sizes" -> Optional.of(new CurveEditor(field, () -> emitter.sizesOrUsual(), CurvePoint.MOST));
            case "/fade" -> Optional.of(new CurveEditor(field, () -> emitter.fadeOrUsual(), 1));
            case "/parent" -> Optional.of(new ParentEditor(field));
            default -> Optional.empty();
        };
    }

    /** A picture that is a whole number of times as wide as it is high is taken for a row of frames. */
    private Emitter fitted(Emitter next) {
        if (next.image().equals(emitter.image())) {
            return next;
        }
        boolean ribbon = next.style() == Emitter.Style.BEAM || next.style() == Emitter.Style.LIGHTNING;
        int frames = workspace
                .module()
                .find(Kind.PICTURE, next.image())
                .map(Rasters::size)
                .filter(size ->
                        !ribbon && size.width() % size.height() == 0 && size.width() / size.height() <= MOST_FRAMES)
                .map(size -> size.width() / size.height())
                .orElse(1);
        // A sheet of variants is played as the other presets play it.
        Emitter.Playback playback = workspace.module().all(Kind.PRESET).values().stream()
                .flatMap(other -> other.emitters().stream())
                .filter(other -> other.image().equals(next.image()))
                .map(Emitter::playback)
                .findFirst()
                .orElse(next.playback());
        return next.withFrames(frames).withRows(1).withPlayback(playback);
    }

    private static List<?> fieldsOf(Tab tab) {
        return (List<?>) tab.getUserData();
    }

    Node node() {
        return tabs;
    }

    void reveal(String field) {
        tabs.getTabs().stream()
                .filter(tab -> fieldsOf(tab).contains(field))
                .findFirst()
                .ifPresent(tabs.getSelectionModel()::select);
    }

    void show(Emitter shown) {
        emitter = shown;
        Tab tab = tabs.getSelectionModel().getSelectedItem();
        RecordEditor editor = editors.computeIfAbsent(tab, unused -> {
            RecordForm form = Schema.of(Emitter.class);
            RecordEditor made = new RecordEditor(
                    form,
                    place,
                    fieldsOf(tab).stream()
                            .map(name -> form.field(name.toString()).orElseThrow())
                            .toList());
            tab.setContent(Controls.scrolling(Controls.styled(new VBox(made.node()), "form")));
            return made;
        });
        editor.show(shown);
        marks.computeIfAbsent(tab, unused -> new FieldMarks()).show(editor.node(), PATH, problems);
    }

    /** @param found in the whole preset */
    void mark(int index, List<Problem> found) {
        String own = "emitters/" + index + "/";
        List<Problem> now = found.stream()
                .filter(problem ->
                        problem.isError() && problem.address().field().startsWith(own))
                .map(problem -> new Problem(
                        problem.severity(),
                        problem.address().at(problem.address().field().substring(own.length())),
                        "",
                        0,
                        0,
                        problem.message()))
                .toList();
        if (!now.equals(problems)) {
            problems = now;
            tabs.getTabs()
                    .forEach(tab -> tab.setGraphic(
                            now.stream()
                                            .anyMatch(problem -> fieldsOf(tab)
                                                    .contains(problem.address().field()))
                                    ? Controls.styled(new FontIcon("mdi2a-alert-circle"), "danger")
                                    : null));
            show(emitter);
        }
    }

    /** Another emitter, by name. */
    private final class ParentEditor implements FieldEditor {
        private final Button choice = Controls.button("", "", () -> {}, "reference");
        private final HBox row = new HBox(choice);

        ParentEditor(Place field) {
            choice.setOnAction(event -> Picker.showBelow(
                    choice,
                    Stream.concat(
                                    Stream.of(CommandBuilder.option("None", "", () -> field.choose(""))),
                                    preset.get().emitters().stream()
                                            .map(Emitter::name)
                                            .filter(name -> !name.isBlank() && !name.equals(emitter.name()))
                                            .map(name -> CommandBuilder.option(name, "", () -> field.choose(name))))
                            .toList()));
        }

        @Override
        public Node node() {
            return row;
        }

        @Override
        public void show(Object value) {
            choice.setText(value.toString().isBlank() ? "None" : value.toString());
        }
    }
}
