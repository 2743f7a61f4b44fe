package delvekit.model.rules.command;

import delvekit.model.content.Circumstance;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.CurrentSituation;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.AttacksOfOpportunity;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/** Loads a weapon that has been shot. It provokes. */
public record Reload(String actor) implements Command {
    public static Optional<AttackProfile> unloaded(Actor actor) {
        return actor.sheet().attacks().stream()
                .filter(with -> with.ranged() && actor.tallies().has(Tally.Sort.UNLOADED, with.name()))
                .findFirst();
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(
                world,
                actor,
                user -> unloaded(user)
                        .map(with -> ActionEconomy.lacks(
                                world, user, AttackBonuses.reload(user.sheet().atRest(), with)))
                        .orElse(Optional.of(Refusal.NOTHING_NEEDS_RELOADING)));
    }

    @Override
    public void perform(Resolution resolution) {
        Actor user = resolution.actor(actor);
        AttackProfile with = unloaded(user).orElseThrow();
        ActionSpending.spend(resolution, user, AttackBonuses.reload(user.sheet().atRest(), with));
        new AttacksOfOpportunity(resolution)
                .provoke(
                        user,
                        CurrentSituation.of(resolution.world(), user)
                                .wielding(with)
                                .plus(Circumstance.RELOADING, true),
                        foe -> true);
        if (user.canAct()) {
            user.tallies().set(Tally.Sort.UNLOADED, with.name(), 0);
            resolution.emit(new Incident.Reloaded(user.id()));
        }
    }
}
