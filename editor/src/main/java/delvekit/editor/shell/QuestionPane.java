package delvekit.editor.shell;

import delvekit.editor.form.Controls;
import delvekit.model.core.Lists;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.Toggle;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * A question laid over the window, which takes all input until it is answered. Under some X11 window managers, JavaFX's
 * own dialogs open in a corner and shrink their owner.
 */
final class QuestionPane {
    private static final long TYPING_PAUSE_NANOS = 800_000_000;

    private final List<Node> stops = new ArrayList<>();
    private final List<Button> buttons = new ArrayList<>();
    private final StackPane shade;
    private long deafUntil;
    private boolean deaf;

    /** @param answers the first is the one that Enter gives, and the last the one that Esc gives */
    QuestionPane(String title, Node content, List<String> answers) {
        for (String answer : answers) {
            Button button = Controls.button(answer, "", () -> answer(answer));
            button.getStyleClass().add("answer");
            buttons.add(button);
        }
        buttons.get(0).getStyleClass().add("accent");
        HBox row = new HBox(8, buttons.toArray(Node[]::new));
        row.setAlignment(Pos.CENTER_RIGHT);
        VBox card = Controls.styled(new VBox(14, Controls.text(title, "title-4"), content, row), "sheet");
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        shade = Controls.styled(new StackPane(card), "shade");
        shade.setId("prompt");
        stops.addAll(content.lookupAll(".text-input"));
        stops.addAll(content.lookupAll(".radio-button").stream()
                .filter(node -> ((Toggle) node).isSelected())
                .toList());
        stops.addAll(buttons);
        shade.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        // Nothing reaches the menus' accelerators.
        shade.addEventHandler(KeyEvent.ANY, KeyEvent::consume);
    }

    Button firstButton() {
        return buttons.get(0);
    }

    /** For one that nobody asked for: typing that is under way must pause before a key answers it. */
    QuestionPane unbidden() {
        deaf = true;
        deafUntil = System.nanoTime() + TYPING_PAUSE_NANOS;
        return this;
    }

    /** Shows it over everything in the window's root, and waits. */
    String ask(Pane root) {
        Node focused = root.getScene().getFocusOwner();
        root.getChildren().add(shade);
        // A field takes no keys until it is styled, which would otherwise wait for the next frame.
        shade.applyCss();
        stops.get(0).requestFocus();
        String answer = (String) Platform.enterNestedEventLoop(this);
        if (focused != null) {
            focused.requestFocus();
        }
        return answer;
    }

    private void answer(String answer) {
        if (shade.getParent() instanceof Pane root) {
            root.getChildren().remove(shade);
            Platform.exitNestedEventLoop(this, answer);
        }
    }

    private void key(KeyEvent event) {
        deaf &= System.nanoTime() - deafUntil < 0;
        if (deaf) {
            unbidden();
            event.consume();
            return;
        }
        Node focused = shade.getScene().getFocusOwner();
        if (focused instanceof TextArea && event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case ENTER -> (focused instanceof Button button ? button : firstButton()).fire();
            case ESCAPE -> buttons.get(buttons.size() - 1).fire();
            case TAB -> {
                List<Node> usable = Lists.without(stops, Node::isDisabled);
                usable.get(Math.floorMod(usable.indexOf(focused) + (event.isShiftDown() ? -1 : 1), usable.size()))
                        .requestFocus();
            }
            default -> {
                return;
            }
        }
        event.consume();
    }
}
