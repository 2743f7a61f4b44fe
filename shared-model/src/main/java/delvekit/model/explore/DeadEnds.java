package delvekit.model.explore;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.state.GameState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds, in a maze that has been searched to its end, the errands after which its goal can no longer be reached. */
final class DeadEnds {
    private static final int MOST_NAMED = 3;

    record Slip(ExplorerFinding.Sort sort, String message, Address address, CommandTrail trail) {}

    private DeadEnds() {}

    /**
     * @param lost completes "After …, "
     * @param stranded whether a player at rest in a game is still waiting for the goal
     */
    static List<Slip> in(
            StateGraph graph,
            Predicate<StateGraph.Room> won,
            ExplorerFinding.Sort sort,
            String lost,
            Predicate<StateGraph.Room> stranded) {
        Map<StateGraph.Room, Optional<StateGraph.Passage>> alive = graph.leadingTo(won);
        Set<StateGraph.Room> escapable = graph.leadingTo(
                        room -> room.scene.atRest() || won.test(room) || room.scene.ending() != GameState.Ending.NONE)
                .keySet();
        // A game that is simply over, or soon will be, strands nobody.
        Set<StateGraph.Room> lingering = graph.leadingTo(room -> !alive.containsKey(room)
                        && (room.scene.atRest() || !escapable.contains(room))
                        && stranded.test(room))
                .keySet();
        Map<Address, Slip> slips = new LinkedHashMap<>();
        for (StateGraph.Room room : Lists.without(graph.rooms, each -> !alive.containsKey(each) || won.test(each))) {
            for (StateGraph.Passage way : room.ways) {
                if (!alive.containsKey(way.to())
                        && lingering.contains(way.to())
                        && !slips.containsKey(way.errand().address())) {
                    Ref<GameMap> left = room.scene.map();
                    boolean oneWay = !graph.leadingTo(each -> each.scene.map().equals(left))
                            .containsKey(way.to());
                    List<String> missed = missed(alive, way);
                    slips.put(
                            way.errand().address(),
                            new Slip(
                                    oneWay && sort == ExplorerFinding.Sort.DEAD_END
                                            ? ExplorerFinding.Sort.ONE_WAY_EXIT
                                            : sort,
                                    "After " + way.label() + ", " + lost + "."
                                            + (!escapable.contains(way.to())
                                                    ? " The conversation cannot be left."
                                                    : oneWay ? " There is no way back." : "")
                                            + (missed.isEmpty()
                                                    ? ""
                                                    : (oneWay ? " Left undone: " : " What would have led on: ")
                                                            + String.join("; ", missed) + "."),
                                    way.errand().address(),
                                    graph.play(way).trail()));
                }
            }
        }
        return List.copyOf(slips.values());
    }

    /** What the shortest good way does first, up to where it takes the same step. */
    private static List<String> missed(
            Map<StateGraph.Room, Optional<StateGraph.Passage>> alive, StateGraph.Passage slip) {
        return Stream.iterate(
                        alive.getOrDefault(slip.from(), Optional.empty()),
                        Optional::isPresent,
                        way -> alive.getOrDefault(way.orElseThrow().to(), Optional.empty()))
                .map(Optional::orElseThrow)
                .takeWhile(way -> !way.label().equals(slip.label()))
                .limit(MOST_NAMED)
                .map(StateGraph.Passage::label)
                .toList();
    }
}
