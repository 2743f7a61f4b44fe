package delvekit.editor.shell;

import delvekit.editor.form.Controls;
import delvekit.model.core.Lists;
import delvekit.runtime.hud.Hotkey;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The editor's dialogs. */
final class Prompts {
    private static final double WIDTH = 440;
    private static final int MOST_LINES = 500;
    private static final String CANCEL = "Cancel";

    private final Stage owner;
    private boolean asking;

    Prompts(Stage owner) {
        this.owner = owner;
    }

    boolean isAsking() {
        return asking;
    }

    private String ask(QuestionPane question) {
        boolean within = asking;
        asking = true;
        // The menu that asked would stay open, and keep the keys.
        List.copyOf(Window.getWindows()).stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(Window::hide);
        try {
            return question.ask((Pane) owner.getScene().getRoot());
        } finally {
            asking = within;
        }
    }

    private static VBox column(Node... children) {
        VBox box = new VBox(8, children);
        box.setPrefWidth(WIDTH);
        return box;
    }

    void show(String title, Node content) {
        ask(new QuestionPane(title, content, List.of("Close")));
    }

    /** Says whether the verb was chosen, which it cannot be while {@code barred} holds. */
    boolean offer(String title, Node content, String verb, ObservableValue<Boolean> barred) {
        QuestionPane question = new QuestionPane(title, content, List.of(verb, CANCEL));
        question.firstButton().disableProperty().bind(barred);
        return ask(question).equals(verb);
    }

    void error(String title, String cause) {
        show(title, column(Controls.text(cause)));
    }

    boolean confirm(String title, String text, List<String> details, String verb) {
        return ask(question(title, text, details, verb, CANCEL)).equals(verb);
    }

    /** Asks in the middle of whatever the author is doing. */
    String interrupt(String title, String text, List<String> details, String... answers) {
        return ask(question(title, text, details, answers).unbidden());
    }

    /** The same, with something to look at or choose in. */
    String interrupt(String title, String text, Region content, String... answers) {
        content.setPrefSize(WIDTH * 2, 340);
        VBox box = new VBox(8, Controls.text(text), content);
        box.setPrefWidth(WIDTH * 2);
        return ask(new QuestionPane(title, box, List.of(answers)).unbidden());
    }

    private static QuestionPane question(String title, String text, List<String> details, String... answers) {
        return new QuestionPane(
                title,
                details.isEmpty() ? column(Controls.text(text)) : column(Controls.text(text), scrolling(details, 160)),
                List.of(answers));
    }

    private static Node scrolling(List<String> lines, int mostHeight) {
        List<String> shown = lines.size() <= MOST_LINES
                ? lines
                : Lists.both(lines.subList(0, MOST_LINES), List.of("And " + (lines.size() - MOST_LINES) + " more."));
        ScrollPane pane =
                Controls.scrolling(column(shown.stream().map(Controls::text).toArray(Node[]::new)));
        pane.setPrefSize(
                WIDTH + 120,
                Math.min(
                        mostHeight,
                        12
                                + shown.stream()
                                        .mapToInt(line -> 8 + 18 * (1 + line.length() / 60))
                                        .sum()));
        return pane;
    }

    /** Says whether it is all right to go on: the work was saved, or given up. */
    boolean unsaved(String name, BooleanSupplier save) {
        String answer = ask(new QuestionPane(
                "Save " + name + "?",
                column(Controls.text("It has edits that are not saved.")),
                List.of("Save", "Discard", CANCEL)));
        return answer.equals("Discard") || (answer.equals("Save") && save.getAsBoolean());
    }

    /** @param consequence what would come of the name typed so far */
    Optional<String> name(String title, String initial, UnaryOperator<String> consequence) {
        return name(title, initial, consequence, Optional.empty());
    }

    /** @param choices shown under the name, in place of its consequence */
    Optional<String> name(String title, String initial, UnaryOperator<String> consequence, Optional<Node> choices) {
        TextField field = Controls.search("Name");
        Label note = Controls.text("", "text-muted", "text-small");
        note.setMinHeight(34);
        note.setAlignment(Pos.TOP_LEFT);
        QuestionPane question = new QuestionPane(title, column(field, choices.orElse(note)), List.of("OK", CANCEL));
        question.firstButton().disableProperty().bind(field.textProperty().map(String::isBlank));
        field.textProperty()
                .addListener(change -> note.setText(
                        field.getText().isBlank()
                                ? ""
                                : consequence.apply(field.getText().strip())));
        field.setText(initial);
        field.selectAll();
        return ask(question).equals(CANCEL)
                ? Optional.empty()
                : Optional.of(field.getText().strip());
    }

    /** The index of the answer. */
    Optional<Integer> oneOf(String title, List<String> answers, String verb) {
        ToggleGroup group = new ToggleGroup();
        List<RadioButton> buttons = answers.stream().map(RadioButton::new).toList();
        group.getToggles().addAll(buttons);
        buttons.get(0).setSelected(true);
        return ask(new QuestionPane(title, column(buttons.toArray(Node[]::new)), List.of(verb, CANCEL)))
                        .equals(verb)
                ? Optional.of(group.getToggles().indexOf(group.getSelectedToggle()))
                : Optional.empty();
    }

    void list(String title, List<String> lines) {
        show(title, scrolling(lines, 340));
    }

    /** Asks for a key to be pressed. */
    Optional<Hotkey> key(Hotkey now) {
        ObjectProperty<Hotkey> chosen = new SimpleObjectProperty<>(now);
        TextField field = new TextField();
        field.setEditable(false);
        field.textProperty().bind(chosen.map(Hotkey::label));
        Label why = Controls.text(
                "Press a function key, or a letter or digit with Alt or Ctrl. With Shift, it will play from the start.",
                "text-muted");
        BooleanProperty barred = new SimpleBooleanProperty();
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isFunctionKey()
                    || ((event.getCode().isLetterKey() || event.getCode().isDigitKey())
                            && event.isAltDown() != event.isControlDown())) {
                chosen.set(new Hotkey(event.getCode().name(), event.isAltDown(), event.isControlDown()));
                Optional<String> taken = Shortcuts.clash(chosen.get(), owner.getScene());
                barred.set(taken.isPresent());
                why.setText(taken.map(use -> chosen.get().label() + " is taken: " + use + ". Press another.")
                        .orElse("With Shift, it will play from the start."));
                event.consume();
            }
        });
        return offer("The key between editor and game", column(field, why), "Use it", barred)
                ? Optional.of(chosen.get())
                : Optional.empty();
    }
}
