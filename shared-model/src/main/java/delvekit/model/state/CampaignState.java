package delvekit.model.state;

import delvekit.model.content.Sound;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scenery.Weather;
import delvekit.model.content.story.Quest;
import delvekit.model.content.story.WorldRegion;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.schema.Range;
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
        Optional<Weather> weather,
        Optional<Attempt> attempt,
        List<Sale> sales,
        List<Paused> paused)
        implements CampaignStateBuilder.With {
    /** @param stages the ids of those reached, the latest last */
    public record Begun(Ref<Quest> quest, List<String> stages) {}

    /** @param since the round of the first of these purchases, from which restocking is counted */
    public record Sale(
            Ref<Shop> shop,
            Ref<Item> item,
            @Range(min = 0, max = Integer.MAX_VALUE) int count,
            int since) {}

    /** @param course what the fight had come to; empty for one that was put off before it began */
    public record Paused(Ref<Encounter> encounter, Optional<EncounterCourse> course) {}

    /** Its triggers that fire only once can fire again. */
    public CampaignState withAttemptFailed(Attempt failed) {
        return withAttempt(Optional.empty()).withFired(Lists.minus(fired, failed.spent()));
    }
}
