package delvekit.model.content;

import delvekit.model.schema.Doc;

/** A label that rules can test for: a kind of creature, a category of item, or what a spell or action is like. */
public record Keyword(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(
                label = "Needs a wound",
                value = "A blow that does no damage calls for no save against it, as with poison.")
        boolean needsWound,

        @Doc(label = "The usual kind", value = "A creature with neither a race nor a monster type counts as this.")
        boolean usual)
        implements Named {}
