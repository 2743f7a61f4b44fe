package delvekit.model.content.campaign;

import delvekit.model.content.Named;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** How a playtest begins, wherever it is started. */
@RecordBuilder
public record PlaytestPreset(
        String name,

        @Doc("With none, the module's ready-made heroes.") @Required
        List<Ref<Creature>> party,

        @Doc("Heroes below it gain levels, chosen for them. 0 leaves them as they are.") @Range(min = 0, max = 20)
        int level,

        @Doc(unit = "gp", value = "Besides their own.") @Range(min = 0, max = 1_000_000, step = 10)
        int gold,

        @Doc("Besides their own.") List<ItemStack> items,
        @Doc("No rewards are given for these.") List<Mark> quests,
        List<Setting> variables,

        @Doc(label = "Fights won", value = "Their creatures are gone.") @Required
        List<Ref<Encounter>> won)
        implements Named, PlaytestPresetBuilder.With {
    public record Mark(
            @Required Ref<Quest> quest,
            @Doc("Its script name, such as begun.") String stage) {}

    public record Setting(
            @Doc("Such as $bridge_down.") String variable,

            @Doc("true, false, a number, text, or an enum's case.")
            String value) {}
}
