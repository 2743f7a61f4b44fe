package delvekit.model.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One entry as two authors have it, and as it was before either changed it. A version is empty where there is no such file.
 *
 * @param baseKnown false where only the two sides are known, as from conflict markers
 */
public record ThreeVersions(
        Optional<Entry<?>> base, Optional<Entry<?>> ours, Optional<Entry<?>> theirs, boolean baseKnown) {
    /** @param entry empty for one that is deleted */
    public record Merged(Optional<Entry<?>> entry, List<Difference> differences) {
        public List<Difference> clashes() {
            return differences.stream().filter(Difference::isClash).toList();
        }
    }

    public Entry<?> any() {
        return ours.or(() -> theirs).or(() -> base).orElseThrow();
    }

    /** @param takesTheirs asked with the place of each clash */
    public Merged merge(Predicate<String> takesTheirs) {
        MergeChoices choices = new MergeChoices(takesTheirs, baseKnown);
        Optional<Entry<?>> entry = Shelf.Change.alike(ours, theirs) ? ours : merge(any(), choices);
        return new Merged(entry, choices.differences());
    }

    private <T> Optional<Entry<?>> merge(Entry<T> like, MergeChoices choices) {
        Kind<T> kind = like.kind();
        List<Entry<?>> all =
                Stream.of(base, ours, theirs).flatMap(Optional::stream).toList();
        if (ours.isEmpty()
                || theirs.isEmpty()
                || kind.isAsset()
                || kind.equals(Kind.REPLAY)
                || kind.equals(Kind.EXAMPLE)
                || !all.stream().allMatch(ThreeVersions::isText)) {
            return whole(like.file(), choices);
        }
        Entry<?> merged;
        if (kind.hasForm() && all.stream().noneMatch(Entry::isBroken)) {
            RecordForm form = Schema.of(kind.type());
            merged = Entry.of(
                    kind,
                    like.id(),
                    like.file(),
                    kind.type()
                            .cast(new ValueMerge(choices)
                                    .merge(
                                            like.file(),
                                            form,
                                            base.<Object>flatMap(Entry::value).orElseGet(form::zero),
                                            ours.get().value().orElseThrow(),
                                            theirs.get().value().orElseThrow())));
        } else {
            TextMerge text = new TextMerge(choices);
            merged = Entry.read(
                    kind,
                    like.id(),
                    like.file(),
                    (kind.equals(Kind.SCRIPT)
                                    ? text.script(like.file(), text(base), text(ours), text(theirs))
                                    : text.lines(like.file(), text(base), text(ours), text(theirs), false))
                            .getBytes(UTF_8));
        }
        // A file that one side alone changed stays byte for byte as they have it.
        return Shelf.Change.alike(base, ours)
                        || (!merged.isBroken()
                                && merged.value().equals(theirs.get().value()))
                ? theirs
                : Shelf.Change.alike(base, theirs) ? ours : Optional.of(merged);
    }

    private Optional<Entry<?>> whole(String place, MergeChoices choices) {
        UnaryOperator<String> words =
                hash -> hash.isEmpty() ? "Deleted" : hash.equals(hash(base)) ? "As it was" : "Changed";
        return choices.settle(place, hash(base), hash(ours), hash(theirs), words)
                        .equals(hash(ours))
                ? ours
                : theirs;
    }

    private static String hash(Optional<Entry<?>> entry) {
        return entry.map(Entry::hash).orElse("");
    }

    private static boolean isText(Entry<?> entry) {
        try {
            Disk.text(entry.bytes());
            return true;
        } catch (BadInput notText) {
            return false;
        }
    }

    static String text(Optional<Entry<?>> entry) {
        return entry.map(Entry::bytes).map(Disk::text).orElse("");
    }
}
