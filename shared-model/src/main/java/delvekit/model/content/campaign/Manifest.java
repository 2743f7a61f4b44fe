package delvekit.model.content.campaign;

import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.Sound;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** The module's own settings, stored as {@code module.json}. */
@RecordBuilder
public record Manifest(
        @Doc(style = Doc.Style.HIDDEN) int format,
        @Doc(style = Doc.Style.HIDDEN) String id,
        String name,
        String author,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(
                label = "Extends",
                value = "The modules whose entries this one inherits: core-rules, or one in its libraries folder.")
        @Default("[\"core-rules\"]")
        List<String> parents,

        @Doc("Where a new game begins. Put the party's start on it with the painter.")
        Ref<GameMap> startMap,

        @Doc("A conversation that opens a new game.") Ref<ScriptNode> opening,

        @Doc("The ready-made heroes, who also serve for playtests and the lab.")
        List<Hero> party,

        @Doc(label = "The player's party", style = Doc.Style.FOLDED)
        PartyRules enlistment,

        @Doc(label = "Rules of play", style = Doc.Style.FOLDED)
        PlayRules play,

        @Doc(label = "Begins at", unit = "o'clock") @Default("8") @Range(min = 0, max = 23)
        int startHour,

        @Doc(label = "Title picture", value = "With none, the title screen shows the start map.")
        Ref<Picture> cover,

        @Doc(label = "Title music") Ref<Sound> theme,

        @Doc("Plays in every fight whose encounter has no music of its own.")
        Ref<Sound> battleMusic,

        @Doc("For whatever happens anywhere.") List<ScriptHook> triggers,

        @Doc("The translation that a new game starts in. Players can change it.")
        Ref<Translation> language,

        @Doc(style = Doc.Style.FOLDED) Spelling spelling,
        @Doc(style = Doc.Style.HIDDEN) List<Shelved> shelving,
        @Doc(style = Doc.Style.HIDDEN) List<FormerId> formerIds)
        implements Named, ManifestBuilder.With {
    /** The newest format that this version reads, and the one that it writes. */
    public static final int FORMAT = 2;

    /** The heroes of a game in which the player chose none. */
    public List<Hero> usualParty() {
        return enlistment.size() > 0 && party.size() > enlistment.size() ? party.subList(0, enlistment.size()) : party;
    }

    public record Hero(
            @Doc(style = Doc.Style.MINTED) String id,
            @Required Ref<Creature> creature) {}

    /** An id that an entry had before a rename, kept so that older saves still load. */
    public record FormerId(String kind, String was, String now) {}

    /** How the editor checks the module's own words. */
    public record Spelling(
            Dictionary dictionary,

            @Doc(label = "Also right", value = "Besides the names of its entries, creatures and speakers.")
            List<String> words) {
        /** English takes both the American and the British spelling. */
        public enum Dictionary {
            ENGLISH,
            AMERICAN,
            BRITISH,
            NONE
        }
    }

    /**
     * How the author files an entry, which may be an inherited one.
     *
     * @param id its kind and id, such as creature/ogre
     */
    public record Shelved(String id, boolean favourite, List<String> tags) {}
}
