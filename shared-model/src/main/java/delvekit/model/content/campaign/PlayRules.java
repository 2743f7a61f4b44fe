package delvekit.model.content.campaign;

import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import io.soabase.recordbuilder.core.RecordBuilder;

/** What a module asks of its players. */
@RecordBuilder
public record PlayRules(
        @Doc(label = "Inspecting a creature shows") Inspection inspection,

        @Doc(
                value =
                        "A rest uses up one of these for each living hero, except in a safe place. With none, resting is free.")
        Ref<Item> supplies,

        @Doc("The one that a new game and the lab begin in. Players can change it.")
        Ref<Difficulty> difficulty)
        implements PlayRulesBuilder.With {
    public enum Inspection {
        EVERYTHING,
        WHAT_A_KNOWLEDGE_CHECK_GIVES
    }
}
