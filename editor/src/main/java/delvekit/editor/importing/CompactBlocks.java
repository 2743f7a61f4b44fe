package delvekit.editor.importing;

import delvekit.model.content.Size;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The layouts in which adventures print a creature: one paragraph cut by semicolons, and the later short lines. */
final class CompactBlocks {
    /** Only these layouts have hit points as an item of their own. */
    private static final Pattern HIT_POINTS = Pattern.compile(
            "(?i)(?:^|;)\\s*hp:?\\s*[0-9][0-9, ]*(?:each)?\\s*(?:\\([^)]*(?:HD|[0-9]d[0-9])[^)]*\\)|;\\s*Init)|\\bHD:? [^;]{1,80};\\s*hp:?\\s*[0-9]",
            Pattern.MULTILINE);

    /** A label that a line's end has parted from its text. */
    private static final Pattern PARTED = Pattern.compile(
            "(;[^;\\n]{0,10}\\b(?:hp|HD|Init|Spd|AC|Base|Full|Atk|BAB|Grp|SV|AL|CR|Fort|Str|SA|SQ|DR|SR|Space/Reach|Face/Reach)) *\\n *");

    private static final Pattern CHALLENGE = Pattern.compile("\\(?\\bCR:? ?([0-9][0-9/.,]*(?<![.,])|-)(?: each)?\\)?");
    private static final Pattern SIZE_LETTER = Pattern.compile("(?i)\\b(?:size|sz):? ([FDTSMLHGC])\\b");
    private static final Pattern PERSON = Pattern.compile("(?i)((fe)?male\\b.*|.*\\p{L}{3} ?[0-9]{1,2}( \\(.*\\))?)");
    private static final Pattern OTHER = Pattern.compile(
            "(?i:languages?|possessions|(combat |other )?gear|equipment|aura|hook|tactics|before combat|during combat|morale|base statistics"
                    + "|(\\w+ ){0,2}(spells|powers) (prepared|known)|spell-like abilities|spellbook|domains?|deity|xp|cmb|cmd|action points|miss chance|notes?"
                    + "|offen[sc]e|defen[sc]e|statistics|special abilities|ecology)\\b.*");
    private static final Pattern SECTION =
            Pattern.compile("(?i)offen[sc]e|defen[sc]e|statistics|special abilities|ecology|tactics");
    private static final String SIGNED = "(?= ?[-+] ?[0-9])";
    private static final int FURTHEST_TITLE = 16;
    private static final int FURTHEST_SCORES = 60;

    /** @param reads what its text becomes in the row, with a blank for that text */
    private record Label(Pattern pattern, BlockRow row, String reads) {
        Label(String spellings, String then, BlockRow row, String reads) {
            this(Pattern.compile("(?=\\p{Lu}|hp)(?i:" + spellings + ")\\b\\.?:?\\s*" + then), row, reads);
        }

        Label(String spellings, String then, BlockRow row) {
            this(spellings, then, row, "%s");
        }
    }

    private static final List<Label> LABELS = List.of(
            new Label("HD|hit dice", "(?=[0-9])", BlockRow.HIT_DICE),
            new Label("hp|hit points", "(?=[0-9])", BlockRow.HIT_POINTS),
            new Label("init|initiative", SIGNED, BlockRow.INITIATIVE),
            new Label("spd|speed", "(?=\\S)", BlockRow.SPEED),
            new Label("AC|armou?r class", "(?=[0-9])", BlockRow.ARMOR_CLASS),
            new Label("base (?:atk|attack)(?:/gr\\w+)?|BAB(?:/gr\\w+)?", SIGNED, BlockRow.BASE_ATTACK),
            new Label("grp|grapple|grap", "(?=[-+])", BlockRow.GRAPPLE),
            new Label("(?:atk|attack) options|special (?:attacks?|actions?)|SA", "", BlockRow.SPECIAL_ATTACKS),
            new Label("(?:(?:atk|attack) ?/ ?)?full (?:atk|attack)s?", "", BlockRow.FULL_ATTACK),
            new Label("atks?|attacks?", "(?=[^,]*[-+] ?[0-9]|-)", BlockRow.ATTACK),
            new Label("melee", "(?![(,]|$)", BlockRow.MELEE),
            new Label("ranged", "(?![(,]|$)", BlockRow.RANGED),
            new Label("dmg|damage(?! red)", "", BlockRow.DAMAGE),
            new Label("(?:space|face)(?:/reach)?", "(?=[0-9])", BlockRow.SPACE),
            new Label("reach", "(?=[0-9])", BlockRow.SPACE, "/%s"),
            new Label(
                    "SQ|special qualities|senses|defensive abilities|weakness(?:es)?", "", BlockRow.SPECIAL_QUALITIES),
            new Label("immune(?: to)?|immunities", "", BlockRow.SPECIAL_QUALITIES, "immunity to %s"),
            new Label("resist", "(?=\\p{L}+ [0-9])", BlockRow.SPECIAL_QUALITIES, "resistance to %s"),
            new Label("resist", "", BlockRow.SPECIAL_QUALITIES),
            new Label("vulnerable(?: to)?", "", BlockRow.SPECIAL_QUALITIES, "vulnerability to %s"),
            new Label("DR", "(?=[0-9])", BlockRow.SPECIAL_QUALITIES, "damage reduction %s"),
            new Label("SR", "(?=[0-9])", BlockRow.SPECIAL_QUALITIES, "spell resistance %s"),
            new Label("SV|saves", "", BlockRow.SAVES),
            new Label("fort", SIGNED, BlockRow.SAVES, "Fort %s"),
            new Label("abilities", "(?=(?i:str))", BlockRow.ABILITIES),
            new Label("str", "(?=[-0-9])", BlockRow.ABILITIES, "Str %s"),
            new Label("skills(?: and | ?& ?|/)feats|skills", "", BlockRow.SKILLS),
            new Label("feats?", "", BlockRow.FEATS),
            new Label("AL|alignment", "", BlockRow.ALIGNMENT),
            new Label("environment", "", BlockRow.ENVIRONMENT),
            new Label("treasure", "", BlockRow.TREASURE));

