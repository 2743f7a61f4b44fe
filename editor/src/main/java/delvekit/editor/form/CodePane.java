package delvekit.editor.form;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import delvekit.model.core.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;

/** Numbered text with its faulty lines marked and their messages below. The document, not the pane, holds the history. */
public final class CodePane {
    private final CodeArea area = new CodeArea();
    private final Label faults = Controls.text("", "danger", "code-faults");
    private final VBox box = new VBox(Controls.growing(new VirtualizedScrollPane<>(area)), faults);
    private final Set<Integer> marked = new HashSet<>();
    private boolean showing;

    /** @param onEdit given the whole text after each change that the author makes */
    public CodePane(Consumer<String> onEdit) {
        area.setWrapText(true);
        area.setParagraphGraphicFactory(LineNumberFactory.get(area, digits -> "%3s", null, null));
        area.textProperty().addListener((observed, before, after) -> {
            if (!showing) {
                onEdit.accept(after);
            }
        });
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (area.isEditable()
                    && event.getCode() == KeyCode.TAB
                    && (event.isShiftDown() || area.getSelection().getLength() > 0)) {
                indent(event.isShiftDown());
                event.consume();
            } else if (area.isEditable()
                    && !event.isShortcutDown()
                    && (event.getCode() == KeyCode.TAB || event.getCode() == KeyCode.ENTER)) {
                String before = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
                area.replaceSelection(
                        event.getCode() == KeyCode.TAB
                                ? "    "
                                : "\n"
                                        + before.substring(
                                                0,
                                                before.length()
                                                        - before.stripLeading().length()));
                area.requestFollowCaret();
                event.consume();
            }
        });
    }

    /** Every line that the selection touches. */
    private void indent(boolean back) {
        String text = area.getText();
        int start = text.lastIndexOf('\n', area.getSelection().getStart() - 1) + 1;
        int end = (text + "\n")
                .indexOf(
                        '\n',
                        Math.max(
                                area.getSelection().getStart(),
                                area.getSelection().getEnd() - 1));
        String moved =
                text.substring(start, end).replaceAll(back ? "(?m)^( {1,4}|\t)" : "(?m)^(?=.)", back ? "" : "    ");
        boolean selected = area.getSelection().getLength() > 0;
        area.replaceText(start, end, moved);
        if (selected) {
            area.selectRange(start, start + moved.length());
        }
    }

    public Node node() {
        return box;
    }

    public CodeArea area() {
        return area;
    }

    /** Replaces only what differs, so that an undo leaves the caret at the change. */
    public void show(String text) {
        String old = area.getText();
        if (old.equals(text)) {
            return;
        }
        int shortest = Math.min(old.length(), text.length());
        int head = (int) IntStream.range(0, shortest)
                .takeWhile(i -> old.charAt(i) == text.charAt(i))
                .count();
        int tail = (int) IntStream.rangeClosed(1, shortest - head)
                .takeWhile(i -> old.charAt(old.length() - i) == text.charAt(text.length() - i))
                .count();
        showing = true;
        area.replaceText(head, old.length() - tail, text.substring(head, text.length() - tail));
        showing = false;
        if (old.isEmpty()) {
            area.moveTo(0);
        }
        area.requestFollowCaret();
    }

    public void mark(List<Problem> problems) {
        Set<Integer> lines =
                problems.stream().map(problem -> problem.line() - 1).collect(toSet());
        if (!lines.isEmpty() || !marked.isEmpty()) {
            for (int i = 0; i < area.getParagraphs().size(); i++) {
                List<String> style = lines.contains(i) ? List.of("faulty") : List.of();
                if (area.getParagraph(i).getParagraphStyle().size() != style.size()) {
                    area.setParagraphStyle(i, style);
                }
            }
        }
        marked.clear();
        marked.addAll(lines);
        faults.setText(problems.stream()
                .limit(3)
                .map(problem -> "Line " + problem.line() + (problem.column() > 0 ? ", column " + problem.column() : "")
                        + ": " + problem.message())
                .collect(joining("\n", "", problems.size() > 3 ? "\nAnd " + (problems.size() - 3) + " more." : "")));
        Controls.setShown(faults, !problems.isEmpty());
        if (area.isFocused() && !problems.isEmpty() && area.getCaretBounds().isPresent()) {
            area.requestFollowCaret();
        }
    }

    /** Puts the caret at the end of a line, given by its number as text, and brings it to the middle of the view. */
    public void reveal(String number) {
        if (!number.matches("[0-9]{1,9}")) {
            return;
        }
        int line = Math.max(0, Math.min(area.getParagraphs().size(), Integer.parseInt(number)) - 1);
        area.moveTo(line, area.getParagraphLength(line));
        area.showParagraphAtTop(Math.max(0, line - 5));
        area.setLineHighlighterOn(true);
        area.setLineHighlighterFill(Color.web("#4a90e2", 0.18));
        area.requestFocus();
    }
}
