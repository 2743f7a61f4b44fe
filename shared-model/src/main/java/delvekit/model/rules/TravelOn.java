package delvekit.model.rules;

import delvekit.model.module.Kind;
import delvekit.model.state.Expedition;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;

/** Leaves the scene of a wandering encounter for the overland map. */
public record TravelOn(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.checkAtPeace(
                world,
                actor,
                hero -> Turn.refuseIf(
                        world.progress()
                                .expedition()
                                .wayBack()
                                .flatMap(place -> world.module().find(Kind.MAP, place.map()))
                                .isEmpty(),
                        Refusal.PARTY_IS_NOT_ON_JOURNEY));
    }

    @Override
    public void perform(Play play) {
        Expedition.Place back = play.world().progress().expedition().wayBack().orElseThrow();
        Party.travel(play, back.map(), back::at);
    }
}
