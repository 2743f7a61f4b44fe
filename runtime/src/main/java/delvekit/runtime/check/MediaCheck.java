package delvekit.runtime.check;

import static java.util.stream.Collectors.joining;

import delvekit.model.check.IncrementalCheck;
import delvekit.model.content.Picture;
import delvekit.model.content.Sound;
import delvekit.model.content.campaign.Translation;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import delvekit.model.schema.Fault;
import delvekit.model.translation.EntryTexts;
import delvekit.model.translation.SourceText;
import delvekit.runtime.audio.Wave;
import delvekit.runtime.draw.Glyphs;
import delvekit.runtime.draw.Rasters;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** What the model's checker cannot tell: pictures and sounds that cannot be decoded, and text that the typeface lacks. */
public final class MediaCheck {
    private static final int CHARACTERS_NAMED = 8;
    private static final Map<Entry<?>, List<Problem>> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private MediaCheck() {}

    /** Checks everything about a module, these things too. */
    public static IncrementalCheck incrementalCheck() {
        return new IncrementalCheck(entry -> {
            // Decoding may take a while, so it is done outside the lock.
            List<Problem> known = KNOWN.get(entry);
            List<Problem> found = known != null ? known : of(entry);
            KNOWN.put(entry, found);
            return found;
        });
    }

    private static List<Problem> of(Entry<?> entry) {
        Object value = entry.value().orElse(null);
        Optional<String> fault = value instanceof Picture picture
                ? Rasters.fault(picture)
                : value instanceof Sound sound ? Wave.fault(sound) : Optional.empty();
        return fault.map(why -> new Fault("", 1, why)).or(() -> undrawable(entry)).stream()
                .map(found -> entry.problem(Problem.Severity.ERROR, found))
                .toList();
    }

    private static Optional<Fault> undrawable(Entry<?> entry) {
        List<String> texts = entry.value().orElse(null) instanceof Translation translation
                ? Lists.plus(
                        translation.phrases().stream()
                                .map(Translation.Phrase::text)
                                .toList(),
                        translation.name())
                : EntryTexts.of(entry).stream().map(SourceText::source).toList();
        List<String> missing = texts.stream()
                .flatMapToInt(String::codePoints)
                .distinct()
                .filter(character -> !Glyphs.canDraw(character))
                .mapToObj(Character::toString)
                .toList();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        String file = Disk.text(entry.bytes());
        return Optional.of(
                new Fault(
                        "",
                        (int) file.substring(0, file.indexOf(missing.get(0)) + 1)
                                .lines()
                                .count(),
                        "The game's font cannot draw "
                                + missing.stream()
                                        .limit(CHARACTERS_NAMED)
                                        .map(each ->
                                                String.format(Locale.ROOT, "%s (U+%04X)", each, each.codePointAt(0)))
                                        .collect(joining(", "))
                                + (missing.size() > CHARACTERS_NAMED
                                        ? " or " + (missing.size() - CHARACTERS_NAMED) + " more characters"
                                        : "")
                                + ", so players would see empty boxes. It has Latin, Greek and Cyrillic letters, and takes Chinese, Japanese and Korean from the player's system."));
    }
}
