package delvekit.model.content.encounter;

import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** What the party must do to win an encounter. Beating every enemy always wins. */
public sealed interface Objective permits Objective.DefeatAll, Objective.Survive, Objective.Protect, Objective.Escape {
    @Doc("Beat every enemy.")
    record DefeatAll() implements Objective {}

    @Doc("Last some rounds. The enemies then withdraw.")
    record Survive(@Default("5") @Range(min = 1, max = 100) int rounds) implements Objective {}

    @Doc("The fight is lost if a creature dies.")
    record Protect(
            @Doc(label = "Script name", value = "Or a creature's id.")
            String who) implements Objective {}

    @Doc("Get every hero who is standing to a place. The enemies then give up.")
    record Escape(
            @Doc(value = "The script name of a region, or a square such as 3,12.", style = Doc.Style.PLACE)
            String place,

            @Doc(unit = "feet") @Default("10") @Range(min = 0, max = 60, step = 5)
            int within)
            implements Objective {}
}
