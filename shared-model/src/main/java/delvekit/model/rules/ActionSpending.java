package delvekit.model.rules;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Ref;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.ActionRules;
import delvekit.model.query.EffectSource;
import delvekit.model.query.SpellSlots;
import delvekit.model.state.ActionsSpent;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;

/** Marks off what a creature has used of its turn, and of an action's uses. */
public final class ActionSpending {
    private ActionSpending() {}

    /** A move that was under way is over once another action is taken. */
    public static void spend(Resolution resolution, Actor actor, ActionCost cost) {
        spend(resolution, actor, cost, actor.flagged(Flag.MOVES_ON));
    }

    /** @param movesOn what is left of a move is kept */
    public static void spend(Resolution resolution, Actor actor, ActionCost cost, boolean movesOn) {
        ActionsSpent before = ActionEconomy.spent(resolution.world());
        boolean brief = cost.compareTo(ActionCost.SWIFT) >= 0;
        actor.tallies()
                .add(
                        Tally.Sort.ACTIONS,
                        "",
                        cost.compareTo(ActionCost.STANDARD) <= 0
                                        && resolution.world().battle().isPresent()
                                ? 1
                                : 0);
        set(
                resolution,
                new ActionsSpent(
                        before.standard()
                                || cost.compareTo(ActionCost.STANDARD) <= 0
                                || (cost == ActionCost.MOVE && before.move()),
                        before.move() || cost == ActionCost.FULL_ROUND || cost == ActionCost.MOVE,
                        before.swift() || cost == ActionCost.SWIFT,
                        before.feet(),
                        brief || movesOn ? before.left() : Math.min(0, before.left()),
                        before.deeds() + 1));
    }

    public static void walk(Resolution resolution, Actor actor, int halves) {
        ActionsSpent before = ActionEconomy.spent(resolution.world());
        boolean move = before.move();
        boolean standard = before.standard();
        int left = before.left() - halves;
        for (int action = 0; action < 2 && left < -1; action++) {
            standard |= move;
            move = true;
            left += ActionEconomy.stride(resolution.world(), actor);
        }
        set(
                resolution,
                new ActionsSpent(standard, move, before.swift(), ActionsSpent.Feet.WALKED, left, before.deeds()));
    }

    public static void setFeet(Resolution resolution, ActionsSpent.Feet feet, int owed) {
        ActionsSpent before = ActionEconomy.spent(resolution.world());
        set(
                resolution,
                new ActionsSpent(before.standard(), before.move(), before.swift(), feet, -owed, before.deeds()));
    }

    private static void set(Resolution resolution, ActionsSpent spent) {
        resolution.world().setBattle(resolution.world().battle().map(fight -> fight.spending(spent)));
    }

    /** Counts a use, and starts the cooldown. */
    public static void countUse(Resolution resolution, EffectSource source, Ref<Action> ref, Action found) {
        Actor user = source.actor();
        user.noteUse(ref);
        ActionRules.ledger(resolution.world(), user, found)
                .add(
                        ActionRules.sort(found),
                        ActionRules.key(found, ref),
                        found.uses().isZero() ? 0 : 1);
        user.tallies()
                .set(
                        Tally.Sort.COOLDOWN,
                        found.countedAs(ref),
                        resolution
                                .roll(
                                        user,
                                        source.situation(resolution.world()),
                                        "cooldown " + ref,
                                        found.cooldown(),
                                        source.level(),
                                        0)
                                .total());
    }

    public static void pay(World world, Actor caster, SpellSlots.Purse purse) {
        SpellSlots.payer(world, caster, purse.sort())
                .tallies()
                .add(purse.sort(), purse.key(), purse.key().isEmpty() ? 0 : purse.price());
    }
}
