package delvekit.model.rules.command;

import delvekit.model.content.encounter.EncounterTable;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Camp;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.PassingTime;
import delvekit.model.rules.exploration.WanderingEncounters;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/** Eight hours' rest, where the map allows it. Something may come upon the camp first, and the supplies are then kept. */
public record Rest(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(
                world, actor, hero -> Camp.of(world, hero).refusal(world));
    }

    @Override
    public void perform(Resolution resolution) {
        if (!ScriptQueue.holdUp(resolution, ScriptTrigger.BEFORE_REST, resolution.actor(actor), Optional.empty())) {
            goAhead(resolution);
        }
    }

    void goAhead(Resolution resolution) {
        Actor leader = resolution.actor(actor);
        Camp camp = Camp.of(resolution.world(), leader);
        WanderingEncounters wandering = new WanderingEncounters(resolution);
        Optional<EncounterTable> comes = camp.safe()
                ? Optional.empty()
                : resolution.world().isOverland() ? wandering.roll(leader.at()) : wandering.rollAtRest();
        if (comes.isPresent()) {
            resolution.emit(new Event.Announced(LogLine.SOMETHING_COMES_UPON_CAMP, true));
            wandering.meet(comes.get(), leader);
            return;
        }
        if (camp.supplies() > 0) {
            PartyPack.give(resolution, camp.supply(), -camp.supplies());
        }
        PassingTime.rest(resolution);
    }
}
