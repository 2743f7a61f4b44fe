package delvekit.editor.importing;

import java.util.List;
import java.util.Map;

/**
 * One creature's rows, as text.
 *
 * @param unread rows and paragraphs of it that have no label which is read
 * @param shared it is one column of a table, whose paragraphs are those of every column
 */
record StatBlockText(
        String title, String description, Map<BlockRow, String> rows, List<String> unread, boolean shared) {
    String row(BlockRow label) {
        return rows.getOrDefault(label, "");
    }
}
