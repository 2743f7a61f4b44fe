package delvekit.editor.importing;

import delvekit.model.core.BadInput;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cuts pasted text into creatures and rows. It knows how stat blocks are laid out, and nothing of what the rows mean. */
final class Blocks {
    static final Pattern SIZE_AND_TYPE = Pattern.compile(
            "(?i)\\b(fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:[- ]sized?)?\\s+([a-z][a-z ]*)");
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int LONGEST_LINE = 20_000;
    private static final int LONGEST_LABEL = 24;
    private static final int LONGEST_HEADING = 120;
    /** A label that has run onto the end of the row before. */
    private static final Pattern RUN_ON =
            Pattern.compile("(?i)(?<=\\S)(?<!full|special|base|epic|and|base attack/) +(?=(?:"
                    + Arrays.stream(Row.values())
                            .flatMap(Row::spellings)
                            .filter(word -> word.length() > 4)
                            .collect(Collectors.joining("|"))
                    + "):)");

    /** Rows of one table. Each row has a cell for each creature. */
    private static final class Table {
        final List<List<String>> heading = new ArrayList<>();
        final Map<Row, List<String>> rows = new EnumMap<>(Row.class);
    }

    private final Predicate<String> isType;
    private final List<Table> tables = new ArrayList<>(List.of(new Table()));
    /** Lines with no label, which either finish the last row or head the next creature. */
    private final List<List<String>> loose = new ArrayList<>();

    private List<String> lastRow = new ArrayList<>();

    private Blocks(Predicate<String> isType) {
        this.isType = isType;
    }

    /** @param isType whether some words begin with the name of a monster type */
    static List<Block> read(String text, Predicate<String> isType) {
        if (text.length() > MOST_CHARACTERS || text.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
            throw new BadInput("The text is past the limit of 2,000,000 characters, or of 20,000 in a line.");
        }
        Blocks blocks = new Blocks(isType);
        tidy(text).lines().flatMap(RUN_ON::splitAsStream).forEach(blocks::take);
        blocks.finishRow(blocks.lastRow.isEmpty() ? 0 : blocks.loose.size());
        return blocks.tables.stream()
                .flatMap(table -> blocks.columns(table).stream())
                .toList();
    }

    private static String tidy(String text) {
        // Text from a PDF has ligatures, fractions and odd spaces. Other symbols are the author's, and stay.
        return Pattern.compile("[\\uFB00-\\uFB06¼½⅓⅙⅛⅒ᴮ\\p{Zs}]")
                .matcher(text)
                .replaceAll(odd -> Normalizer.normalize(odd.group(), Normalizer.Form.NFKC))
                .replaceAll("[\\p{Cf}*†]", "")
                .replaceAll("[\\p{Pd}−]", "-")
                .replace('\u2044', '/')
                .replaceAll("[×\uF0D7]", "x")
                .replace('’', '\'')
                .replaceAll("(?m)^[ \\t]*\\|?[-|: ]*-{3}[-|: ]*$|^ *[|#]+|\\| *$", "")
                .replace('|', '\t');
    }

    private void take(String line) {
        List<String> cells = new ArrayList<>(
                Arrays.stream(line.split("\t", -1)).map(String::strip).toList());
        while (cells.size() > 1
                && cells.get(0).isEmpty()
                && Row.of(cells.get(1).replaceFirst(":.*", "")).isPresent()) {
            cells.remove(0);
        }
        String first = cells.get(0);
        int end = first.contains(":") ? first.indexOf(':') : cells.size() > 1 ? first.length() : labelEnd(first);
        Optional<Row> label = end <= 0 || end > LONGEST_LABEL ? Optional.empty() : Row.of(first.substring(0, end));
        Matcher kind = SIZE_AND_TYPE.matcher(first);
        // With its line ends lost, a block's title runs into its size and type.
        if (label.isEmpty()
                && cells.size() == 1
                && lastRow.isEmpty()
                && kind.find(Math.min(1, first.length()))
                && isType.test(kind.group(2))
                && first.length() < LONGEST_HEADING) {
            loose.add(List.of(first.substring(0, kind.start()).strip()));
            cells.set(0, first.substring(kind.start()));
        }
        if (label.isEmpty()) {
            loose.add(cells.size() > 1 && first.isEmpty() ? cells.subList(1, cells.size()) : cells);
            return;
        }
        cells.set(0, first.substring(Math.min(first.length(), end + 1)).strip());
        if (cells.size() > 1 && cells.get(0).isEmpty()) {
            cells.remove(0);
        }
        Table table = tables.get(tables.size() - 1);
        boolean again = table.rows.containsKey(label.get())
                && (label.get() == Row.HIT_DICE || label.get() == Row.SIZE_AND_TYPE);
        finishRow(table.rows.isEmpty() ? 0 : again ? headingStart() : loose.size());
        if (again) {
            table = new Table();
            tables.add(table);
        }
        if (table.rows.isEmpty()) {
            table.heading.addAll(loose);
        }
        loose.clear();
        lastRow = cells;
        table.rows.putIfAbsent(label.get(), cells);
    }

