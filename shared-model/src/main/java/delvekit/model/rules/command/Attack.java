package delvekit.model.rules.command;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.ActionRules;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.CurrentSituation;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.AttackResolver;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.Set;

/** One attack with a weapon, as a standard action. */
public record Attack(String actor, String target) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(
                world,
                actor,
                attacker -> ActionEconomy.lacks(world, attacker, ActionCost.STANDARD)
                        .or(() -> world.actor(target)
                                .filter(other -> !other.isDead() && attacker.mayAttack(other))
                                .map(foe -> ActionRules.outOfReach(world, attacker, foe))
                                .orElse(Optional.of(Refusal.NOT_ENEMY))));
    }

    @Override
    public void perform(Resolution resolution) {
        Actor attacker = resolution.actor(actor);
        World world = resolution.world();
        ActionSpending.spend(
                resolution,
                attacker,
                ActionCost.STANDARD,
                AttackOdds.choose(world, attacker, attacker.at(), resolution.actor(target))
                        .filter(with -> CurrentSituation.of(world, attacker)
                                .wielding(with)
                                .flagged(Flag.MOVES_ON))
                        .isPresent());
        new AttackResolver(resolution, attacker).single(resolution.actor(target), Set.of());
        new DamageAndHealing(resolution, attacker).strain(ActionCost.STANDARD);
    }
}
