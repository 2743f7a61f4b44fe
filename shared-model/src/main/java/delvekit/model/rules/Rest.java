package delvekit.model.rules;

import delvekit.model.text.LogLine;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;

/** Eight hours' rest, where the map allows it. On an overland map something may come upon the camp first. */
public record Rest(String actor) implements Command {
    private static final int UNEASY_FEET = 60;

    @Override
    public Optional<Text> refusal(World world) {
        return Turn.checkAtPeace(
                world,
                actor,
                hero -> Turn.refuseIf(!world.map().atmosphere().restful(), Refusal.NO_PLACE_TO_REST)
                        .or(() -> Turn.refuseIf(
                                world.standing().stream()
                                        .anyMatch(other -> hero.opposes(other)
                                                && hero.area().feetTo(other.area()) <= UNEASY_FEET
                                                && world.sees(hero, other)),
                                Refusal.ENEMIES_ARE_TOO_NEAR)));
    }

    @Override
    public void perform(Play play) {
        Wanderers wanderers = new Wanderers(play);
        wanderers
                .roll(play.actor(actor).at())
                .ifPresentOrElse(
                        table -> {
                            play.emit(new Event.Announced(LogLine.SOMETHING_COMES_UPON_CAMP));
                            wanderers.meet(table, play.actor(actor));
                        },
                        () -> Clock.rest(play));
    }
}
