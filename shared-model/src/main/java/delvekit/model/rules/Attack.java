package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.state.Tally;
import java.util.Optional;
import java.util.Set;

/** One attack with a weapon, as a standard action. */
public record Attack(String actor, String target) implements Command {
    @Override
    public Optional<String> refusal(World world) {
        return Turn.check(
                world,
                actor,
                attacker -> Turn.lacks(world, attacker, Cost.STANDARD)
                        .or(() -> world.actor(target)
                                .filter(other -> !other.isDead() && attacker.opposes(other))
                                .map(foe -> outOfReach(world, attacker, foe))
                                .orElse(Optional.of("That is not an enemy."))));
    }

    static Optional<String> outOfReach(World world, Actor attacker, Actor foe) {
        return Turn.refuseIf(!world.sees(attacker, foe), foe.name() + " is out of sight.")
                .or(() -> Turn.refuseIf(
                        Odds.choose(world, attacker, attacker.at(), foe).isEmpty(),
                        foe.name() + " is out of reach"
                                + attacker.tallies().all(Tally.Sort.UNLOADED).stream()
                                        .findFirst()
                                        .map(name -> ", and the " + name + " needs reloading.")
                                        .orElse(".")));
    }

    @Override
    public void perform(Play play) {
        Actor attacker = play.actor(actor);
        Turn.spend(play, attacker, Cost.STANDARD);
        new Blows(play, attacker).single(play.actor(target), Set.of());
        new Vitals(play, attacker).strain(Cost.STANDARD);
    }
}
