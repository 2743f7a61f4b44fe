package delvekit.model.content.map;

import delvekit.model.content.Picture;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * A lever, or a pressure plate.
 *
 * @param doors the ids of the doors that it moves
 * @param plate it is down for as long as a creature stands on it, or things lie on it
 */
@RecordBuilder
public record Lever(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Doc(style = Doc.Style.HIDDEN) List<String> doors,
        @Doc(style = Doc.Style.HIDDEN) boolean plate,

        @Doc(
                "A name such as bridge_down. It is true while the lever is pulled, for scripts and for things that exist only then.")
        String variable,

        @Doc(label = "Stays", value = "Once it is down, it never comes back.")
        boolean once,

        @Doc(
                "A name such as vault. Those on this map that share it move their doors together, once each has had its turn. A wrong one resets them all.")
        String sequence,

        @Doc(label = "Its turn", value = "In its sequence, from 1. With 0 it is always the wrong one.")
        @Range(min = 0, max = 99)
        int turn,

        @Default("props/lever.svg") Ref<Picture> picture,
        @Default("props/lever-pulled.svg") Ref<Picture> pulledPicture,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = MapObject.WHEN) StoryCondition when)
        implements MapObject, LeverBuilder.With {
    /** As scripts spell it, however it was typed; empty for none. */
    public String scriptName() {
        return variable.matches("\\s*\\$?\\s*") ? "" : "$" + Words.word(variable);
    }

    public boolean isInSequence() {
        return !sequence.isBlank();
    }

    /** Itself, and the others of its sequence. */
    public List<Lever> fellows(List<Lever> all) {
        return all.stream()
                .filter(other -> isInSequence()
                        ? other.sequence.strip().equalsIgnoreCase(sequence.strip())
                        : other.id.equals(id))
                .toList();
    }
}
