package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;
import java.util.Set;

/** One attack with a weapon, as a standard action. */
public record Attack(String actor, String target) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.check(
                world,
                actor,
                attacker -> Turn.lacks(world, attacker, Cost.STANDARD)
                        .or(() -> world.actor(target)
                                .filter(other -> !other.isDead() && attacker.opposes(other))
                                .map(foe -> ActionRules.outOfReach(world, attacker, foe))
                                .orElse(Optional.of(Refusal.NOT_ENEMY))));
    }

    @Override
    public void perform(Play play) {
        Actor attacker = play.actor(actor);
        ActionSpending.spend(play, attacker, Cost.STANDARD);
        new Blows(play, attacker).single(play.actor(target), Set.of());
        new Vitals(play, attacker).strain(Cost.STANDARD);
    }
}
