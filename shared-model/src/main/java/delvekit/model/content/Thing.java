package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;

/** Something placed on a map. Saves know it by its id, which is random and never changes. */
public sealed interface Thing permits Thing.Figure, Thing.Scenery, Thing.Door, Thing.Chest, Thing.Exit, Thing.Light {
    String id();

    Square at();

    /** A placed creature. */
    record Figure(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Required Ref<Creature> creature,

            @Doc("Leave it empty to use the creature's name.")
            String name,

            @Doc("Decides whom it fights, and for whom.") @Default("monsters") @Required
            Ref<Faction> faction,

            @Doc("Everyone in one encounter joins the fight together.")
            Ref<Encounter> encounter,

            @Doc("Runs when a hero talks to it.") Ref<ScriptNode> conversation)
            implements Thing {}

    /** A placed prop. */
    record Scenery(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Required Ref<Prop> prop,

            @Doc(unit = "quarter turns") @Range(min = 0, max = 3)
            int turns)
            implements Thing {
        public Area area(Prop shape) {
            return turns % 2 == 0
                    ? new Area(at, shape.width(), shape.height())
                    : new Area(at, shape.height(), shape.width());
        }
    }

    /** Takes the place of any wall on its edge. */
    record Door(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Doc(style = Doc.Style.HIDDEN) Edge.Border border,

            @Doc("It opens only for a party that carries this.")
            Ref<Item> key)
            implements Thing {
        public Edge edge() {
            return new Edge(at, border);
        }
    }

    record Chest(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

            @Doc(unit = "gp") @Range(min = 0, max = 1_000_000, step = 10)
            int gold,

            List<Stack> items,
            @Default("props/chest.svg") Ref<Picture> picture,
            @Default("props/chest-open.svg") Ref<Picture> openPicture)
            implements Thing {}

    /** Takes the party to another map when its leader stops on it. */
    record Exit(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

            @Doc(
                    label = "Leads to",
                    value = "The party arrives beside that map's exit back here, or else at its start.")
            @Required
            Ref<GameMap> to)
            implements Thing {}

    record Light(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

            @Doc(unit = "feet") @Default("25") @Range(min = 5, max = 60, step = 5)
            int radius,

            @Doc(label = "Colour") @Default("#ffb45e") Rgb color)
            implements Thing {}
}
