package delvekit.model.state;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A fight in progress.
 *
 * @param round 0 is the surprise round
 * @param order everyone in it, the fallen too, by initiative
 * @param current whose turn it is
 * @param extra which of that creature's further turns this is; 0 for its usual one
 */
@RecordBuilder
public record Battle(
        Ref<Encounter> encounter,
        int round,
        List<Slot> order,
        String current,
        int extra,
        ActionsSpent spent,
        EncounterCourse course)
        implements BattleBuilder.With {
    public static Battle begun(Ref<Encounter> encounter, int round, List<Slot> order, String current) {
        return new Battle(encounter, round, order, current, 0, ActionsSpent.NOTHING, EncounterCourse.BEGUN);
    }
    /** @param flatFooted it has yet to take a turn */
    public record Slot(
            String actor,
            int initiative,
            @Range(min = 0, max = Slot.MOST_EXTRA) int extraTurns,
            boolean surprised,
            boolean flatFooted) {
        public static final int MOST_EXTRA = 5;
    }

    /** One place in the cycle. */
    public record Place(String actor, int extra) {}

    public List<String> actors() {
        return Lists.map(order, Slot::actor);
    }

    public Optional<Slot> slot(String actor) {
        for (int i = 0; i < order.size(); i++) {
            if (order.get(i).actor().equals(actor)) {
                return Optional.of(order.get(i));
            }
        }
        return Optional.empty();
    }

    /** Every turn of a round. A creature's further turns are spread evenly among the others' turns. */
    public List<Place> cycle() {
        List<Place> cycle = new ArrayList<>();
        int size = order.size();
        List<Integer> hasty = new ArrayList<>();
        for (int own = 0; own < size; own++) {
            if (order.get(own).extraTurns() > 0) {
                hasty.add(own);
            }
        }
        for (int after = 0; after < size; after++) {
            cycle.add(new Place(order.get(after).actor(), 0));
            for (int own : hasty) {
                Slot slot = order.get(own);
                for (int turn = 1; turn <= slot.extraTurns(); turn++) {
                    if ((own + Math.max(1, turn * size / (slot.extraTurns() + 1))) % size == after) {
                        cycle.add(new Place(slot.actor(), turn));
                    }
                }
            }
        }
        return cycle;
    }

    public Place place() {
        return new Place(current, extra);
    }

    public Battle with(Slot changed) {
        return withOrder(Lists.map(order, slot -> slot.actor().equals(changed.actor()) ? changed : slot));
    }

    /** Moves a creature to just before or after another, at that one's initiative. */
    public Battle moving(String actor, String beside, boolean after) {
        Slot moved = slot(actor).orElseThrow();
        Slot anchor = slot(beside).orElseThrow();
        List<Slot> changed = new ArrayList<>(order);
        changed.remove(moved);
        changed.add(
                changed.indexOf(anchor) + (after ? 1 : 0),
                new Slot(actor, anchor.initiative(), moved.extraTurns(), moved.surprised(), moved.flatFooted()));
        return withOrder(changed);
    }

    public Battle turnOf(Place place, int inRound) {
        return new Battle(encounter, inRound, order, place.actor(), place.extra(), ActionsSpent.NOTHING, course);
    }

    public Battle spending(ActionsSpent now) {
        return new Battle(encounter, round, order, current, extra, now, course);
    }

    public boolean isFlatFooted(String actor) {
        return slot(actor).filter(Slot::flatFooted).isPresent();
    }
}
