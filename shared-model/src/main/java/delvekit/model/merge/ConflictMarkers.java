package delvekit.model.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The markers that git leaves in a file that it could not merge: read back into versions, and written round a true clash. */
public final class ConflictMarkers {
    private static final Pattern MARKER = Pattern.compile("(<{7}|\\|{7}|={7}|>{7})( .*)?");

    private ConflictMarkers() {}

    /** Empty unless the entry's file holds markers, all in their proper order. */
    public static Optional<ThreeVersions> read(Entry<?> entry) {
        if (entry.kind().isAsset()
                || entry.value().orElse(null) instanceof Record
                || (entry.value().orElse(null) instanceof Script script
                        && !script.text().contains("<<<<<<<"))) {
            return Optional.empty();
        }
        String text = new String(entry.bytes(), UTF_8);
        if (!text.contains("<<<<<<<") || text.contains("\uFFFD")) {
            return Optional.empty();
        }
        List<String> base = new ArrayList<>();
        List<String> ours = new ArrayList<>();
        List<String> theirs = new ArrayList<>();
        StringBuilder met = new StringBuilder();
        char within = '>';
        for (String line : TextMerge.split(Disk.text(entry.bytes()))) {
            if (MARKER.matcher(line).matches() && (within != '>' || line.startsWith("<"))) {
                within = line.charAt(0);
                met.append(within);
            } else {
                (within == '>'
                                ? List.of(base, ours, theirs)
                                : List.of(within == '<' ? ours : within == '|' ? base : theirs))
                        .forEach(side -> side.add(line));
            }
        }
        boolean baseKnown = met.toString().matches("(<\\|=>)++");
        return met.toString().matches("(<\\|?=>)++")
                ? Optional.of(new ThreeVersions(
                        baseKnown ? side(entry, base) : Optional.empty(),
                        side(entry, ours),
                        side(entry, theirs),
                        baseKnown))
                : Optional.empty();
    }

    private static Optional<Entry<?>> side(Entry<?> marked, List<String> lines) {
        Entry<?> side = marked.holding(TextMerge.joined(lines).getBytes(UTF_8));
        return Optional.of(
                side.value().isPresent()
                        ? side
                        : marked.holding(punctuated(lines).getBytes(UTF_8)));
    }

    /** A change that git did merge may have given a comma to a line that is the last of its list on the other side. */
    private static String punctuated(List<String> text) {
        List<String> lines = Lists.without(text, String::isBlank);
        return TextMerge.joined(IntStream.range(0, lines.size())
                .mapToObj(i -> {
                    String bare = lines.get(i).replaceFirst(",?\\s*$", "");
                    return bare.matches(".*[\\[{]")
                                    || i + 1 == lines.size()
                                    || lines.get(i + 1).matches("\\s*[]}].*")
                            ? bare
                            : bare + ",";
                })
                .toList());
    }

    /** The merged file, with markers round each clash and nothing else. */
    public static String write(ThreeVersions versions) {
        List<String> lines = new ArrayList<>();
        for (Hunk<String> hunk : Hunk.between(
                TextMerge.split(
                        ThreeVersions.text(versions.merge(place -> false).entry())),
                TextMerge.split(ThreeVersions.text(versions.merge(place -> true).entry())))) {
            (hunk.ours().equals(hunk.theirs())
                            ? List.of(hunk.ours())
                            : List.of(
                                    List.of("<<<<<<< ours"),
                                    hunk.ours(),
                                    List.of("======="),
                                    hunk.theirs(),
                                    List.of(">>>>>>> theirs")))
                    .forEach(lines::addAll);
        }
        return TextMerge.joined(lines);
    }
}
