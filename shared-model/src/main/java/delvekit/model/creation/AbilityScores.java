package delvekit.model.creation;

import delvekit.model.content.Ability;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Dice;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to arrive at six ability scores. */
public final class AbilityScores {
    public static final int LOWEST = 8;
    public static final int HIGHEST = 18;
    private static final List<Integer> COSTS = List.of(0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16);
    private static final List<Integer> HEROIC = List.of(16, 15, 14, 12, 10, 10);
    private static final List<Integer> ELITE = List.of(15, 14, 13, 12, 10, 8);
    private static final List<Integer> ORDINARY = List.of(13, 12, 11, 10, 9, 8);

    private AbilityScores() {}

    public static int budget(Creature.Role role) {
        return role == Creature.Role.HERO ? 32 : 25;
    }

    /** What a score costs in a point buy; empty outside 8 to 18. */
    public static OptionalInt cost(int score) {
        return score < LOWEST || score > HIGHEST ? OptionalInt.empty() : OptionalInt.of(COSTS.get(score - LOWEST));
    }

    public static int spent(Creature.Abilities abilities) {
        return Arrays.stream(Ability.values())
                .mapToInt(ability -> cost(abilities.score(ability)).orElse(0))
                .sum();
    }

    /** The best three of four dice, six times, with the best results where the class wants them. */
    public static Creature.Abilities rolled(Dice dice, List<Ability> priorities) {
        return assigned(
                IntStream.range(0, 6)
                        .mapToObj(score -> IntStream.range(0, 4)
                                .map(die -> dice.roll(score + "/" + die, 6))
                                .sorted()
                                .skip(1)
                                .sum())
                        .sorted(Comparator.reverseOrder())
                        .toList(),
                priorities);
    }

    public static Creature.Abilities standard(Creature.Role role, CharacterClass in) {
        return assigned(
                role == Creature.Role.HERO ? HEROIC : in.sort() == CharacterClass.Sort.COMMONFOLK ? ORDINARY : ELITE,
                in.advice().abilities());
    }

    private static Creature.Abilities assigned(List<Integer> best, List<Ability> priorities) {
        List<Ability> order = Stream.concat(priorities.stream(), Arrays.stream(Ability.values()))
                .distinct()
                .toList();
        return Creature.Abilities.of(ability -> best.get(order.indexOf(ability)));
    }
}
