package delvekit.editor.form;

import delvekit.model.content.Device;
import delvekit.model.content.Proviso;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A condition on the story: typed, or put together from a list. */
final class ProvisoEditor implements FieldEditor {
    private final Place place;
    private final TextField input = Controls.styled(new TextField(), "formula");
    private final TypedEditor typed;
    private final Button add = Controls.iconButton("mdi2p-playlist-plus", "Add a condition", this::offer);
    private final HBox row;

    ProvisoEditor(Place place) {
        this.place = place;
        input.setPromptText("Always");
        typed = new TypedEditor(input, input, Proviso::parse, Object::toString, place);
        row = new HBox(2, Controls.growing(typed.node()), add);
    }

    private void offer() {
        GameModule module = place.workspace().module();
        List<Picker.Option> options = new ArrayList<>();
        for (String variable : variables(module)) {
            options.add(option(variable + " is true", () -> append(variable)));
            options.add(option(variable + " is false", () -> append("not " + variable)));
        }
        for (Builtin builtin : List.of(Builtin.WON, Builtin.HAS_ITEM, Builtin.VISITED)) {
            for (String not : List.of("", "not ")) {
                options.add(option(
                        (not.isEmpty() ? "" : "Not: ") + builtin.help() + "…",
                        () -> Picker.showBelow(
                                add,
                                Picker.targets(
                                        module,
                                        builtin.target().orElseThrow(),
                                        id -> append(not + builtin.word() + "(\"" + id + "\")")))));
            }
        }
        Picker.showBelow(add, options);
    }

    /** Those that scripts declare or set, and that levers set. */
    private static Set<String> variables(GameModule module) {
        Set<String> names = new TreeSet<>();
        module.all(Kind.SCRIPT).values().forEach(script -> {
            names.addAll(script.declarations().keySet());
            script.steps().stream()
                    .filter(Step.Assign.class::isInstance)
                    .forEach(step -> names.add(((Step.Assign) step).variable()));
        });
        module.all(Kind.MAP)
                .values()
                .forEach(map -> map.all(Device.Lever.class).forEach(lever -> names.add(lever.scriptName())));
        names.remove("");
        return names;
    }

    private static Picker.Option option(String label, Runnable choose) {
        return new Picker.Option(label, "", () -> new FontIcon("mdi2h-help-rhombus-outline"), choose);
    }

    private void append(String condition) {
        place.choose(new Proviso(
                input.getText().isBlank() ? condition : input.getText().strip() + " and " + condition));
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public void show(Object value) {
        typed.show(value);
    }
}
