package delvekit.model.rules;

import delvekit.model.content.Aim;
import delvekit.model.content.Spell;
import delvekit.model.core.Formula;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import java.util.Collections;
import java.util.List;

/** What a spell aimed at a square would cover and strike. The highlight and the cast both use it, so they agree. */
public record Targeting(List<Square> squares, List<Actor> targets) {
    public static int range(Actor caster, Spell spell) {
        return Math.max(0, average(caster, spell.range()));
    }

    /** A formula's average for a caster. */
    public static int average(Actor caster, Formula formula) {
        return formula.average(
                name -> caster.sheet().variable(name, caster.sheet().casterLevel()));
    }

    public static Targeting of(World world, Actor caster, Spell spell, Square aim) {
        if (spell.aim() instanceof Aim.Burst burst) {
            List<Square> squares = Area.of(aim, 1).grown(burst.radius() / Square.FEET).squares().stream()
                    .filter(square -> aim.feetTo(square) <= burst.radius()
                            && world.map().bounds().contains(square)
                            && !world.ground().blocksSight(square)
                            && Sight.between(world.ground(), aim, square))
                    .toList();
            return new Targeting(
                    squares,
                    world.actors().stream()
                            .filter(other -> (other.isHero() || !other.isDown())
                                    && affects(burst, caster, other)
                                    && squares.stream().anyMatch(other.area()::contains))
                            .toList());
        }
        int count = spell.aim() instanceof Aim.Missiles missiles
                ? Math.max(1, Math.min(Aim.Missiles.MOST, average(caster, missiles.count())))
                : 1;
        return world.actorAt(aim)
                .map(target -> new Targeting(target.area().squares(), Collections.nCopies(count, target)))
                .orElse(new Targeting(List.of(aim), List.of()));
    }

    private static boolean affects(Aim.Burst burst, Actor caster, Actor other) {
        return switch (burst.affects()) {
            case EVERYONE -> true;
            case ENEMIES -> caster.opposes(other);
            case ALLIES -> caster.side() == other.side();
        };
    }
}
