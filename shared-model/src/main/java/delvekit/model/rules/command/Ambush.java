package delvekit.model.rules.command;

import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.Noticing;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;

/** Starts a fight with the nearest enemies who have not noticed the party, from wherever its heroes stand. They may be surprised. */
public record Ambush(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(
                world,
                actor,
                hero -> ActionEconomy.refuseIf(
                        new Noticing(Resolution.aside(world)).unaware().isEmpty(), Refusal.NOBODY_TO_AMBUSH));
    }

    @Override
    public void perform(Resolution resolution) {
        Actor hero = resolution.actor(actor);
        resolution.antagonise(
                hero,
                Collections.min(
                        new Noticing(resolution).unaware(),
                        Comparator.comparingInt(foe -> hero.area().feetTo(foe.area()))));
    }
}
