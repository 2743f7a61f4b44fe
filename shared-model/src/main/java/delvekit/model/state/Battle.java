package delvekit.model.state;

import delvekit.model.content.Encounter;
import delvekit.model.core.Ref;
import java.util.List;

/**
 * A fight in progress.
 *
 * @param order everyone in it, the fallen too, by initiative
 * @param current whose turn it is
 * @param moved half squares moved this turn
 * @param acted whether this turn's standard action is spent
 */
public record Battle(Ref<Encounter> encounter, int round, List<Slot> order, String current, int moved, boolean acted) {
    public record Slot(String actor, int initiative) {}

    public List<String> actors() {
        return order.stream().map(Slot::actor).toList();
    }

    public Battle withOrder(List<Slot> newOrder) {
        return new Battle(encounter, round, newOrder, current, moved, acted);
    }

    public Battle turnOf(String actor, int inRound) {
        return new Battle(encounter, inRound, order, actor, 0, false);
    }

    public Battle spending(int halves, boolean action) {
        return new Battle(encounter, round, order, current, moved + halves, acted || action);
    }

    /** Whether a creature is flat-footed because its first turn has yet to come. */
    public boolean yetToAct(String actor) {
        return round <= 1 && actors().indexOf(actor) > actors().indexOf(current);
    }
}
