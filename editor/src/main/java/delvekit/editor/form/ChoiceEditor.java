package delvekit.editor.form;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyEvent;

/** One of a fixed list. */
public final class ChoiceEditor<T> implements FieldEditor {
    private static final long WORD_PAUSE_NANOS = 1_000_000_000;

    private final ComboBox<String> box = new ComboBox<>();
    private final List<T> choices;
    private int shown = -1;
    private String typed = "";
    private long typedAt;

    public ChoiceEditor(List<T> choices, Function<T, String> label, Consumer<T> onChoice) {
        this.choices = choices;
        box.getItems().setAll(choices.stream().map(label).toList());
        box.setVisibleRowCount(16);
        box.setOnKeyTyped(this::seek);
        box.getSelectionModel().selectedIndexProperty().addListener(change -> {
            int index = box.getSelectionModel().getSelectedIndex();
            if (index >= 0 && index != shown) {
                onChoice.accept(choices.get(index));
            }
        });
    }

    /** Typing the start of a choice goes to it. */
    private void seek(KeyEvent event) {
        typed = (System.nanoTime() - typedAt < WORD_PAUSE_NANOS ? typed : "") + event.getCharacter();
        typedAt = System.nanoTime();
        box.getItems().stream()
                .filter(item -> !typed.isBlank()
                        && !event.isShortcutDown()
                        && item.regionMatches(true, 0, typed, 0, typed.length()))
                .findFirst()
                .ifPresent(item -> {
                    box.getSelectionModel().select(item);
                    if (box.getSkin() instanceof ComboBoxListViewSkin<?> skin
                            && skin.getPopupContent() instanceof ListView<?> list) {
                        list.scrollTo(box.getItems().indexOf(item));
                    }
                });
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Object value) {
        shown = choices.indexOf(value);
        box.getSelectionModel().select(shown);
    }
}
