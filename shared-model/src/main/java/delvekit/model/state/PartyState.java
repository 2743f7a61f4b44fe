package delvekit.model.state;

import delvekit.model.content.campaign.Difficulty;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * The party's time, knowledge and habits.
 *
 * @param ownParty the player chose the heroes, who are then all among the companions
 * @param rounds since the game began
 * @param wayBack where a wandering encounter took the party from
 * @param difficulty the player's choice; with none, the module's own
 * @param told the notices that have been given of what edits took away, so that each comes once
 */
@RecordBuilder
public record PartyState(
        boolean ownParty,
        @Range(min = 0, max = Integer.MAX_VALUE) int rounds,
        List<Timer> timers,
        List<Ref<Item>> identified,
        boolean autoSearch,
        boolean autoPickup,
        Optional<Place> wayBack,
        DiceOverrides rigging,
        List<String> told,
        List<Project> projects,
        Marching marching,
        Ref<Difficulty> difficulty)
        implements PartyStateBuilder.With {
    /** An item that a hero is making, with the rests that it will still take. */
    public record Project(String maker, Ref<Item> item, int rests) {}

    public record Timer(ScriptCall cue, int due) {}

    public record Place(Ref<GameMap> map, @Default("0,0") Square at) {}
}
