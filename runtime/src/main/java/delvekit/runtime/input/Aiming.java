package delvekit.runtime.input;

import delvekit.model.grid.Square;
import delvekit.model.query.Targeting;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Ink;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Something that waits for the player to point at a square.
 *
 * @param key tells which button began it
 * @param stops the squares that Tab goes through, best first
 * @param prompt where those squares are the only choices, what to ask; they are then drawn
 */
public record Aiming(
        Object key,
        Function<Square, ClickIntent> intent,
        Supplier<List<Square>> stops,
        Text prompt,
        Ink ink,
        Function<Square, Optional<Targeting>> inspect) {
    public Aiming(
            Object key, Function<Square, ClickIntent> intent, Supplier<List<Square>> stops, Text prompt, Ink ink) {
        this(key, intent, stops, prompt, ink, square -> Optional.empty());
    }

    /** With the workings of its area, for the debug overlay. */
    Aiming inspectedBy(Function<Square, Targeting> targeting) {
        return new Aiming(key, intent, stops, prompt, ink, targeting.andThen(Optional::of));
    }

    /** Aimed at creatures. Something that only harms never stops at a friend, nor something that only helps at an enemy. */
    static Aiming atCreatures(
            World world,
            Actor hero,
            Object key,
            Ink ink,
            Predicate<Actor> wanted,
            Function<Square, ClickIntent> intent) {
        return new Aiming(
                key,
                intent,
                () -> world.actors().stream()
                        .filter(other -> other.isPresent() && wanted.test(other))
                        .sorted(Comparator.comparing((Actor other) -> !hero.opposes(other))
                                .thenComparingInt(other -> hero.area().feetTo(other.area())))
                        .map(other -> other.area().nearestTo(hero.at()))
                        .map(square -> Map.entry(square, intent.apply(square)))
                        .filter(aim -> aim.getValue().leadsOn())
                        .sorted(Comparator.comparing(
                                aim -> aim.getValue().targets().stream().anyMatch(hero::opposes)
                                        ? aim.getValue().targets().stream()
                                                .filter(hero::sidesWith)
                                                .count()
                                        : Long.MAX_VALUE))
                        .map(Map.Entry::getKey)
                        .toList(),
                Text.NONE,
                ink);
    }
}
