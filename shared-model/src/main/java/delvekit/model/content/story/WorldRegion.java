package delvekit.model.content.story;

import delvekit.model.content.Named;
import delvekit.model.schema.Doc;

/** A region of the world, with an achievement for finishing all of its storylines. */
public record WorldRegion(
        String name,

        @Doc("Earned when all of its storylines are finished.")
        String achievement) implements Named {
    public String title() {
        return achievement.isBlank() ? name : achievement;
    }
}
