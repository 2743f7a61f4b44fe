package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.Stack;
import delvekit.model.content.Stat;
import delvekit.model.content.Terrain;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Spent;
import delvekit.model.state.Tally;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiConsumer;

/** Tells the rules' tests where a creature is and how it fares. */
public final class Situations {
    private Situations() {}

    public static Situation of(World world, Actor actor) {
        return at(world, actor, actor.at());
    }

    /** As if it stood on a square. */
    public static Situation at(World world, Actor actor, Square square) {
        return guarded(facts(world, actor, square));
    }

    /** A rule may take a creature's guard away against some attackers only, so this comes last. */
    private static Situation guarded(Situation now) {
        return now.plus(Circumstance.OFF_GUARD, now.flagged(Flag.OFF_GUARD));
    }

    private static Situation facts(World world, Actor actor, Square square) {
        Terrain terrain = world.ground().terrain(square);
        boolean flying = flies(actor);
        Tallies tallies = actor.tallies();
        Set<Circumstance> facts = EnumSet.noneOf(Circumstance.class);
        BiConsumer<Circumstance, Boolean> note = (fact, holds) -> {
            if (holds) {
                facts.add(fact);
            }
        };
        note.accept(Circumstance.FLYING, flying);
        note.accept(Circumstance.SWIMMING, !flying && terrain.footing() == Terrain.Footing.WATER);
        note.accept(Circumstance.UNDERWATER, terrain.setting() == Terrain.Setting.UNDERWATER);
        note.accept(Circumstance.IN_FOREST, terrain.setting() == Terrain.Setting.FOREST);
        note.accept(Circumstance.FIGHTING, world.battle().isPresent());
        note.accept(Circumstance.HELPLESS, actor.isHelpless());
        note.accept(Circumstance.OFF_GUARD, isOffGuard(world, actor));
        note.accept(Circumstance.WITHOUT_WEAK_SPOTS, actor.flagged(Flag.NO_WEAK_SPOTS));
        note.accept(Circumstance.BADLY_HURT, actor.hitPoints() * 2 <= actor.maxHitPoints());
        note.accept(Circumstance.DYING, actor.health() == Health.DYING);
        note.accept(Circumstance.AFTER_CRITICAL, tallies.get(Tally.Sort.CRITICAL) > 0);
        note.accept(Circumstance.DISARMED, !tallies.all(Tally.Sort.DROPPED).isEmpty());
        note.accept(
                Circumstance.ARMED,
                actor.sheet().attacks().stream()
                        .anyMatch(attack -> attack.item().isSet()));
        note.accept(Circumstance.TRAPPED, Afflictions.trap(world, actor).isPresent());
        note.accept(
                Circumstance.HAS_MOVED,
                world.battle()
                        .filter(fight -> fight.current().equals(actor.id())
                                && fight.spent().feet() != Spent.Feet.STILL)
                        .isPresent());
        return actor.sheet()
                .atRest()
                .plus(facts)
                .carrying(() -> world.module()
                        .findAll(
                                Kind.ITEM,
                                world.pack(actor).stream().map(Stack::item).toList()));
    }

    /** A creature as the other party to something that {@code user} does. */
    public static Situation against(World world, Actor target, Actor user, Situation doing) {
        return guarded(facts(world, target, target.at())
                .doing(doing.deed())
                .plus(Circumstance.FACING_LAST_TARGET, target.tallies().has(Tally.Sort.LAST_TARGET, user.id()))
                .facing(doing, user.area().feetTo(target.area())));
    }

    /** A creature that can fly stays aloft for as long as it can move. */
    public static boolean flies(Actor actor) {
        return actor.sheet().body().fly()
                                + actor.sheet().atRest().bonus(Stat.FLY_SPEED).total()
                        > 0
                && !actor.isHelpless()
                && !actor.flagged(Flag.GROUNDED)
                && !actor.flagged(Flag.CANNOT_MOVE);
    }

    public static boolean isFlatFooted(World world, Actor actor) {
        return world.battle().filter(fight -> fight.isFlatFooted(actor.id())).isPresent();
    }

    private static boolean isOffGuard(World world, Actor actor) {
        return actor.isHelpless() || (isFlatFooted(world, actor) && !actor.flagged(Flag.UNCANNY_DODGE));
    }

    /** Whether one creature's senses miss another, walls aside. */
    public static boolean isUnseen(Actor by, Actor actor) {
        return !by.flagged(Flag.SEES_INVISIBLE) && (by.flagged(Flag.BLIND) || actor.flagged(Flag.INVISIBLE));
    }
}
