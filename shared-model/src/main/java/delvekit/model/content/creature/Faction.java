package delvekit.model.content.creature;

import delvekit.model.content.Named;
import delvekit.model.content.Stance;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;
import java.util.Optional;

/** A side that placed creatures belong to. Its members are allies of each other. */
public record Faction(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(label = "Colour", value = "The rim of its members' tokens.") @Default("#e5484d")
        Rgb color,

        @Doc(label = "Towards the party", value = "The party's allies fight its enemies, by themselves.")
        Stance party,

        @Doc(label = "Towards others", value = "Where two factions disagree, the worse stance holds.")
        List<Relation> relations)
        implements Named {
    public record Relation(@Required Ref<Faction> faction, Stance stance) {}

    public Optional<Stance> towards(Ref<Faction> other) {
        return relations.stream()
                .filter(each -> each.faction().equals(other))
                .map(Relation::stance)
                .findFirst();
    }
}
