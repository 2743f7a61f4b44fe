package delvekit.model.rules.command;

import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.Travel;
import delvekit.model.state.PartyState;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Leaves the scene of a wandering encounter for the overland map. */
public record TravelOn(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(
                world,
                actor,
                hero -> ActionEconomy.refuseIf(
                        world.progress()
                                .expedition()
                                .wayBack()
                                .flatMap(place -> world.module().find(Kind.MAP, place.map()))
                                .isEmpty(),
                        Refusal.PARTY_IS_NOT_ON_JOURNEY));
    }

    @Override
    public void perform(Resolution resolution) {
        PartyState.Place back =
                resolution.world().progress().expedition().wayBack().orElseThrow();
        Travel.travel(resolution, back.map(), back::at);
    }
}
