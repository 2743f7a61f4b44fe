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
import delvekit.model.schema.Schema;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/** Something placed on a map. Saves know it by its id, which is random and never changes. */
public sealed interface Thing
        permits Thing.Figure,
                Thing.Scenery,
                Thing.Door,
                Thing.Chest,
                Thing.Exit,
                Thing.Light,
                Thing.Marker,
                Device.Trap,
                Device.Lever,
                Device.Trigger,
                Device.Fight,
                Device.Ladder {
    String WHEN = "Exists only if";

    String id();

    Square at();

    Proviso when();

    default Scripting scripting() {
        return Scripting.NONE;
    }

    /** The word by which scripts name it. A marker's is its name. */
    default String tag() {
        return (this instanceof Marker marker ? marker.name() : scripting().tag())
                .strip()
                .replace(' ', '_');
    }

    /** A thing with nothing set but its id and place. */
    static <T extends Thing> T blank(Class<T> type, String id, Square at) {
        return Thing.moved(Thing.identified(Schema.defaults(type), id), at);
    }

    static <T extends Thing> T moved(T thing, Square to) {
        return Schema.with(thing, "at", to);
    }

    static <T extends Thing> T identified(T thing, String id) {
        return Schema.with(thing, "id", id);
    }

    /** A placed creature. */
    @RecordBuilder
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

            @Doc("Runs when a hero talks to it.") Ref<ScriptNode> conversation,

            @Doc(label = "This one only", style = Doc.Style.FOLDED)
            Overrides overrides,

            @Doc(style = Doc.Style.HIDDEN) List<Square> patrol,

            @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
            Scripting scripting,

            @Doc(label = WHEN) Proviso when)
            implements Thing, ThingFigureBuilder.With {
        public static Figure of(String id, Square at, Ref<Creature> creature, Ref<Faction> faction) {
            return new Figure(
                    id,
                    at,
                    creature,
                    "",
                    faction,
                    Ref.none(),
                    Ref.none(),
                    Overrides.NONE,
                    List.of(),
                    Scripting.NONE,
                    Proviso.ALWAYS);
        }
    }

    /** A placed prop. */
    @RecordBuilder
    record Scenery(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Required Ref<Prop> prop,

            @Doc(unit = "quarter turns") @Range(min = 0, max = 3)
            int turns,

            boolean mirrored,

            @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
            Scripting scripting,

            @Doc(label = WHEN) Proviso when)
            implements Thing, ThingSceneryBuilder.With {
        public Area area(Prop shape) {
            return turns % 2 == 0
                    ? new Area(at, shape.width(), shape.height())
                    : new Area(at, shape.height(), shape.width());
        }
    }

    /** Takes the place of any wall on its edge. */
    @RecordBuilder
    record Door(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Doc(style = Doc.Style.HIDDEN) Edge.Border border,

            @Doc("With a key it is locked, and opens for a party that carries that.")
            Ref<Item> key,

            @Doc(unit = "difficulty", value = "Above 0 it is locked, and can be picked: 20 is simple, 30 good.")
            @Range(min = 0, max = 60, step = 5)
            int lock,

            @Doc(unit = "difficulty", value = "It looks like wall until found: 20 is usual. 0 for a plain door.")
            @Range(min = 0, max = 60, step = 5)
            int secret,

            @Doc("Only a lever moves it.") boolean barred,
            boolean startsOpen,

            @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
            Scripting scripting,

            @Doc(label = WHEN) Proviso when)
            implements Thing, OnEdge, Lockable, ThingDoorBuilder.With {}

    /** Any container. */
    record Chest(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Default("chest") String name,

            @Doc(unit = "gp") @Range(min = 0, max = 1_000_000, step = 10)
            int gold,

            List<Stack> items,

            @Doc(label = "Loot table", value = "Rolled besides, when it is first opened.")
            Ref<LootTable> table,

            @Doc("With a key it is locked, and opens for a party that carries that.")
            Ref<Item> key,

            @Doc(unit = "difficulty", value = "Above 0 it is locked, and can be picked.")
            @Range(min = 0, max = 60, step = 5)
            int lock,

            @Doc("Befalls whoever opens it, unless the party disarms it.")
            List<Effect> trap,

            @Doc(label = "To disarm", unit = "difficulty") @Default("20") @Range(min = 0, max = 60, step = 5)
            int disarm,

            @Default("props/chest.svg") Ref<Picture> picture,
            @Default("props/chest-open.svg") Ref<Picture> openPicture,

            @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
            Scripting scripting,

            @Doc(label = WHEN) Proviso when)
            implements Thing, Lockable {}

    /**
     * Takes the party elsewhere when its leader stops on it.
     *
     * @param otherEnd the id of the exit at which the party arrives
     */
    @RecordBuilder
    record Exit(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

            @Doc("Shown on the map. On an overland map it makes this a place to discover.")
            String name,

            @Doc(
                    label = "Leads to",
                    value =
                            "The party arrives at the exit that this is linked to; or else at an exit back here, or at that map's start.")
            @Required
            Ref<GameMap> to,

            @Doc(style = Doc.Style.HIDDEN) String otherEnd,
            @Doc(label = WHEN) Proviso when)
            implements Thing, ThingExitBuilder.With {}

    record Light(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

            @Doc(unit = "feet") @Default("25") @Range(min = 5, max = Light.FURTHEST, step = 5)
            int radius,

            @Doc(label = "Colour") @Default("#ffb45e") Rgb color,
            @Doc(label = WHEN) Proviso when)
            implements Thing {
        public static final int FURTHEST = 60;
    }

    /** A note on the map, which the rules ignore. An imported object that has no meaning here becomes one. */
    @RecordBuilder
    record Marker(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            String name,
            List<Property> properties,
            @Doc(style = Doc.Style.HIDDEN) Optional<Decal> decal,
            @Doc(label = WHEN) Proviso when)
            implements Thing, ThingMarkerBuilder.With {
        public record Property(String name, String value) {}
    }
}
