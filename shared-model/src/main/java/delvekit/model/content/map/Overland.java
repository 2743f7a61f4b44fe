package delvekit.model.content.map;

import delvekit.model.content.encounter.EncounterTable;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a map a region, which the party crosses as one token. Its named exits are places to discover. */
public record Overland(
        @Doc(
                label = "A square takes",
                unit = "minutes",
                value = "Above 0, this is an overland map. Difficult ground takes twice as long.")
        @Range(min = 0, max = 1440, step = 10)
        int minutes,

        @Doc(label = "The party sees", unit = "squares") @Default("4") @Range(min = 1, max = 20)
        int sight,

        @Doc(label = "Wandering encounters") List<Risk> risks) {
    public static final Overland NONE = new Overland(0, 4, List.of());

    public record Risk(
            @Doc("With none, any terrain that has no line of its own.")
            Ref<Terrain> terrain,

            @Doc(unit = "percent a square", value = "It falls to a quarter as the party turns invisible.")
            @Default("5")
            @Range(min = 0, max = 100)
            int chance,

            @Required Ref<EncounterTable> table) {}

    public boolean isOn() {
        return minutes > 0;
    }

    public Optional<Risk> riskOn(Ref<Terrain> ground) {
        return Stream.of(ground, Ref.<Terrain>none())
                .flatMap(wanted -> risks.stream().filter(risk -> risk.terrain().equals(wanted)))
                .findFirst();
    }
}
