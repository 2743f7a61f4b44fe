package delvekit.model.merge;

/**
 * One place that differs between two versions.
 *
 * @param place in an author's words, and unique within a merge
 * @param ours what our side has there, in words
 */
public record Difference(String place, ChangedBy changedBy, String ours, String theirs) {
    public enum ChangedBy {
        US,
        THEM,
        BOTH
    }

    public boolean isClash() {
        return changedBy == ChangedBy.BOTH;
    }
}
