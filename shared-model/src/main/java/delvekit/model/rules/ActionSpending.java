package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Cost;
import delvekit.model.content.Flag;
import delvekit.model.core.Ref;
import delvekit.model.state.Spent;
import delvekit.model.state.Tally;

/** Marks off what a creature has used of its turn, and of an action's uses. */
public final class ActionSpending {
    private ActionSpending() {}

    /** A move that was under way is over once another action is taken. */
    static void spend(Play play, Actor actor, Cost cost) {
        Spent before = Turn.spent(play.world());
        boolean brief = cost.compareTo(Cost.SWIFT) >= 0;
        actor.tallies()
                .add(
                        Tally.Sort.ACTIONS,
                        "",
                        cost.compareTo(Cost.STANDARD) <= 0
                                        && play.world().battle().isPresent()
                                ? 1
                                : 0);
        set(
                play,
                new Spent(
                        before.standard() || cost.compareTo(Cost.STANDARD) <= 0 || (cost == Cost.MOVE && before.move()),
                        before.move() || cost == Cost.FULL_ROUND || cost == Cost.MOVE,
                        before.swift() || cost == Cost.SWIFT,
                        before.feet(),
                        brief || actor.flagged(Flag.MOVES_ON) ? before.left() : Math.min(0, before.left()),
                        before.deeds() + 1));
    }

    static void walk(Play play, Actor actor, int halves) {
        Spent before = Turn.spent(play.world());
        boolean move = before.move();
        boolean standard = before.standard();
        int left = before.left() - halves;
        for (int action = 0; action < 2 && left < -1; action++) {
            standard |= move;
            move = true;
            left += Turn.stride(play.world(), actor);
        }
        set(play, new Spent(standard, move, before.swift(), Spent.Feet.WALKED, left, before.deeds()));
    }

    static void setFeet(Play play, Spent.Feet feet, int owed) {
        Spent before = Turn.spent(play.world());
        set(play, new Spent(before.standard(), before.move(), before.swift(), feet, -owed, before.deeds()));
    }

    private static void set(Play play, Spent spent) {
        play.world().setBattle(play.world().battle().map(fight -> fight.spending(spent)));
    }

    /** Counts a use, and starts the cooldown. */
    static void countUse(Play play, Source source, Ref<Action> ref, Action found) {
        Actor user = source.actor();
        user.noteUse(ref);
        user.tallies().add(Tally.Sort.USES, ref, found.uses().isZero() ? 0 : 1);
        user.tallies()
                .set(
                        Tally.Sort.COOLDOWN,
                        ref,
                        play.roll(
                                        user,
                                        source.situation(play.world()),
                                        "cooldown " + ref,
                                        found.cooldown(),
                                        source.level(),
                                        0)
                                .total());
    }
}
