package delvekit.editor.safekeeping;

import delvekit.model.merge.ConflictMarkers;
import delvekit.model.merge.Difference;
import delvekit.model.merge.ThreeVersions;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** An entry whose file holds a merge's conflict markers, with the versions that they stand for. */
public record Conflict(Entry<?> marked, ThreeVersions versions) {
    /** It may ask git, which takes a moment. */
    public static Optional<Conflict> in(Path module, Entry<?> entry) {
        return ConflictMarkers.read(entry)
                .map(versions -> GitRepository.around(module)
                        .map(git -> git.completed(entry, versions))
                        .orElse(versions))
                .map(versions -> new Conflict(entry, versions));
    }

    public List<Difference> differences() {
        return versions.merge(place -> false).differences();
    }

    /** Without the version that both began from, a thing that one side deleted looks like one that the other added. */
    public boolean needsNobody() {
        ThreeVersions.Merged merged = versions.merge(place -> false);
        return versions.baseKnown()
                && merged.clashes().isEmpty()
                && merged.entry().filter(Entry::isBroken).isEmpty();
    }

    /** It leaves alone an entry that has been changed meanwhile. */
    public GameModule merged(GameModule module, Predicate<String> takesTheirs) {
        return module.entry(marked.address()).equals(Optional.of(marked))
                ? versions.merge(takesTheirs).entry().map(module::with).orElse(module)
                : module;
    }
}
