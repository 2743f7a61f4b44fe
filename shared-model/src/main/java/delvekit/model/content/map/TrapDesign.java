package delvekit.model.content.map;

import delvekit.model.content.Named;
import delvekit.model.content.Published;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import java.util.List;

/** A kind of trap, from which one on a map can be filled in. */
public record TrapDesign(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(label = "Challenge rating") @Default("1") @Range(min = 1, max = 30)
        int challenge,

        @Doc(label = "To find", unit = "difficulty", value = "0 is in plain sight.")
        @Default("20")
        @Range(min = 0, max = 60, step = 5)
        int search,

        @Doc(label = "To disarm", unit = "difficulty") @Default("20") @Range(min = 0, max = 60, step = 5)
        int disarm,

        @Doc("It is ready again at once.") boolean resets,
        List<Effect> effects,

        @Doc(label = "When sprung") @Default("{\"preset\": \"\"}")
        SpellLook visual,

        @Doc(value = Published.DIFFERENCES, style = Doc.Style.PROSE)
        String differences)
        implements Named, Published {

    /** The trap keeps its place, its size and its scripts. */
    public Trap laidOn(Trap trap) {
        return trap.withName(name)
                .withSearch(search)
                .withDisarm(disarm)
                .withResets(resets)
                .withEffects(effects)
                .withVisual(visual);
    }
}