    private final GameModule module;
    private final Map<BlockRow, String> rows = new EnumMap<>(BlockRow.class);
    private final List<String> unread = new ArrayList<>();
    private final List<String> head = new ArrayList<>();

    private CompactBlocks(GameModule module) {
        this.module = module;
    }

    /** Each such block of a text in turn, and each stretch of text between them. */
    static void read(GameModule module, String pasted, Consumer<StatBlockText> found, Consumer<String> between) {
        String text = PARTED.matcher(pasted).replaceAll("$1 ").replaceAll("Skills\\s+and\\s+Feats", "Skills and Feats");
        List<String> lines = text.lines().map(String::strip).toList();
        List<String> raw = text.lines().toList();
        List<Integer> starts = new ArrayList<>();
        List<Integer> anchors = new ArrayList<>();
        int line = 0;
        int counted = 0;
        for (MatchResult hp : HIT_POINTS.matcher(text).results().toList()) {
            line += (int) text.substring(counted, hp.end() - 1)
                    .chars()
                    .filter(letter -> letter == '\n')
                    .count();
            counted = hp.end() - 1;
            int earliest = anchors.isEmpty() ? 0 : anchors.get(anchors.size() - 1) + 1;
            if (line >= earliest) {
                starts.add(start(module, lines, Math.max(earliest, line - FURTHEST_TITLE), line));
                anchors.add(line);
            }
        }
        int done = 0;
        for (int i = 0; i < starts.size(); i++) {
            between.accept(String.join("\n", raw.subList(done, starts.get(i))));
            done = end(lines, anchors.get(i), i + 1 < starts.size() ? starts.get(i + 1) : lines.size());
            found.accept(new CompactBlocks(module).block(lines.subList(starts.get(i), done)));
        }
        between.accept(String.join("\n", raw.subList(done, raw.size())));
    }

    /** The nearest line that begins with a name, at or above those with its rating and its size. */
    private static int start(GameModule module, List<String> lines, int earliest, int anchor) {
        Function<Predicate<String>, Integer> last = test -> IntStream.rangeClosed(earliest, anchor)
                .filter(i -> test.test(lines.get(i)))
                .max()
                .orElse(anchor);
        int rated = last.apply(line -> CHALLENGE.matcher(line).find());
        int top = Math.min(
                rated, last.apply(line -> hasType(module, line) && !PastedText.isProse(line.replaceFirst(";.*", ""))));
        return IntStream.iterate(top, i -> i >= earliest, i -> i - 1)
                .filter(i -> {
                    String line = lines.get(i);
                    String name = CHALLENGE
                            .matcher(line)
                            .replaceFirst(";")
                            .replaceFirst("[:;].*", "")
                            .strip();
                    boolean plainly = line.startsWith(name + ":") || (i == rated && !line.contains(";"));
                    return !name.isEmpty()
                            && labelOf(line).isEmpty()
                            && !OTHER.matcher(name).matches()
                            && (plainly
                                    || !(isType(module, name)
                                            || PERSON.matcher(name).matches()
                                            || PastedText.isProse(name)
                                            || Character.isLowerCase(name.charAt(0))));
                })
                .findFirst()
                .orElse(top);
    }

