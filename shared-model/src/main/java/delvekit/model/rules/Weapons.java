package delvekit.model.rules;

import delvekit.model.content.Creature;
import delvekit.model.content.Weapon;
import delvekit.model.core.Sum;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import java.util.Comparator;
import java.util.Optional;

/** The numbers of a weapon attack, which the rules, the AI and the tooltips share. */
public final class Weapons {
    private static final int INCREMENTS = 10;
    private static final int REACH_PER_SQUARE = 5;

    private Weapons() {}

    /** What a creature would attack with from a place: a melee weapon if the target is within reach, else a ranged one. */
    public static Optional<Creature.NaturalAttack> choose(World world, Actor actor, Square from, Actor target) {
        Area area = actor.areaAt(from);
        int feet = area.feetTo(target.area());
        return actor.sheet().attacks().stream()
                .filter(attack -> feet
                        <= (attack.weapon().ranged()
                                ? attack.weapon().rangeIncrement() * INCREMENTS
                                : area.width() * REACH_PER_SQUARE))
                .min(Comparator.comparing(attack -> attack.weapon().ranged()))
                .filter(unused -> Sight.between(world.ground(), area, target.area()));
    }

    public static Sum bonus(World world, Actor actor, Square from, Weapon weapon, Actor target) {
        int increments = weapon.ranged() ? (actor.areaAt(from).feetTo(target.area()) - 1) / weapon.rangeIncrement() : 0;
        return actor.sheet().attackBonus(weapon, world.isOffGuard(target)).plus("range", -2 * increments);
    }

    public static Sum armorClass(World world, Actor target) {
        return target.sheet().armorClass(false, world.isOffGuard(target));
    }

    /** The chance that a d20 with a bonus reaches a number. */
    public static double chance(int bonus, int needed) {
        return Math.max(1, Math.min(19, 21 + bonus - needed)) / 20.0;
    }

    public static double chanceToHit(World world, Actor actor, Square from, Weapon weapon, Actor target) {
        return chance(
                bonus(world, actor, from, weapon, target).total(),
                armorClass(world, target).total());
    }

    /** A natural 20 always succeeds and a natural 1 always fails. */
    static boolean succeeds(Sum roll, Sum needed) {
        return natural(roll) == 20 || (natural(roll) > 1 && roll.total() >= needed.total());
    }

    static int natural(Sum roll) {
        return roll.terms().get(0).amount();
    }
}
