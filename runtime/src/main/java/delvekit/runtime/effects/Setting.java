package delvekit.runtime.effects;

import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where a preset plays, and in what colour.
 *
 * @param legs at least one
 * @param squares at least one
 * @param targets the middle of each, in order, with the squares across it
 * @param spreads the area spreads from its caster, as a cone does
 */
public record Setting(Rgb color, List<Leg> legs, List<Square> squares, Map<Spot, Integer> targets, boolean spreads) {
    /** In squares, of all but the colossal. */
    private static final int LARGEST_CREATURE = 16;

    public Setting {
        squares = squares.isEmpty()
                ? List.of(
                        Square.containing(legs.get(0).to().x(), legs.get(0).to().y()))
                : squares;
    }

    /** With no caster of its own. */
    public static Setting over(Rgb color, List<Square> squares) {
        Spot middle = new Spot(
                squares.stream().mapToInt(Square::x).average().orElse(0) + 0.5,
                squares.stream().mapToInt(Square::y).average().orElse(0) + 0.5);
        return new Setting(
                color, List.of(new Leg(middle.moved(Math.PI, 0.1), middle)), squares, Map.of(middle, 1), false);
    }

    static Setting between(Rgb color, Spot from, Spot to) {
        return new Setting(color, List.of(new Leg(from, to)), List.of(), Map.of(to, 1), false);
    }

    Spot caster() {
        return legs.get(0).from();
    }

    /** What the area spreads from. */
    Spot origin() {
        return spreads ? caster() : legs.get(0).to();
    }

    /** In squares. With several legs, it is that of one target. */
    double radius() {
        double furthest = squares.stream()
                        .mapToDouble(square -> origin().distanceTo(Spot.of(square)))
                        .max()
                        .orElse(0)
                + 0.6;
        return legs.size() > 1 ? 0.6 : spreads ? furthest : Math.min(furthest, Math.sqrt(squares.size() / Math.PI) + 1);
    }

    /** Whether it covers ground, and not just the creatures that it strikes. */
    boolean isArea() {
        return legs.size() == 1
                && squares.size() > 1
                && (spreads || targets.size() != 1 || squares.size() > LARGEST_CREATURE);
    }

    List<Square> edge() {
        Set<Square> inside = new HashSet<>(squares);
        return Lists.without(
                squares, square -> Square.SIDES.stream().map(square::plus).allMatch(inside::contains));
    }
}
