package delvekit.model.content.creature;

import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** When something happens in a fight: as soon as any of these that is set holds. */
public record PhaseTrigger(
        @Doc(label = "At health", unit = "percent or less", value = "For reinforcements, that of the whole encounter.")
        @Range(min = 0, max = 100, step = 5)
        int health,

        @Doc(label = "In round") @Range(min = 0, max = 100) int round,

        @Doc(label = "After deaths", value = "On its own side.") @Range(min = 0, max = 100)
        int deaths,

        @Doc(label = "If") StoryCondition when) {
    public boolean isNever() {
        return health == 0 && round == 0 && deaths == 0 && when.isAlways();
    }
}
