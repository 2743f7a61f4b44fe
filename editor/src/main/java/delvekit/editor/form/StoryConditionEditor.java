package delvekit.editor.form;

import delvekit.model.content.scripting.StoryCondition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** A condition on the story: typed, or put together from a list. */
final class StoryConditionEditor implements FieldEditor {
    private final Place place;
    private final TextField input = Controls.styled(new TextField(), "formula");
    private final TypedEditor typed;
    private final Button add = Controls.iconButton("mdi2p-playlist-plus", "Add a condition", this::offer);
    private final HBox row;

    StoryConditionEditor(Place place) {
        this.place = place;
        input.setPromptText("Always");
        typed = new TypedEditor(input, input, StoryCondition::parse, Object::toString, place);
        row = new HBox(2, Controls.growing(typed.node()), add);
    }

    private void offer() {
        CommandBuilder ask = new CommandBuilder(place.workspace(), add);
        ask.ask("On what condition?", ask.conditions(false, condition -> append(CommandBuilder.plain(condition))));
    }

    private void append(String condition) {
        place.choose(new StoryCondition(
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
