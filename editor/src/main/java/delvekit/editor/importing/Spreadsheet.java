package delvekit.editor.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.check.Texts;
import delvekit.model.content.Translation;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Phrasebook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;

/** A translation as a CSV sheet, and back. */
public final class Spreadsheet {
    /** What a spreadsheet would work out. An apostrophe before it keeps it text. */
    private static final String FORMULA = "(?s)'*[\\s]*[=+\\-@].*|'*[\\t\\r].*";

    private static final String KEY = "key";
    private static final String SOURCE = "source";
    private static final String TRANSLATION = "translation";
    private static final String STATUS = "status";

    /** @param taken how many texts are new or changed */
    public record Reading(Translation translation, int taken, List<String> warnings) {}

    private Spreadsheet() {}

    /** Throws {@link BadInput} for what is no language's code. */
    public static String code(String typed) {
        String code = typed.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        if (!code.matches("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")) {
            throw new BadInput("\"" + typed + "\" is not a language's code. Use one such as de, ru or pt-br.");
        }
        return code;
    }

    public static Translation blank(String code) {
        Locale language = Locale.forLanguageTag(code);
        return new Translation(Words.capital(language.getDisplayName(language)), List.of());
    }

    /** With a byte-order mark, without which Excel does not read it as UTF-8. */
    public static byte[] write(List<Texts.Row> rows) throws IOException {
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter sheet = new CSVPrinter(
                text, CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL).get())) {
            sheet.printRecord(KEY, SOURCE, TRANSLATION, STATUS, "where");
            for (Texts.Row row : rows) {
                sheet.printRecord(Stream.of(
                                row.text().key(),
                                row.text().source(),
                                row.translation(),
                                Words.id(row.status()),
                                row.text().where())
                        .map(cell -> cell.matches(FORMULA) ? "'" + cell : cell)
                        .toList());
            }
        }
        return text.toString().getBytes(UTF_8);
    }

    /** Adds a sheet's texts to a translation. An empty cell takes nothing away. */
    public static Reading read(GameModule module, Translation before, byte[] bytes) {
        Map<String, Texts.Row> known = Texts.beside(module, before).stream()
                .collect(Collectors.toMap(row -> row.text().key(), row -> row));
        Map<String, Translation.Phrase> phrases = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>();
        for (Map<String, String> cells : rows(Disk.text(bytes))) {
            String key = cells.getOrDefault(KEY, "");
            String text = cells.getOrDefault(TRANSLATION, "");
            Texts.Row row = known.get(key);
            if (text.isEmpty()) {
                continue;
            }
            if (row == null) {
                warnings.add("No text has the key \"" + key + "\", so its translation was left out: " + text);
                continue;
            }
            // A flagged row that comes back as it went has not been looked at.
            if (row.status() == Texts.Status.CHANGED
                    && text.equals(row.translation())
                    && !cells.getOrDefault(STATUS, "changed").matches("(?i)|done")) {
                continue;
            }
            Translation.Phrase phrase = new Translation.Phrase(
                    key,
                    cells.getOrDefault(SOURCE, "").isEmpty() ? row.text().source() : cells.getOrDefault(SOURCE, ""),
                    text);
            Translation.Phrase earlier = phrases.put(key, phrase);
            if (earlier != null && !earlier.text().equals(text)) {
                throw new BadInput("Two rows translate " + key + " differently. Remove one.");
            }
            Phrasebook.fault(phrase).ifPresent(fault -> warnings.add(key + " will be shown untranslated. " + fault));
        }
        return new Reading(
                before.with(phrases.values()),
                Lists.minus(List.copyOf(phrases.values()), before.phrases()).size(),
                warnings);
    }

    /** Each row's cells by their heading. The delimiter is the one under which the headings can be read. */
    private static List<Map<String, String>> rows(String text) {
        for (char delimiter : ",;\t".toCharArray()) {
            List<String> lines = text.lines()
                    .dropWhile(line -> !headings(line, delimiter).containsAll(List.of(KEY, TRANSLATION)))
                    .toList();
            if (lines.isEmpty()) {
                continue;
            }
            List<String> headings = headings(lines.get(0), delimiter);
            if (Stream.of(KEY, SOURCE, TRANSLATION).anyMatch(name -> Collections.frequency(headings, name) > 1)) {
                throw new BadInput("Two columns have the same heading. Remove or rename one.");
            }
            try (CSVParser sheet = CSVParser.parse(
                    String.join("\n", lines),
                    CSVFormat.EXCEL
                            .builder()
                            .setDelimiter(delimiter)
                            .setLenientEof(false)
                            .get())) {
                return sheet.stream()
                        .skip(1)
                        .map(record -> cells(headings, record))
                        .toList();
            } catch (IOException | UncheckedIOException malformed) {
                throw new BadInput("The sheet's quotation marks do not pair up. Save it again from a spreadsheet. "
                        + Objects.requireNonNullElse(malformed.getCause(), malformed)
                                .getMessage());
            }
        }
        throw new BadInput(
                "The sheet has no row with the headings key and translation. Start from an exported sheet, and save it as CSV UTF-8.");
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
