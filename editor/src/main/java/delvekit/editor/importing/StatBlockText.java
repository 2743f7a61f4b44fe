package delvekit.editor.importing;

import java.util.List;
import java.util.Map;

/**
 * One creature's rows, as text.
 *
 * @param unread rows and paragraphs of it that have no label which is read
 * @param shared it is one column of a table, whose paragraphs are those of every column
 * @param common the abilities that are told of above every block, as a family's are
 * @param others those under the other blocks, the nearest first
 * @param figures the tables that stand between the paragraphs
 */
record StatBlockText(
        String title,
        String description,
        Map<BlockRow, String> rows,
        List<String> unread,
        boolean shared,
        List<String> common,
        List<String> others,
        List<String> figures) {
    StatBlockText(String title, String description, Map<BlockRow, String> rows, List<String> unread, boolean shared) {
        this(title, description, rows, unread, shared, List.of(), List.of(), List.of());
    }

    String row(BlockRow label) {
        return rows.getOrDefault(label, "");
    }
}
