package delvekit.model.state;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What an encounter has come to in the fight under way.
 *
 * @param waves the places, in its list, of the reinforcements that have come
 * @param watched the computer plays the whole party
 */
@RecordBuilder
public record EncounterCourse(List<Integer> waves, boolean watched, Optional<Win> win)
        implements EncounterCourseBuilder.With {
    public static final EncounterCourse BEGUN = new EncounterCourse(List.of(), false, Optional.empty());

    /**
     * A tester has had the fight won.
     *
     * @param weakened the enemies who have been left with one hit point
     * @param spared where it is given, just these enemies outlive it
     */
    public record Win(List<String> weakened, Optional<List<String>> spared) {}
}
