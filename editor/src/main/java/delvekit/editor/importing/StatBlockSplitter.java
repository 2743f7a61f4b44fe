package delvekit.editor.importing;

import static java.util.stream.Collectors.joining;

import delvekit.model.core.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts pasted text into creatures and rows. It knows how stat blocks are laid out, and nothing of what the rows mean. */
final class StatBlockSplitter {
    static final Pattern SIZE_AND_TYPE = Pattern.compile(
            "(?i)\\b(fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:[- ]sized?)?\\s+([a-z][a-z ]*)");

    /** The line under a person's name. */
    private static final String PERSON = "(?i)(fe)?male .*\\p{L} ?[0-9]{1,2}\\b.*";

    /** How many tables are looked through for a paragraph that a block lacks. */
    private static final int NEIGHBOURS = 8;

    private static final int LONGEST_LABEL = 24;
    private static final int LONGEST_HEADING = 120;
    /** A label that has run onto the end of the row before. */
    private static final Pattern RUN_ON = Pattern.compile(
            "(?i)(?<=\\S)(?<!following|racial|full|special|base|epic|and|base attack/|melee|ranged|like) +(?=(?:"
                    + Arrays.stream(BlockRow.values())
                            .flatMap(BlockRow::spellings)
                            .filter(word -> word.length() > 4 && !word.equals("classes"))
                            .collect(Collectors.joining("|"))
                    + "):)");

    /** Rows of one table. Each row has a cell for each creature. */
    private static final class Table {
        final List<List<String>> heading = new ArrayList<>();
        final Map<BlockRow, List<String>> rows = new EnumMap<>(BlockRow.class);
        final List<String> unread = new ArrayList<>();

        /** Tables of figures that stand by themselves, to which a paragraph may refer. */
        final List<String> figures = new ArrayList<>();

        final List<Map.Entry<BlockRow, List<String>>> repeated = new ArrayList<>();

        List<String> leftovers() {
            return Lists.both(
                    repeated.stream()
                            .map(row -> row.getKey().title() + ": " + String.join(" ", row.getValue()))
                            .toList(),
                    unread);
        }
    }

    private final Predicate<String> isType;
    private final List<Table> tables = new ArrayList<>(List.of(new Table()));
    /** Lines with no label, which either finish the last row or head the next creature. */
    private final List<List<String>> loose = new ArrayList<>();

    private List<String> lastRow = new ArrayList<>();

    private final List<String> common = new ArrayList<>();
    private final Consumer<String> passedOver;

    private StatBlockSplitter(Predicate<String> isType, Consumer<String> passedOver) {
        this.isType = isType;
        this.passedOver = passedOver;
    }

    /**
     *
     * @param isType whether some words begin with the name of a monster type
     * @param passedOver told of each paragraph that is no part of a block
     */
    static List<StatBlockText> read(String text, Predicate<String> isType, Consumer<String> passedOver) {
        StatBlockSplitter statBlockSplitter = new StatBlockSplitter(isType, passedOver);
        text.lines()
                .flatMap(line -> line.isEmpty() ? Stream.of("") : RUN_ON.splitAsStream(line))
                .forEach(statBlockSplitter::take);
        statBlockSplitter.finishRow(statBlockSplitter.lastRow.isEmpty() ? 0 : statBlockSplitter.loose.size());
        return statBlockSplitter.tables.stream()
                .flatMap(table -> statBlockSplitter.columns(table).stream())
                .toList();
    }

