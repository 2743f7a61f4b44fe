package delvekit.editor.importing;

import delvekit.model.content.campaign.Translation;
import delvekit.model.core.BadInput;
import delvekit.model.module.GameModule;
import delvekit.model.translation.Phrasebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Yarn Spinner's own sheet of strings: one language's text for each line, by the line's tag. */
final class YarnSheet {
    private static final Pattern VALUE = Pattern.compile("\\\\.|(\\{(?:\"(?:[^\"\\\\]|\\\\.)*+\"|[^}])*+})");
    private static final Pattern SLOT = Pattern.compile("\\{([0-9]{1,2})}");
    private static final String STALE = "(NEEDS UPDATE)";

    private YarnSheet() {}

    static Optional<List<Map<String, String>>> rows(String text) {
        return SheetRows.read(text, List.of("id", "text"));
    }

    /** As the rows of one of our own sheets. */
    static List<Map<String, String>> converted(GameModule module, String language, List<Map<String, String>> rows) {
        List<Map<String, String>> converted = new ArrayList<>();
        for (Map<String, String> row : rows) {
            String stated = row.getOrDefault("language", "");
            if (!stated.isEmpty() && !Spreadsheet.code(stated).split("-", -1)[0].equals(language.split("-", -1)[0])) {
                throw new BadInput("This sheet is of the language " + stated + ", not " + language + ".");
            }
            String key = Translation.LINE + row.getOrDefault("id", "").replaceFirst("^#?line:", "");
            String text = row.getOrDefault("text", "");
            // Its sheets number a line's values, where a script has the values themselves.
            List<String> values = Phrasebook.lineOf(module, key).stream()
                    .flatMap(line -> VALUE.matcher(line.source()).results())
                    .map(found -> found.group(1))
                    .filter(Objects::nonNull)
                    .toList();
            converted.add(Map.of(
                    Spreadsheet.KEY,
                    key,
                    Spreadsheet.SOURCE,
                    text.startsWith(STALE) ? STALE : "",
                    Spreadsheet.TRANSLATION,
                    SLOT.matcher(text.replace(STALE, "").strip())
                            .replaceAll(slot -> Matcher.quoteReplacement(
                                    Integer.parseInt(slot.group(1)) < values.size()
                                            ? values.get(Integer.parseInt(slot.group(1)))
                                            : slot.group())),
                    // It does not say what it was made from, so it cannot be known to be the newer.
                    Spreadsheet.STATUS,
                    ""));
        }
        return converted;
    }
}