    /** Where a label ends on a line that has neither colon nor tab. */
    private static int labelEnd(String line) {
        String lower = line.toLowerCase(Locale.ROOT) + " ";
        return Arrays.stream(Row.values())
                .flatMap(Row::spellings)
                .filter(word -> word.length() > 4
                        && lower.startsWith(word + " ")
                        && !lower.startsWith("attack of")
                        && Character.isUpperCase(line.charAt(0)))
                .mapToInt(String::length)
                .max()
                .orElse(0);
    }

    /** The next creature's heading is its size and type, and the line of names above that. */
    private int headingStart() {
        int type = IntStream.range(0, loose.size())
                .filter(i -> isTypeLine(loose.get(i)))
                .max()
                .orElse(loose.size());
        return IntStream.range(0, type)
                .filter(i -> !String.join("", loose.get(i)).isEmpty())
                .max()
                .orElse(type);
    }

    /** Wrapped lines join the row above, up to a blank line; prose after that is no part of the block. */
    private void finishRow(int lines) {
        List<List<String>> taken = loose.subList(0, lines);
        taken.stream()
                .dropWhile(cells -> String.join("", lastRow).isEmpty()
                        && String.join("", cells).isEmpty())
                .takeWhile(cells -> !String.join("", cells).isEmpty())
                .forEach(cells -> {
                    for (int i = 0; i < cells.size(); i++) {
                        if (i < lastRow.size()) {
                            lastRow.set(i, (lastRow.get(i) + " " + cells.get(i)).strip());
                        } else {
                            lastRow.add(cells.get(i));
                        }
                    }
                });
        taken.clear();
    }

    private boolean isTypeLine(List<String> cells) {
        Matcher match = SIZE_AND_TYPE.matcher(cells.get(0));
        return match.lookingAt() && isType.test(match.group(2));
    }

    private List<Block> columns(Table table) {
        List<List<String>> heading = (table.rows.isEmpty() ? loose : table.heading)
                .stream().filter(cells -> !String.join("", cells).isEmpty()).toList();
        int count = (int) Math.max(
                1,
                table.rows.getOrDefault(Row.HIT_DICE, List.of()).stream()
                        .filter(cell -> !cell.isEmpty())
                        .count());
        // "Large Dragon Turtle" could be a title, so the last line that reads as a type is the one.
        int type = IntStream.range(0, heading.size())
                .filter(i -> isTypeLine(heading.get(i)))
                .max()
                .orElse(IntStream.range(0, heading.size())
                        .filter(i -> !table.rows.containsKey(Row.SIZE_AND_TYPE)
                                && SIZE_AND_TYPE.matcher(heading.get(i).get(0)).lookingAt())
                        .max()
                        .orElse(heading.size()));
        return IntStream.range(0, count)
                .mapToObj(column -> {
                    Map<Row, String> rows = new EnumMap<>(Row.class);
                    table.rows.forEach((label, cells) ->
                            rows.put(label, count == 1 ? String.join(" ", cells).strip() : cell(cells, column)));
                    rows.putIfAbsent(
                            Row.SIZE_AND_TYPE,
                            heading.subList(type, heading.size()).stream()
                                    .map(cells -> cell(cells, column))
                                    .collect(Collectors.joining(" ")));
                    List<List<String>> titles = heading.subList(0, type);
                    String title = titles.isEmpty() ? "" : cell(titles.get(titles.size() - 1), column);
                    // A column headed only "Elder" or "Wolf Form" takes the table's own title too.
                    String above = titles.size() > 1
                                    && titles.get(titles.size() - 1).size() > 1
                                    && titles.get(titles.size() - 2).size() == 1
                            ? titles.get(titles.size() - 2).get(0)
                            : "";
                    return new Block(
                            above.isEmpty()
                                            || !title.matches(
                                                    "(?i)\\S+ form|[0-9].*|" + "(greater|elder|lesser|young|adult|old)")
                                    ? title
                                    : above + ", " + title,
                            rows);
                })
                .toList();
    }

    /** A cell that spans the table belongs to every column. */
    private static String cell(List<String> cells, int column) {
        return cells.size() == 1 ? cells.get(0) : column < cells.size() ? cells.get(column) : "";
    }
}