    /** After its ability scores a blank line ends it, unless one of its rows comes next. */
    private static int end(List<String> lines, int anchor, int limit) {
        int scores = IntStream.range(anchor, Math.min(limit, anchor + FURTHEST_SCORES))
                .filter(i -> lines.get(i).matches("(?i)(.*; |abilities:? )?str [-0-9].*"))
                .findFirst()
                .orElse(anchor);
        for (int i = scores + 1; i < limit; i++) {
            String line = lines.get(i);
            if (lines.get(i - 1).isEmpty() && !line.isEmpty() && labelOf(line).isEmpty() && !isOther(line)) {
                return i;
            }
        }
        return limit;
    }

    private static boolean hasType(GameModule module, String text) {
        return StatBlockSplitter.SIZE_AND_TYPE
                .matcher(text)
                .results()
                .anyMatch(kind -> BodyReader.type(module, kind.group(2)).isPresent());
    }

    private static boolean isType(GameModule module, String text) {
        String bare = text.replaceFirst("^" + BodyReader.OUTLOOK + " ", "");
        return StatBlockSplitter.SIZE_AND_TYPE.matcher(bare).lookingAt() && hasType(module, bare);
    }

    private static Optional<Label> labelOf(String piece) {
        return LABELS.stream()
                .filter(label -> label.pattern().matcher(piece).lookingAt())
                .findFirst();
    }

    private static boolean isOther(String piece) {
        return PastedText.isLabelled(piece)
                || (OTHER.matcher(piece).matches() && Character.isUpperCase(piece.charAt(0)));
    }

    private StatBlockText block(List<String> lines) {
        String text = String.join("\n", lines)
                .replace('\t', ' ')
                .replaceAll("\\. (?=(?:Skills|Feats|Possessions)[^:.]{0,12}:)", ".\n");
        Matcher rating = CHALLENGE.matcher(text);
        if (rating.find()) {
            rows.put(BlockRow.CHALLENGE, rating.group(1));
            text = rating.replaceFirst(";");
        }
        List<List<String>> items = new ArrayList<>(List.of(head));
        boolean prose = false;
        boolean afterSemicolon = false;
        for (MatchResult found : Pattern.compile("(^|[;\\n])((?:[^;\\n()]|\\([^()]{0,300}\\)|[()])*+)")
                .matcher(text)
                .results()
                .toList()) {
            String piece = found.group(2).replace('\n', ' ').strip();
            boolean opensLine = !found.group(1).equals(";");
            boolean labelled = labelOf(piece).isPresent() && !head.isEmpty() && (opensLine || !prose);
            // Within the heading only a colon after the name looks like a label.
            boolean other = !labelled && !head.isEmpty() && !piece.isEmpty() && isOther(piece) && (opensLine || !prose);
            if (labelled || other) {
                prose = other && !piece.matches("(?i)(languages?|aura|cm[bd]|xp)\\b.*");
                items.add(new ArrayList<>(List.of(piece)));
            } else if (!piece.isEmpty()) {
                // The heading may go on after a line of hit points or experience.
                boolean heading =
                        opensLine && items.size() <= 2 && (isType(module, piece) || piece.matches("(?i)(fe)?male .*"));
                List<String> item = heading ? head : items.get(items.size() - 1);
                if (opensLine
                        && !afterSemicolon
                        && !item.isEmpty()
                        && !(item.equals(head) && (isType(module, piece) || !isWrapped(piece)))) {
                    item.set(item.size() - 1, item.get(item.size() - 1) + " " + piece);
                } else {
                    item.add(piece);
                }
            }
            afterSemicolon = piece.isEmpty() && !opensLine;
        }
        items.subList(1, items.size()).forEach(this::take);
        return headed();
    }

    private static boolean isWrapped(String piece) {
        return !Character.isUpperCase(piece.charAt(0)) && !PERSON.matcher(piece).matches();
    }

