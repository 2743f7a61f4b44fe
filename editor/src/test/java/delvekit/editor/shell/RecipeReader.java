package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.Picker;
import delvekit.model.core.Ids;
import delvekit.model.grid.Square;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.robot.Robot;
import org.fxmisc.richtext.CodeArea;
import org.testfx.robot.Motion;

/** Follows one section of docs/recipes.md at a desk. Each label that it uses must be both in the editor and on the page. */
final class RecipeReader {
    private final Desk desk;
    private final String section;
    private final AtomicBoolean released = new AtomicBoolean();
    private int stir;

    RecipeReader(Desk desk, String heading) throws IOException {
        this.desk = desk;
        section = Stream.of(Files.readString(Path.of("../docs/recipes.md")).split("\\R## "))
                .filter(each -> each.lines().findFirst().orElseThrow().equals(heading))
                .findFirst()
                .orElseThrow();
    }

    /** The words, once they are known to be in the recipe. */
    String printed(String words) {
        assertThat(section.replaceAll("\\s+", " ")).contains(words);
        return words;
    }

    String label(String label) {
        printed("**" + label + "**");
        return label;
    }

    List<String> listing() {
        return section.split("```", -1)[1].strip().lines().toList();
    }

    void press(String label) {
        click(label(label));
    }

    void menu(String path) {
        Stream.of(label(path).split(" > ")).forEach(this::click);
    }

    /** Real keys, with no pause between them. The caller waits for whatever they should bring about. */
    private void keys(String text) {
        for (char letter : text.toCharArray()) {
            KeyCode key = switch (letter) {
                case ' ' -> KeyCode.SPACE;
                case ',' -> KeyCode.COMMA;
                case '/' -> KeyCode.SLASH;
                default -> KeyCode.getKeyCode(String.valueOf(Character.toUpperCase(letter)));
            };
            if (Character.isUpperCase(letter)) {
                push(KeyCode.SHIFT, key);
            } else {
                push(key);
            }
        }
    }

    void push(KeyCode... chord) {
        act(() -> {
            Robot keys = new Robot();
            Stream.of(chord).forEach(keys::keyPress);
            for (int i = chord.length - 1; i >= 0; i--) {
                keys.keyRelease(chord[i]);
            }
        });
    }

    private static void act(Runnable action) {
        Desk.fx(Executors.callable(action));
    }

    /** The pointer jumps, since one that slid over a menu's other items would close its submenu. */
    void click(String query) {
        Desk.await(query + " to be under the pointer", () -> {
            Node node = desk.node(query);
            return Desk.fx(() -> {
                if (node.getScene() == null) {
                    return false;
                }
                node.getScene().getRoot().applyCss();
                node.getScene().getRoot().layout();
                Bounds place = node.localToScreen(node.getLayoutBounds());
                Robot mouse = new Robot();
                if (place == null || (isPointedAt(node) && place.contains(mouse.getMousePosition()))) {
                    return place != null && clicked(node, mouse);
                }
                // A pointer that is there already has to stir before the node knows of it.
                mouse.mouseMove(place.getCenterX() + stir++ % 2, place.getCenterY());
                return false;
            });
        });
        Desk.await("the click on " + query, released::get);
        act(() -> {});
    }

    /** The label of a menu's item leaves the pointer to its row. */
    private static boolean isPointedAt(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(Node::isMouseTransparent)
                .reduce((inner, outer) -> outer)
                .<Node>map(Node::getParent)
                .orElse(node)
                .isHover();
    }

    private boolean clicked(Node node, Robot mouse) {
        released.set(false);
        node.getScene().addEventFilter(MouseEvent.MOUSE_RELEASED, event -> released.set(true));
        mouse.mouseClick(MouseButton.PRIMARY);
        return true;
    }

    /** Types over what a text field holds. */
    void enter(String query, String text) {
        TextInputControl input = desk.node(query);
        act(() -> {
            input.requestFocus();
            input.selectAll();
        });
        keys(text);
        Desk.await(
                () -> text + " in place of " + Desk.fx(input::getText) + ", with the focus in "
                        + Desk.fx(() -> input.getScene().getFocusOwner()),
                () -> Desk.fx(input::getText).equals(text));
    }

    void name(String name) {
        printed('"' + name + '"');
        enter("#prompt .text-field", name);
    }

    /** Types at the script's caret. */
    void write(String words) {
        CodeArea script = desk.node("#script");
        keys(printed(words));
        Desk.await(words, () -> Desk.fx(() -> script.getText().contains(words)));
    }

