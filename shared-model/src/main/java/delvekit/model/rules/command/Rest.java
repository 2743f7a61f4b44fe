package delvekit.model.rules.command;

import delvekit.model.content.Flag;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.PassingTime;
import delvekit.model.rules.exploration.WanderingEncounters;
import delvekit.model.text.LogLine;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Eight hours' rest, where the map allows it. On an overland map something may come upon the camp first. */
public record Rest(String actor) implements Command {
    private static final int UNEASY_FEET = 60;

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(
                world,
                actor,
                hero -> ActionEconomy.refuseIf(!world.map().atmosphere().restful(), Refusal.NO_PLACE_TO_REST)
                        .or(() -> ActionEconomy.refuseIf(
                                world.standing().stream()
                                        .anyMatch(other -> !isSheltered(world)
                                                && hero.opposes(other)
                                                && hero.area().feetTo(other.area()) <= UNEASY_FEET
                                                && world.sees(hero, other)),
                                Refusal.ENEMIES_ARE_TOO_NEAR)));
    }

    private static boolean isSheltered(World world) {
        return world.heroes().stream().anyMatch(hero -> hero.flagged(Flag.RESTS_SAFELY));
    }

    @Override
    public void perform(Resolution resolution) {
        WanderingEncounters wanderingEncounters = new WanderingEncounters(resolution);
        wanderingEncounters
                .roll(resolution.actor(actor).at())
                .filter(unused -> !isSheltered(resolution.world()))
                .ifPresentOrElse(
                        table -> {
                            resolution.emit(new Event.Announced(LogLine.SOMETHING_COMES_UPON_CAMP));
                            wanderingEncounters.meet(table, resolution.actor(actor));
                        },
                        () -> PassingTime.rest(resolution));
    }
}
