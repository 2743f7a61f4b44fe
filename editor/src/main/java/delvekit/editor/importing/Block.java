package delvekit.editor.importing;

import java.util.List;
import java.util.Map;

/**
 * One creature's rows, as text.
 *
 * @param unread rows and paragraphs of it that have no label which is read
 */
record Block(String title, String description, Map<Row, String> rows, List<String> unread) {
    String row(Row label) {
        return rows.getOrDefault(label, "");
    }
}
