package delvekit.model.merge;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A stretch of a list as three versions have it. A stretch that one side changed ends where the other side's change
 * begins, so that neighbouring changes do not clash as they do in git.
 *
 * @param start its index in the base
 */
record Hunk<T>(int start, List<T> base, List<T> ours, List<T> theirs) {
    private record Edit(boolean ours, int start, int end, int growth) {}

    /** The whole of the three lists, in order. */
    static <T> List<Hunk<T>> of(List<T> base, List<T> ours, List<T> theirs) {
        Deque<Edit> edits = Stream.concat(edits(base, ours, true), edits(base, theirs, false))
                .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end))
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<Hunk<T>> hunks = new ArrayList<>();
        int done = 0;
        int ourShift = 0;
        int theirShift = 0;
        while (!edits.isEmpty()) {
            int start = edits.element().start();
            int end = edits.element().end();
            hunks.add(untouched(base, done, start));
            int ourStart = start + ourShift;
            int theirStart = start + theirShift;
            // Two insertions at one point belong together.
            while (!edits.isEmpty()
                    && (edits.element().start() < end || edits.element().end() == start)) {
                Edit edit = edits.remove();
                end = Math.max(end, edit.end());
                ourShift += edit.ours() ? edit.growth() : 0;
                theirShift += edit.ours() ? 0 : edit.growth();
            }
            hunks.add(new Hunk<>(
                    start,
                    base.subList(start, end),
                    ours.subList(ourStart, end + ourShift),
                    theirs.subList(theirStart, end + theirShift)));
            done = end;
        }
        hunks.add(untouched(base, done, base.size()));
        return hunks;
    }

    /** Two lists with no base: what they share, and between that, what each alone has. */
    static <T> List<Hunk<T>> between(List<T> ours, List<T> theirs) {
        return of(ours, ours, theirs).stream()
                .map(hunk -> new Hunk<>(hunk.start, List.<T>of(), hunk.ours, hunk.theirs))
                .toList();
    }

    private static <T> Hunk<T> untouched(List<T> base, int start, int end) {
        List<T> same = base.subList(start, end);
        return new Hunk<>(start, same, same, same);
    }

    private static <T> Stream<Edit> edits(List<T> base, List<T> side, boolean ours) {
        Deque<Edit> edits = new ArrayDeque<>();
        for (AbstractDelta<T> delta :
                DiffUtils.diff(base, side, new MyersDiffWithLinearSpace<>()).getDeltas()) {
            int start = delta.getSource().getPosition();
            int growth = delta.getTarget().size() - delta.getSource().size();
            // This algorithm gives a replacement as a deletion beside an insertion.
            Edit before = !edits.isEmpty() && edits.getLast().end() == start
                    ? edits.removeLast()
                    : new Edit(ours, start, start, 0);
            edits.add(new Edit(ours, before.start(), start + delta.getSource().size(), before.growth() + growth));
        }
        return edits.stream();
    }

    boolean isChangedByBoth() {
        return !ours.equals(base) && !theirs.equals(base) && !ours.equals(theirs);
    }

    /** Whether each side only changed items in place. */
    boolean isOneForOne() {
        return ours.size() == base.size() && theirs.size() == base.size();
    }
}
