package delvekit.model.state;

import delvekit.model.content.Sound;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.item.Shop;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scenery.Weather;
import delvekit.model.content.story.Quest;
import delvekit.model.content.story.WorldRegion;
import delvekit.model.core.Ref;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What scripts have done to the game as a whole.
 *
 * @param companions those who have joined the party, as they were placed
 * @param departed the ids of the module's own heroes who have left it
 * @param fired the triggers that run only once, and have
 * @param shop the one that is open
 */
@RecordBuilder
public record CampaignState(
        List<PlacedCreature> companions,
        List<String> departed,
        List<Begun> quests,
        List<Ref<WorldRegion>> achieved,
        List<String> fired,
        Ref<Sound> music,
        Ref<Shop> shop,
        Ref<Translation> language,
        Optional<Weather> weather)
        implements CampaignStateBuilder.With {
    /** @param stages the ids of those reached, the latest last */
    public record Begun(Ref<Quest> quest, List<String> stages) {}
}