    /** @param pieces what stands between its label and the next, as the semicolons cut it */
    private void take(List<String> pieces) {
        Optional<Label> label = labelOf(pieces.get(0));
        if (label.isEmpty()) {
            Stream.of(String.join("; ", pieces))
                    .filter(text -> !SECTION.matcher(text).matches())
                    .forEach(unread::add);
            return;
        }
        BlockRow row = label.get().row();
        String first = label.get()
                .reads()
                .formatted(label.get().pattern().matcher(pieces.get(0)).replaceFirst(""));
        List<String> all = Lists.both(List.of(first), pieces.subList(1, pieces.size()));
        if (row == BlockRow.SKILLS || row == BlockRow.SPECIAL_QUALITIES) {
            // Skills are told by their bonuses, from the feats that follow them and from the senses that they follow.
            for (String item : BlockWording.items(String.join(", ", all).replaceFirst("(?<!ft)\\.$", ""))) {
                boolean skill = row == BlockRow.SKILLS
                        ? item.matches(".*[-+] ?[0-9].*")
                        : item.matches("(?i)(listen|spot|perception) [-+].*");
                add(skill ? BlockRow.SKILLS : row == BlockRow.SKILLS ? BlockRow.FEATS : row, item);
            }
        } else if (List.of(BlockRow.HIT_POINTS, BlockRow.SAVES, BlockRow.INITIATIVE)
                        .contains(row)
                || (row == BlockRow.ARMOR_CLASS
                        && all.stream().skip(1).noneMatch(piece -> piece.matches("(?i)(touch|flat|\\().*")))) {
            add(row, first);
            all.subList(1, all.size()).forEach(piece -> add(BlockRow.SPECIAL_QUALITIES, piece));
        } else {
            add(row, String.join("; ", all).replaceFirst("(?<!ft)\\.$", ""));
        }
    }

    private void add(BlockRow row, String text) {
        rows.merge(
                row,
                text,
                (before, more) -> row == BlockRow.SPACE
                        ? before + more
                        : before
                                + (row != BlockRow.MELEE && row != BlockRow.RANGED
                                        ? ", "
                                        : before.matches(".*\\b(or|and)") ? " " : " or ")
                                + more);
    }

    /** The heading has a name, and in any order a size and type, an alignment, a race and classes, and a description. */
    private StatBlockText headed() {
        String[] named = (head.isEmpty() ? "" : head.get(0)).split(":|, (?=(?i)(fe)?male )", 2);
        List<String> told = new ArrayList<>();
        for (String piece : Lists.both(
                List.of(named).subList(1, named.length), head.subList(Math.min(1, head.size()), head.size()))) {
            Matcher kind = StatBlockSplitter.SIZE_AND_TYPE.matcher(piece);
            if (!rows.containsKey(BlockRow.SIZE_AND_TYPE)
                    && kind.find()
                    && hasType(module, piece)
                    && !PastedText.isProse(
                            piece.replaceFirst("\\(.*", "").replaceFirst("^" + BodyReader.OUTLOOK, ""))) {
                rows.put(BlockRow.SIZE_AND_TYPE, piece.substring(kind.start()));
                Stream.of(piece.substring(0, kind.start()).strip())
                        .filter(before -> !before.isEmpty())
                        .forEach(before -> {
                            if (before.matches(BodyReader.OUTLOOK)) {
                                rows.putIfAbsent(BlockRow.ALIGNMENT, before);
                            } else {
                                told.add(before);
                            }
                        });
            } else if (!piece.isBlank()) {
                told.add(piece.strip());
            }
        }
        String title = named[0].replaceAll("^[0-9]+ (?=\\p{Lu}.*s\\s*$)|\\s*\\([0-9]+\\)\\s*$|[-,\\s]+$", "")
                .strip();
        String person = String.join(
                " ",
                Lists.without(
                        Lists.plus(told, title), piece -> !PERSON.matcher(piece).matches()));
        rows.put(BlockRow.CLASSES, person);
        // An early adventure gives a person no type, and at most a letter for a size.
        Matcher letter = SIZE_LETTER.matcher(String.join(" ", told));
        Optional<Size> size = letter.find()
                ? Arrays.stream(Size.values())
                        .filter(each -> each.name().regionMatches(true, 0, letter.group(1), 0, 1))
                        .findFirst()
                : module.all(Kind.RACE).values().stream()
                        .filter(race -> Words.answersTo(BlockWording.plain(person), BlockWording.plain(race.name())))
                        .map(race -> race.body().size())
                        .findFirst();
        size.ifPresent(found -> rows.putIfAbsent(
                BlockRow.SIZE_AND_TYPE,
                Words.label(found) + " "
                        + told.stream()
                                .map(piece -> SIZE_LETTER
                                        .matcher(piece)
                                        .replaceFirst("")
                                        .strip())
                                .filter(piece -> BodyReader.type(module, piece).isPresent())
                                .findFirst()
                                .orElse("Humanoid")));
        return new StatBlockText(title, String.join(" ", told), rows, unread, false);
    }
}
