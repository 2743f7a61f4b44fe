package delvekit.model.state;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureTemplate;
import delvekit.model.content.creature.Faction;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * A creature that another has called, raised or keeps.
 *
 * @param master its owner
 * @param loyalty its owner's stance towards the party
 * @param commanded whoever controls its owner controls it
 */
@RecordBuilder
public record SummonedCreature(
        String id,
        Ref<Creature> creature,
        @Default("0,0") Square at,
        String master,
        Ref<Faction> faction,
        Stance loyalty,
        int level,
        int rounds,
        List<Ref<CreatureTemplate>> templates,
        Bond bond,
        boolean commanded)
        implements SummonedCreatureBuilder.With {
    /** What keeps it here. All but the first outlast a fight, and go where their owner goes. */
    public enum Bond {
        TIME,
        CALLED,
        RAISED,
        COMPANION,
        SPLIT
    }

    public boolean stays() {
        return bond != Bond.TIME;
    }

    public SummonedCreature older() {
        return stays() ? this : withRounds(rounds - 1);
    }
}
