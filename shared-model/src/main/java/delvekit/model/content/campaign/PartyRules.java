package delvekit.model.content.campaign;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;

/** The party that a player may bring to a module. */
public record PartyRules(
        @Doc(label = "Party size", value = "The most heroes at the start. 0 is as many as are ready-made.")
        @Range(min = 0, max = PartyRules.LARGEST)
        int size,

        @Doc(
                label = "Starting level",
                value =
                        "0 is that of the ready-made heroes. One who is below it starts with the experience to catch up.")
        @Range(min = 0, max = 20)
        int level,

        @Doc(label = "Level cap") @Default("20") @Range(min = 1, max = 20)
        int cap,

        @Doc(label = "Permitted classes", value = "With none, every adventuring class.") @Required
        List<Ref<CharacterClass>> classes,

        @Doc(label = "Gold for each new hero", unit = "gp") @Default("50") @Range(min = 0, max = 1_000_000, step = 10)
        int gold,

        @Doc(label = "Ready-made heroes only") boolean readyMadeOnly) {
    public static final int LARGEST = 6;

    public boolean permits(Ref<CharacterClass> ref, CharacterClass in) {
        return in.isForHeroes() && (classes.isEmpty() || classes.contains(ref));
    }
}
