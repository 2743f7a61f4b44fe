package delvekit.editor.importing;

import java.util.Map;

/** One creature's rows, as text. */
record Block(String title, Map<Row, String> rows) {
    String row(Row label) {
        return rows.getOrDefault(label, "");
    }
}