    /** Selects some words of the script, for the next ones to replace. */
    void select(String words) {
        CodeArea script = desk.node("#script");
        printed(words);
        act(() -> {
            int from = script.getText().indexOf(words);
            script.requestFocus();
            script.selectRange(from, from + words.length());
        });
    }

    private void take(String typed, String label) {
        ListView<Picker.Option> list = desk.node(".picker .list-view");
        TextInputControl search = desk.node(".picker .text-field");
        keys(typed);
        Desk.await(
                label + " to be offered",
                () -> Desk.fx(() -> search.getText().equals(typed)
                        && list.getSelectionModel().getSelectedItem() != null
                        && list.getSelectionModel().getSelectedItem().label().equals(label)));
        push(KeyCode.ENTER);
        Desk.await(
                "the list to close",
                () -> Desk.fx(() ->
                        list.getScene() == null || !list.getScene().getWindow().isShowing()));
    }

    /** Chooses in one picker after another. */
    void pick(String... labels) {
        for (String label : labels) {
            take(label(label).replaceFirst("[,…].*", ""), label);
        }
    }

    void open(String name) {
        open(name, name);
    }

    void open(String typed, String name) {
        push(KeyCode.CONTROL, KeyCode.P);
        take(printed(typed), name);
    }

    /** Scrolls to a field, which must stand beside that label, and gives the query for it. */
    String field(String label, String path) {
        Node editor = desk.node("#" + FieldEditor.idOf(path));
        assertThat(Desk.fx(() -> {
                    Node body = editor;
                    while (!(body.getParent() instanceof GridPane)) {
                        body = body.getParent();
                    }
                    List<Node> cells = body.getParent().getChildrenUnmodifiable();
                    return ((Labeled) cells.get(cells.indexOf(body) - 1)).getText();
                }))
                .isEqualTo(label(label));
        return desk.reach(path);
    }

    void fill(String label, String path, String text) {
        enter(field(label, path) + " .text-input", printed(text));
    }

    void choose(String label, String path, String choice) {
        ComboBox<?> box = desk.node(field(label, path) + ".combo-box");
        act(box::requestFocus);
        keys(label(choice).split(" ", -1)[0]);
        Desk.await(choice + " to be chosen", () -> choice.equals(Desk.fx(box::getValue)));
    }

    /** A field that the recipe says to leave as it is. */
    void finds(String label, String path, String choice) {
        ComboBox<?> box = desk.node(field(label, path) + ".combo-box");
        assertThat(Desk.<Object>fx(box::getValue)).isEqualTo(label(choice));
    }

    void refer(String label, String path, String entry) {
        click(field(label, path) + " .reference");
        pick(entry);
    }

    /** Presses a list's own Add button, which is its last, and which a long list has far below its top. */
    void add(String label, String path, String... choice) {
        Parent list = desk.node(field(label, path));
        Labeled add = Desk.fx(() -> {
            List<Node> rows = list.getChildrenUnmodifiable();
            Labeled last = (Labeled) rows.get(rows.size() - 1);
            last.setId(FieldEditor.idOf(path + "/add"));
            return last;
        });
        label(Desk.fx(add::getText));
        click(desk.reach(path + "/add"));
        pick(choice);
    }

    /** Goes to a step of the creature wizard. */
    void step(String label) {
        String query = "#step-" + Ids.slug(label(label));
        assertThat(desk.textOf(query)).isEqualTo(label);
        click(query);
    }

    void tick(String list, String name) {
        enter("#search-" + list, printed(name));
        click("#choice-" + Ids.slug(name) + " .text-bold");
    }

    /** Takes up a tool of the painter, with an entry of its palette. */
    void tool(KeyCode key, String name) {
        tool(key);
        enter(".palette .text-field", printed(name));
        click("#tile-" + Ids.slug(name));
    }

    void tool(KeyCode key) {
        printed("ress " + key.getName());
        desk.robot.moveTo(desk.<Node>node("#painter"), Motion.DIRECT).push(key);
    }

    void click(Square square) {
        desk.robot.clickOn(desk.at(square), Motion.DIRECT);
    }

    void save() {
        push(KeyCode.CONTROL, KeyCode.S);
        Desk.await("the save", () -> !desk.title().contains("*"));
    }

    /** Waits for a label to hold some words, and gives all that it says. */
    String reads(String query, String words) {
        Supplier<String> text = () -> desk.textOf(query);
        Desk.await(words, () -> text.get().contains(words));
        return text.get();
    }
}
