package delvekit.model.rules.command;

import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.schema.Tag;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Chooses the hero who rolls the open conversation's checks and saves. */
@Tag("nominate")
public record ChooseRoller(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.refuseIf(world.progress().conversation().isEmpty(), Refusal.NOBODY_IS_TALKING)
                .or(() -> ActionEconomy.refuseIf(world.progress().scene().fixed(), Refusal.SETTLED_WHO_ROLLS_HERE))
                .or(() -> ActionEconomy.refuseIf(
                        world.actor(actor)
                                .filter(hero -> hero.isHero() && hero.canAct())
                                .isEmpty(),
                        Refusal.ONLY_HERO_WHO_CAN_ACT_CAN_ROLL));
    }

    @Override
    public void perform(Resolution resolution) {
        resolution
                .world()
                .progress()
                .setScene(resolution.world().progress().scene().withRoller(actor));
    }
}
