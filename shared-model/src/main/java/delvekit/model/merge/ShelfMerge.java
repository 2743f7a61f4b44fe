package delvekit.model.merge;

import delvekit.model.module.Shelf;
import java.util.List;
import java.util.function.Predicate;

/** Changes that were made elsewhere, to be joined with a shelf that may have changes of its own. */
public record ShelfMerge(Shelf ours, List<Shelf.Change> theirs) {
    private ThreeVersions versions(Shelf.Change change) {
        return new ThreeVersions(change.before(), ours.find(change), change.after(), true);
    }

    private boolean isTouchedHere(Shelf.Change change) {
        return !Shelf.Change.alike(change.before(), ours.find(change));
    }

    /** Within the files that both changed. */
    public List<Difference> differences() {
        return theirs.stream()
                .filter(this::isTouchedHere)
                .flatMap(change -> versions(change).merge(place -> false).differences().stream())
                .toList();
    }

    /**
     * What to do to our shelf.
     *
     * @param takesTheirs asked with the place of each clash
     */
    public List<Shelf.Change> changes(Predicate<String> takesTheirs) {
        return theirs.stream()
                .map(change -> new Shelf.Change(
                        change.kind(),
                        change.id(),
                        ours.find(change),
                        isTouchedHere(change)
                                ? versions(change).merge(takesTheirs).entry()
                                : change.after()))
                .filter(change -> !change.before().equals(change.after()))
                .toList();
    }
}
