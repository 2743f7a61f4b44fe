package delvekit.editor.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.check.TranslationTable;
import delvekit.model.content.campaign.Translation;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.ForeignFormats;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.FormatOnePhrases;
import delvekit.model.translation.Placeholders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** A translation as a CSV sheet, and back. */
public final class Spreadsheet {
    static final String KEY = "key";
    static final String SOURCE = "source";
    static final String TRANSLATION = "translation";
    static final String STATUS = "status";
    private static final String EXPORTED = "exported";
    /** After the receipt of a row that went out as changed. */
    private static final String FLAGGED = "c";

    /**
     * @param taken how many texts are new or changed
     * @param refusals the rows that cannot be used
     * @param clashes the rows that were left because the module's text has changed too
     */
    public record Reading(
            GameModule module, int taken, List<String> warnings, List<String> refusals, List<String> clashes) {
        public List<String> notes() {
            return Lists.both(Lists.both(warnings, refusals), clashes);
        }
    }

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
    public static byte[] write(List<TranslationTable.Row> rows) throws IOException {
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter sheet = new CSVPrinter(
                text, CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL).get())) {
            sheet.printRecord(KEY, SOURCE, TRANSLATION, STATUS, "where", EXPORTED);
            for (TranslationTable.Row row : rows) {
                sheet.printRecord(Stream.of(
                                row.text().key(),
                                row.text().source(),
                                row.translation(),
                                Words.id(row.status()),
                                row.text().where(),
                                receipt(row.translation())
                                        + (row.status() == TranslationTable.Status.CHANGED ? FLAGGED : ""))
                        .map(cell -> cell.matches(SheetRows.FORMULA) ? "'" + cell : cell)
                        .toList());
            }
        }
        return text.toString().getBytes(UTF_8);
    }

    /** Tells later whether a row was touched, and whether the module's text has changed since. The letter keeps it text. */
    private static String receipt(String translation) {
        return "v" + Ids.derive(translation.strip());
    }

    /** Empty for a text that is no sheet of translations. Throws {@link BadInput} for one that does not say its language. */
    static Optional<String> languageOf(String text, String fileName) {
        Optional<List<Map<String, String>>> rows = ownRows(text).or(() -> YarnSheet.rows(text));
        return rows.map(found -> found.stream()
                .map(row -> row.getOrDefault("language", ""))
                .filter(stated -> !stated.isEmpty())
                .findFirst()
                .or(() -> Optional.of(fileName).filter(name -> name.matches("[a-z]{2}([-_][A-Za-z]{2})?")))
                .map(Spreadsheet::code)
                .orElseThrow(
                        () -> new BadInput("This is a sheet of translations, and does not say its language. Import it"
                                + " in that language's view, or with: delvekit strings import MODULE LANG FILE")));
    }

    private static Optional<List<Map<String, String>>> ownRows(String text) {
        return SheetRows.read(text, List.of(KEY, TRANSLATION));
    }

    /** A sheet may be older than the renaming of an entry. */
    private static String keyOf(GameModule module, Map<String, String> cells) {
        String[] parts = cells.getOrDefault(KEY, "").split("/", 3);
        if (parts.length == 3) {
            Kind.named(parts[0]).ifPresent(kind -> parts[1] = EntryRenaming.currentId(module, kind.type(), parts[1]));
        }
        return String.join("/", parts);
    }

    /** Why a file must not be replaced by a sheet of these rows. */
    public static Optional<String> objection(GameModule module, List<TranslationTable.Row> rows, byte[] file) {
        Map<String, String> held =
                rows.stream().collect(Collectors.toMap(row -> row.text().key(), TranslationTable.Row::translation));
        Optional<List<Map<String, String>>> sheet;
        try {
            sheet = ownRows(Disk.text(file));
        } catch (BadInput unreadable) {
            sheet = Optional.empty();
        }
        long lacking = sheet.stream()
                .flatMap(List::stream)
                .filter(cells -> !List.of(
                                "", held.getOrDefault(keyOf(module, cells), "").strip())
                        .contains(cells.getOrDefault(TRANSLATION, "")))
                .count();
        return sheet.isEmpty()
                ? Optional.of("is there already, and is not a sheet of translations")
                : Optional.of("holds " + Words.count(lacking, "translation")
                                + " that the module lacks, and should be imported first")
                        .filter(unused -> lacking > 0);
    }

    /**
     * Adds a sheet's texts to a translation. An empty cell takes nothing away, and a row that the translator did not touch changes
     * nothing.
     *
     * @param overrules whether the sheet wins where the module's text has changed too
     */
    public static Reading read(GameModule module, String language, byte[] bytes, boolean overrules) {
        Translation before = module.find(Kind.TRANSLATION, language).orElseGet(() -> blank(language));
        Map<String, TranslationTable.Row> known = TranslationTable.beside(module, before).stream()
                .collect(Collectors.toMap(row -> row.text().key(), row -> row));
        Map<String, String> given = new HashMap<>();
        List<Translation.Phrase> phrases = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        List<String> clashes = new ArrayList<>();
        for (Map<String, String> cells : rows(module, language, bytes)) {
            String key = keyOf(module, cells);
            String text = cells.getOrDefault(TRANSLATION, "");
            TranslationTable.Row row = known.get(key);
            // A module with nothing in this language has nothing that an old sheet could revert.
            if (text.isEmpty() || (isUntouched(cells, row) && !before.phrases().isEmpty())) {
                continue;
            }
            String earlier = given.put(key, text);
            if (earlier != null && !earlier.equals(text)) {
                throw new BadInput("Two rows translate " + key + " differently. Remove one.");
            }
            Optional<String> fault = Optional.ofNullable(row)
                    .flatMap(found -> Placeholders.fault(
                            module, new Translation.Phrase(key, found.text().source(), text)));
            if (row == null && key.equals(FormatOnePhrases.key(cells.getOrDefault(SOURCE, "")))) {
                phrases.add(new Translation.Phrase(key, cells.getOrDefault(SOURCE, ""), text));
            } else if (row == null) {
                warnings.add("No text has the key \"" + key + "\", so its translation was left out: " + text);
            } else if (fault.isPresent()) {
                refusals.add(key + " was left out: \"" + text + "\". " + fault.get());
            } else if (isClash(cells, row) && !overrules) {
                clashes.add(key + ": the module has \"" + row.translation() + "\", and the sheet \"" + text + "\".");
            } else if (earlier == null
                    && !(row.status() == TranslationTable.Status.DONE && text.equals(row.translation()))) {
                // A flagged row that comes back flagged, into a module that lacks it, is still not of its source.
                boolean stale =
                        cells.getOrDefault(EXPORTED, "").equals(receipt(text) + FLAGGED) && isUntouched(cells, row);
                String source = cells.getOrDefault(SOURCE, "");
                phrases.add(new Translation.Phrase(
                        key, stale ? "" : source.isEmpty() ? row.text().source() : source, text));
            }
        }
        List<Translation.Phrase> taken = Lists.without(phrases, new HashSet<>(before.phrases())::contains);
        return new Reading(
                TranslationTable.translated(module, language, before, taken),
                taken.size(),
                warnings,
                refusals,
                clashes);
    }

    private static List<Map<String, String>> rows(GameModule module, String language, byte[] bytes) {
        ForeignFormats.refusal(ByteBuffer.wrap(bytes)).ifPresent(binary -> {
            throw new BadInput("This is not a CSV file. In the spreadsheet, save it as CSV UTF-8.");
        });
        String text = Disk.text(bytes);
        return ownRows(text)
                .or(() -> YarnSheet.rows(text).map(rows -> YarnSheet.converted(module, language, rows)))
                .orElseThrow(
                        () -> new BadInput("The sheet has no row with the headings key and translation, or id and text."
                                + " Start from an exported sheet, and save it as CSV UTF-8."));
    }

    /** Marking a flagged row as done counts as touching it. */
    private static boolean isUntouched(Map<String, String> cells, TranslationTable.@Nullable Row row) {
        String text = cells.getOrDefault(TRANSLATION, "");
        String exported = cells.getOrDefault(EXPORTED, "");
        boolean unflagged = cells.getOrDefault(STATUS, "changed").matches("(?i)|done");
        return exported.isEmpty()
                ? row != null && text.equals(row.translation()) && !unflagged
                : exported.equals(receipt(text)) || (exported.equals(receipt(text) + FLAGGED) && !unflagged);
    }

    /**
     * Whether the module's text may be newer than the sheet's. A sheet that was written by hand, with no status, is all meant; one
     * that was exported with no receipts cannot tell.
     */
    private static boolean isClash(Map<String, String> cells, TranslationTable.Row row) {
        String exported = cells.getOrDefault(EXPORTED, "");
        return !row.translation().strip().equals(cells.getOrDefault(TRANSLATION, ""))
                && (exported.isEmpty()
                        ? cells.containsKey(STATUS) && !row.translation().isEmpty()
                        : !exported.startsWith(receipt(row.translation()))
                                && !row.translation().isEmpty());
    }
}
