package delvekit.model.explore;

import delvekit.model.query.GameTime;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Numbers the marks of one search, so that a game is a set of bits. */
final class MarkSets {
    private final StateGraph.Setting setting;
    private final BiPredicate<String, String> bearsOn;
    private final List<StateKey.Mark> marks = new ArrayList<>();
    private final Map<StateKey.Mark, Integer> numbers = new HashMap<>();
    private final Map<Set<String>, BitSet> scopes = new HashMap<>();

    /** @param bearsOn whether an errand on a map could ask about a fact, or change it */
    MarkSets(StateGraph.Setting setting, BiPredicate<String, String> bearsOn) {
        this.setting = setting;
        this.bearsOn = bearsOn;
    }

    /** With the stretch of ground that the party is on, and the hour where that matters. */
    BitSet of(World world) {
        Set<StateKey.Mark> all = new HashSet<>(setting.stateKey().of(world));
        if (TransitionRunner.isAtRest(world)) {
            all.add(new StateKey.Mark(
                    StateKey.EVERYWHERE, "ground " + setting.safeArea().region(world)));
        }
        if (setting.relevantFacts().facts.has(StateFacts.HOUR)) {
            all.add(new StateKey.Mark(StateKey.EVERYWHERE, "hour " + GameTime.hour(world)));
        }
        BitSet bits = new BitSet();
        all.forEach(mark -> bits.set(numbers.computeIfAbsent(mark, this::number)));
        return bits;
    }

    private int number(StateKey.Mark mark) {
        scopes.forEach((maps, scope) -> scope.set(marks.size(), isWithin(maps, mark)));
        marks.add(mark);
        return marks.size() - 1;
    }

    private boolean isWithin(Set<String> maps, StateKey.Mark mark) {
        return maps.stream().anyMatch(map -> bearsOn.test(map, mark.fact()));
    }

    private BitSet scope(Set<String> maps) {
        return scopes.computeIfAbsent(maps, unused -> {
            BitSet scope = new BitSet();
            IntStream.range(0, marks.size())
                    .filter(i -> isWithin(maps, marks.get(i)))
                    .forEach(scope::set);
            return scope;
        });
    }

    boolean has(BitSet game, StateKey.Mark mark) {
        return numbers.containsKey(mark) && game.get(numbers.getOrDefault(mark, 0));
    }

    /** As much of a game as bears on some maps. */
    BitSet within(BitSet game, Set<String> maps) {
        BitSet part = (BitSet) game.clone();
        part.and(scope(maps));
        return part;
    }

    /** A game, with all that bears on some maps as it is in another. */
    BitSet changed(BitSet game, Set<String> maps, BitSet like) {
        BitSet changed = (BitSet) game.clone();
        changed.andNot(scope(maps));
        changed.or(within(like, maps));
        return changed;
    }
}
