package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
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
                                .map(foe -> outOfReach(world, attacker, foe))
                                .orElse(Optional.of(Refusal.NOT_ENEMY))));
    }

    static Optional<Text> outOfReach(World world, Actor attacker, Actor foe) {
        return Turn.refuseIf(!world.sees(attacker, foe), Refusal.OUT_OF_SIGHT.with(foe.name()))
                .or(() -> Turn.refuseIf(
                        Odds.choose(world, attacker, attacker.at(), foe).isEmpty(),
                        LogLine.OUT_OF_REACH.with(
                                foe.name(),
                                attacker.tallies().all(Tally.Sort.UNLOADED).stream()
                                        .findFirst()
                                        .map(name -> Refusal.AND_NEEDS_RELOADING.with(name))
                                        .orElse(Text.of(".")))));
    }

    @Override
    public void perform(Play play) {
        Actor attacker = play.actor(actor);
        Turn.spend(play, attacker, Cost.STANDARD);
        new Blows(play, attacker).single(play.actor(target), Set.of());
        new Vitals(play, attacker).strain(Cost.STANDARD);
    }
}
