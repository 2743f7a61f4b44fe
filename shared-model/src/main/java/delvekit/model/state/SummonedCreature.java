package delvekit.model.state;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;

/**
 * A creature that magic has brought to a map.
 *
 * @param loyalty its master's stance towards the party
 */
public record SummonedCreature(
        String id,
        Ref<Creature> creature,
        @Default("0,0") Square at,
        String master,
        Ref<Faction> faction,
        Stance loyalty,
        int level,
        int rounds) {
    public SummonedCreature older() {
        return new SummonedCreature(id, creature, at, master, faction, loyalty, level, rounds - 1);
    }
}
