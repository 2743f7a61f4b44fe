package delvekit.editor.bench;

import delvekit.editor.playtest.EditsUnderSaves;
import delvekit.model.core.Ids;
import java.util.Arrays;
import java.util.stream.Stream;

/** The long run of the property that any edit can be made under any save. */
final class EditsBench {
    private static final int CASES = 10_000;
    private static final int GAMES = 40;

    private EditsBench() {}

    static boolean run() {
        EditsUnderSaves property = new EditsUnderSaves(GAMES);
        int failures = 0;
        for (int number = 0; number < CASES; number++) {
            try {
                property.check(number);
            } catch (AssertionError failure) {
                failures++;
                System.err.println(failure.getMessage() + " at "
                        + Arrays.stream(failure.getCause().getStackTrace())
                                .filter(frame -> frame.getClassName().startsWith("delvekit"))
                                .limit(4)
                                .toList());
            }
        }
        Bench.report("edits.cases", CASES, "cases");
        Stream.of("in a conversation", "in a fight", "exploring", "adjusted")
                .forEach(sort ->
                        Bench.report("edits." + Ids.slug(sort), property.counts.getOrDefault(sort, 0), "cases"));
        Bench.report("edits.failures", failures, "cases");
        return failures == 0;
    }
}
