package delvekit.model.content.story;

import delvekit.model.content.Named;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Something for the party to do. Scripts move it from stage to stage, and the journal tells of each. */
@RecordBuilder
public record Quest(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        Ref<Storyline> storyline,
        @Doc("Its storyline can be finished without it.") boolean optional,
        List<Stage> stages)
        implements Named, QuestBuilder.With {
    public enum Ending {
        GOES_ON,
        DONE,
        FAILED
    }

    /** Saves know it by its id, and scripts by its key. */
    public record Stage(
            @Doc(style = Doc.Style.MINTED) String id,

            @Doc(label = "Script name", value = "One word, such as begun.")
            String key,

            @Doc(style = Doc.Style.PROSE) String journal,
            @Doc(label = "The quest") Ending ending,
            @Range(min = 0, max = 1_000_000, step = 50) int experience,

            @Doc(unit = "gp") @Range(min = 0, max = 1_000_000, step = 10)
            int gold,

            List<ItemStack> items) {
        /** A stage typed into a file by hand may have only its key. */
        public String identity() {
            return id.isEmpty() ? word() : id;
        }

        public String word() {
            return key.isBlank() ? id : SPACES.matcher(key.strip()).replaceAll("_");
        }
    }

    public Optional<Stage> stage(String word) {
        return stages.stream().filter(stage -> stage.word().equals(word)).findFirst();
    }

    private static final Pattern SPACES = Pattern.compile("\\s+");
}