    private void take(String line) {
        List<String> cells = new ArrayList<>(
                Arrays.stream(line.split("\t", -1)).map(String::strip).toList());
        while (cells.size() > 1
                && cells.get(0).isEmpty()
                && BlockRow.of(cells.get(1).replaceFirst(":.*", "")).isPresent()) {
            cells.remove(0);
        }
        String first = cells.get(0);
        int end = first.contains(":") ? first.indexOf(':') : cells.size() > 1 ? first.length() : labelEnd(first);
        Optional<BlockRow> label =
                end <= 0 || end > LONGEST_LABEL ? Optional.empty() : BlockRow.of(first.substring(0, end));
        Matcher kind = SIZE_AND_TYPE.matcher(first);
        // With its line ends lost, a block's title runs into its size and type.
        if (label.isEmpty()
                && cells.size() == 1
                && lastRow.isEmpty()
                && kind.find(Math.min(1, first.length()))
                && isType.test(kind.group(2))
                && first.length() < LONGEST_HEADING
                && !first.substring(0, kind.start()).strip().matches(BodyReader.OUTLOOK)
                && !PastedText.isProse(first.substring(kind.start()).replaceFirst("\\(.*", ""))
                && !(PastedText.isProse(first)
                        && Character.isLowerCase(kind.group().charAt(0))
                        && !first.equals(first.toLowerCase(Locale.ROOT)))) {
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
                && (label.get() == BlockRow.HIT_DICE || label.get() == BlockRow.SIZE_AND_TYPE);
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
        if (table.rows.putIfAbsent(label.get(), cells) != null) {
            table.repeated.add(Map.entry(label.get(), cells));
        }
    }

    /** Where a label ends on a line that has neither colon nor tab. */
    private static int labelEnd(String line) {
        String lower = line.toLowerCase(Locale.ROOT) + " ";
        return Arrays.stream(BlockRow.values())
                .flatMap(BlockRow::spellings)
                .filter(word -> word.length() > 4
                        && lower.startsWith(word + " ")
                        && !lower.matches("(attack of|damage (red|from|to|is)|hit points [a-z]|classes).*")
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
        return titleAmong(loose.subList(0, type)).orElse(type);
    }

    /** The last line that is not a part of a description, or else the last. */
    private static OptionalInt titleAmong(List<List<String>> lines) {
        List<String> texts = lines.stream().map(cells -> String.join("", cells)).toList();
        if (texts.size() > 1 && texts.get(texts.size() - 1).matches(PERSON)) {
            return titleAmong(lines.subList(0, lines.size() - 1));
        }
        OptionalInt last = IntStream.range(0, texts.size())
                .filter(i -> !texts.get(i).isEmpty())
                .max();
        OptionalInt named = IntStream.range(0, texts.size())
                .filter(i -> !texts.get(i).isEmpty()
                        && (lines.get(i).size() > 1
                                || !(PastedText.isProse(texts.get(i))
                                        // A sentence may be wrapped.
                                        || (i + 1 < texts.size()
                                                && texts.get(i + 1).matches("\\p{Ll}.*")
                                                && texts.get(i).matches(".* \\p{Ll}\\S*"))
                                        || (texts.get(i).matches("\\p{Ll}.*")
                                                && i > 0
                                                && PastedText.isProse(texts.get(i - 1))))))
                .max();
        return named.isPresent() ? named : last;
    }

    /** Wrapped lines join the row above, up to a blank line or a label that is not read. */
    private void finishRow(int lines) {
        List<List<String>> taken = loose.subList(0, lines);
        List<List<String>> rest = new ArrayList<>(taken);
        taken.clear();
        while (!rest.isEmpty()
                && String.join("", lastRow).isEmpty()
                && String.join("", rest.get(0)).isEmpty()) {
            rest.remove(0);
        }
        while (!rest.isEmpty()
                && !String.join("", rest.get(0)).isEmpty()
                && !PastedText.isLabelled(rest.get(0).get(0))) {
            List<String> cells = rest.remove(0);
            for (int i = 0; i < cells.size(); i++) {
                if (i < lastRow.size()) {
                    lastRow.set(i, (lastRow.get(i) + " " + cells.get(i)).strip());
                } else {
                    lastRow.add(cells.get(i));
                }
            }
        }
        Table table = tables.get(tables.size() - 1);
        for (String paragraph : paragraphs(rest)) {
            if (PastedText.isLabelled(paragraph)) {
                table.unread.add(paragraph);
            } else {
                passedOver.accept(paragraph);
                if (AbilityText.isTable(paragraph)) {
                    table.figures.add(paragraph);
                }
            }
        }
    }

    /** An ability's paragraph takes in the prose and tables that follow it, up to the next label or heading. */
    private static List<String> paragraphs(List<List<String>> lines) {
        List<String> all = new ArrayList<>();
        boolean open = false;
        for (String paragraph : Stream.of(lines.stream()
                        .map(cells -> cells.size() > 1 && !PastedText.isLabelled(cells.get(0))
                                ? AbilityText.tableRow(cells)
                                : String.join(" ", cells).strip())
                        .map(line -> line.isEmpty() || PastedText.isLabelled(line) ? "\n" + line : line)
                        .collect(joining(" "))
                        .split("\n", -1))
                .map(String::strip)
                .filter(paragraph -> !paragraph.isEmpty())
                .toList()) {
            if (open
                    && !PastedText.isLabelled(paragraph)
                    && (PastedText.isProse(paragraph) || AbilityText.isTable(paragraph))) {
                all.set(all.size() - 1, all.get(all.size() - 1) + " " + paragraph);
            } else {
                all.add(paragraph);
                open = AbilityText.isAbility(paragraph);
            }
        }
        return all;
    }

    private boolean isTypeLine(List<String> cells) {
        Matcher match = SIZE_AND_TYPE.matcher(cells.get(0).replaceFirst("^" + BodyReader.OUTLOOK + " ", ""));
        return match.lookingAt() && isType.test(match.group(2));
    }

    private List<StatBlockText> columns(Table table) {
        List<List<String>> heading = (table.rows.isEmpty() ? loose : table.heading)
                .stream().filter(cells -> !String.join("", cells).isEmpty()).toList();
        int count = (int) Math.max(
                1,
                table.rows.getOrDefault(BlockRow.HIT_DICE, List.of()).stream()
                        .filter(cell -> !cell.isEmpty())
                        .count());
        // "Large Dragon Turtle" could be a title, so the last line that reads as a type is the one.
        int type = IntStream.range(0, heading.size())
                .filter(i -> isTypeLine(heading.get(i)))
                .max()
                .orElse(IntStream.range(0, heading.size())
                        .filter(i -> !table.rows.containsKey(BlockRow.SIZE_AND_TYPE)
                                && SIZE_AND_TYPE.matcher(heading.get(i).get(0)).lookingAt())
                        .max()
                        .orElse(heading.size()));
        int named = titleAmong(heading.subList(0, type)).orElse(-1);
        int typeEnd = IntStream.range(type + 1, heading.size())
                .filter(i -> heading.get(i).size() == 1
                        && heading.get(i).get(0).matches("\\p{Lu}.*")
                        && PastedText.isProse(heading.get(i).get(0)))
                .findFirst()
                .orElse(heading.size());
        String description = String.join(
                " ",
                paragraphs(Lists.both(heading.subList(named + 1, type), heading.subList(typeEnd, heading.size()))));
        preamble(table, heading.subList(0, Math.max(0, named - (count > 1 ? 1 : 0))));
        // A wide table is printed in parts, with its paragraphs under the last.
        List<String> others = around(
                        table, table.unread.stream().anyMatch(AbilityText::isAbility) || count == 1 ? -1 : 1)
                .skip(1)
                .flatMap(other -> other.unread.stream())
                .toList();
        List<String> figures =
                around(table, 1).flatMap(other -> other.figures.stream()).toList();
        List<String> unread = table.leftovers();
        return IntStream.range(0, count)
                .mapToObj(column -> {
                    Map<BlockRow, String> rows = new EnumMap<>(BlockRow.class);
                    table.rows.forEach((label, cells) ->
                            rows.put(label, count == 1 ? String.join(" ", cells).strip() : cell(cells, column)));
                    rows.putIfAbsent(
                            BlockRow.SIZE_AND_TYPE,
                            heading.subList(type, typeEnd).stream()
                                    .map(cells -> cell(cells, column))
                                    .collect(Collectors.joining(" ")));
                    if (description.matches(PERSON)) {
                        rows.putIfAbsent(BlockRow.CLASSES, description);
                        BlockWording.find("\\b(?-i)" + BodyReader.OUTLOOK + "$", description)
                                .ifPresent(found -> rows.putIfAbsent(BlockRow.ALIGNMENT, found.group()));
                    }
                    List<List<String>> titles = heading.subList(0, named + 1);
                    String title = titles.isEmpty() ? "" : cell(titles.get(titles.size() - 1), column);
                    // A column headed only "Elder" or "Wolf Form" takes the table's own title too.
                    String above = titles.size() > 1
                                    && titles.get(titles.size() - 1).size() > 1
                                    && titles.get(titles.size() - 2).size() == 1
                            ? titles.get(titles.size() - 2).get(0)
                            : "";
                    BlockWording.find("(.*?)[ ,(]+CR:? ?([0-9][0-9/.,]*)\\)?$", title)
                            .ifPresent(rated -> rows.putIfAbsent(BlockRow.CHALLENGE, rated.group(2)));
                    title = title.replaceFirst("(?i)[ ,(]+CR:? ?[0-9][0-9/.,]*\\)?$", "");
                    return new StatBlockText(
                            above.isEmpty()
                                            || !title.matches(
                                                    "(?i)\\S+ form|[0-9].*|" + "(greater|elder|lesser|young|adult|old)")
                                    ? title
                                    : above + ", " + title,
                            description,
                            rows,
                            unread,
                            count > 1,
                            List.copyOf(common),
                            others,
                            figures);
                })
                .toList();
    }

    /** What stands above a table's title is passed over, but for the abilities above the first, which a whole family has. */
    private void preamble(Table table, List<List<String>> lines) {
        if (table.equals(tables.get(0))) {
            paragraphs(table.rows.isEmpty() ? loose : table.heading).stream()
                    .filter(AbilityText::isAbility)
                    .forEach(common::add);
        }
        paragraphs(lines).stream()
                .filter(paragraph -> common.stream()
                        .noneMatch(ability ->
                                paragraph.startsWith(ability.substring(0, Math.min(ability.length(), LONGEST_LABEL)))))
                .forEach(passedOver);
    }

    /** A table and its neighbours in one direction. */
    private Stream<Table> around(Table table, int direction) {
        int place = tables.indexOf(table);
        return IntStream.range(0, Math.min(tables.size(), NEIGHBOURS))
                .mapToObj(away -> tables.get(Math.floorMod(place + direction * away, tables.size())));
    }

    /** A cell that spans the table belongs to every column. */
    private static String cell(List<String> cells, int column) {
        return cells.size() == 1 ? cells.get(0) : column < cells.size() ? cells.get(column) : "";
    }
}
