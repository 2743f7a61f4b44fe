package delvekit.editor.lab;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.LabParty;
import delvekit.model.playtest.SimulatedFight;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.Command;
import delvekit.model.world.World;
import java.util.function.Function;

/** One of the lab's fights, with all that it takes to fight it again. */
public record LabFight(Ref<Encounter> encounter, LabParty party, String seed) {
    /** Throws {@link BadInput} if it can no longer be staged. */
    Timeline begin(GameModule module) {
        return Timeline.of(module, SimulatedFight.begin(module, party.stage(module, encounter), Long.parseLong(seed)));
    }

    void play(GameModule module, Function<World, Command> player) {
        SimulatedFight.play(module, party.stage(module, encounter), Long.parseLong(seed), player);
    }
}
