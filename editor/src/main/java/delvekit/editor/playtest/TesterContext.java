package delvekit.editor.playtest;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.core.Address;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.Command;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** What the pages of the tester's panel work through. */
record TesterContext(Workspace workspace, Handoff handoff) {
    /** One page. */
    interface Page {
        Node node();

        /** @param world the playtest as it stands, fitted to the module */
        void show(Timeline played, World world);
    }

    /** A button that leaves the keys with the game. */
    static Button button(String text, String icon, String tip, Runnable action) {
        Button button = Controls.button(text, icon, action, "small");
        button.setTooltip(Controls.tooltip(tip));
        button.setFocusTraversable(false);
        return button;
    }

    static Label heading(String text) {
        return Controls.styled(new Label(text), "text-bold", "heading");
    }

    static Label aside(String text) {
        return Controls.text(text, "text-muted", "text-small");
    }

    /** Text that opens a place in the editor. */
    Label link(String text, Address place) {
        Label label = Controls.text(text, "link");
        label.setOnMouseClicked(event -> handoff.open(place));
        return label;
    }

    /** A button that asks which. */
    static Button chooser(String text, String icon, String tip, Supplier<List<Picker.Option>> options) {
        Button button = button(text, icon, tip, () -> {});
        button.setOnAction(event -> Picker.showBelow(button, options.get()));
        return button;
    }

    /** Shows a line wherever the tester is looking. */
    void tell(String text) {
        workspace.say(text);
        handoff.pane().tell(game -> game.hud().notices().flash(Text.of(text)));
    }

    /** Gives the keys back to the game after something has been typed. */
    void issue(Command command) {
        handoff.issue(command);
        if (handoff.playing().get()) {
            handoff.node().requestFocus();
        }
    }
}
