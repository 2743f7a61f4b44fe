package delvekit.model.state;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * How the party walks.
 *
 * @param order the heroes' ids from front to back; one that is not in it comes last
 */
@RecordBuilder
public record Marching(List<String> order, boolean sneaking, Formation formation) implements MarchingBuilder.With {
    /** In the last two, each hero moves alone. Deploying ends when a fight begins. */
    public enum Formation {
        TOGETHER,
        SCOUTING,
        DEPLOYING
    }

    public int rank(String hero) {
        return order.contains(hero) ? order.indexOf(hero) : order.size();
    }
}
