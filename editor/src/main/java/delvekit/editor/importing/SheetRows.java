package delvekit.editor.importing;

import delvekit.model.core.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows of a CSV sheet, however a spreadsheet saved it, each with its cells by their heading. */
final class SheetRows {
    /** What a spreadsheet would work out. An apostrophe before it keeps it text. */
    static final String FORMULA = "(?s)'*[\\s]*[=+\\-@].*|'*[\\t\\r].*";

    private SheetRows() {}

    /** Empty if no row has these headings. The delimiter is the one under which they can be read. */
    static Optional<List<Map<String, String>>> read(String text, List<String> needed) {
        for (char delimiter : ",;\t".toCharArray()) {
            List<String> lines = text.lines()
                    .dropWhile(line -> !headings(line, delimiter).containsAll(needed))
                    .toList();
            if (lines.isEmpty()) {
                continue;
            }
            List<String> headings = headings(lines.get(0), delimiter);
            if (Stream.concat(needed.stream(), Stream.of("source"))
                    .anyMatch(name -> Collections.frequency(headings, name) > 1)) {
                throw new BadInput("Two columns have the same heading. Remove or rename one.");
            }
            try (CSVParser sheet = CSVParser.parse(
                    String.join("\n", lines),
                    CSVFormat.EXCEL
                            .builder()
                            .setDelimiter(delimiter)
                            .setLenientEof(false)
                            .get())) {
                return Optional.of(sheet.stream()
                        .skip(1)
                        .map(record -> cells(headings, record))
                        .toList());
            } catch (IOException | UncheckedIOException malformed) {
                throw new BadInput("The sheet's quotation marks do not pair up. Save it again from a spreadsheet. "
                        + Objects.requireNonNullElse(malformed.getCause(), malformed)
                                .getMessage());
            }
        }
        return Optional.empty();
    }

    private static List<String> headings(String line, char delimiter) {
        return Stream.of(line.split(String.valueOf(delimiter), -1))
                .map(cell -> cell.replace("\"", "").strip().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static Map<String, String> cells(List<String> headings, CSVRecord record) {
        if (record.stream().skip(headings.size()).anyMatch(cell -> !cell.isBlank())) {
            throw new BadInput(
                    "Row " + record.getRecordNumber()
                            + " has more cells than there are headings. Put a text that holds the delimiter in quotation marks.");
        }
        Map<String, String> cells = new HashMap<>();
        for (int i = 0; i < Math.min(headings.size(), record.size()); i++) {
            String cell = record.get(i);
            cells.put(
                    headings.get(i),
                    (cell.startsWith("'") && cell.matches(FORMULA) ? cell.substring(1) : cell).strip());
        }
        return cells;
    }
}
