package delvekit.model.content.story;

import delvekit.model.content.Named;
import delvekit.model.content.creature.Faction;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;

/** Quests that tell one story. It is finished when all of them are done, but for the optional ones. */
public record Storyline(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        Ref<WorldRegion> region,
        @Doc("Whose story it is.") Ref<Faction> faction)
        implements Named {}
