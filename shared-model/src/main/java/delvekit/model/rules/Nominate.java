package delvekit.model.rules;

import java.util.Optional;

/** Chooses the hero who rolls the open conversation's checks and saves. */
public record Nominate(String actor) implements Command {
    @Override
    public Optional<String> refusal(World world) {
        return Turn.refuseIf(world.progress().conversation().isEmpty(), "Nobody is talking.")
                .or(() -> Turn.refuseIf(world.progress().scene().fixed(), "It is settled who rolls here."))
                .or(() -> Turn.refuseIf(
                        world.actor(actor)
                                .filter(hero -> hero.isHero() && hero.canAct())
                                .isEmpty(),
                        "Only a hero who can act can roll."));
    }

    @Override
    public void perform(Play play) {
        play.world().progress().scene = play.world().progress().scene.withRoller(actor);
    }
}
