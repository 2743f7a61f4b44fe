package delvekit.model.rules;

import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;

/** Chooses the hero who rolls the open conversation's checks and saves. */
public record Nominate(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.refuseIf(world.progress().conversation().isEmpty(), Refusal.NOBODY_IS_TALKING)
                .or(() -> Turn.refuseIf(world.progress().scene().fixed(), Refusal.SETTLED_WHO_ROLLS_HERE))
                .or(() -> Turn.refuseIf(
                        world.actor(actor)
                                .filter(hero -> hero.isHero() && hero.canAct())
                                .isEmpty(),
                        Refusal.ONLY_HERO_WHO_CAN_ACT_CAN_ROLL));
    }

    @Override
    public void perform(Play play) {
        play.world().progress().setScene(play.world().progress().scene().withRoller(actor));
    }
}
