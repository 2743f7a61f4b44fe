package delvekit.model.state;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.schema.FormatOneMigration;
import delvekit.model.schema.Migrated;
import delvekit.model.schema.Range;
import delvekit.model.script.Conversation;
import delvekit.model.script.Story;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * A game in progress.
 *
 * @param clock counts the moves made outside fights, so that rolls differ from one to the next, and a fight's length changes none after it
 * @param paces squares walked outside a fight since the last round passed
 * @param queued script nodes that run, in order, as soon as no conversation is open
 *
 */
@RecordBuilder
@Migrated(FormatOneMigration.GAME)
public record GameState(
        long seed,
        int clock,
        int paces,
        Ref<GameMap> map,
        List<ActorState> heroes,
        List<MapState> maps,
        @Range(min = 0, max = GameState.MOST_GOLD) int gold,
        List<ItemStack> pack,
        List<Ref<Encounter>> won,
        Story story,
        Optional<Conversation> conversation,
        ScriptScene scene,
        List<ScriptCall> queued,
        CampaignState saga,
        PartyState expedition,
        Optional<Battle> battle,
        Ending ending)
        implements GameStateBuilder.With {
    public static final int MOST_GOLD = 1_000_000_000;

    public enum Ending {
        NONE,
        VICTORY,
        DEFEAT
    }

    public MapState here() {
        return recordOf(map);
    }

    public MapState recordOf(Ref<GameMap> which) {
        return Lists.first(maps, each -> each.map().equals(which)).orElse(MapState.untouched(which));
    }
}
