package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;

/** A spell: where it reaches, what it does and how it looks. */
public record Spell(
        String name,
        @Default("1") @Range(min = 0, max = 9) int level,

        @Doc(unit = "feet", value = "0 is touch.") @Default("25 + casterLevel / 2 * 5")
        Formula range,

        Aim aim,
        Visual visual,
        @Doc("What happens to each target.") List<Effect> effects,
        @Doc("Who may learn it.") @Required List<Ref<CharacterClass>> classes,
        @Required List<Ref<Keyword>> keywords,

        @Doc(label = "Ignores resistance", value = "Spell resistance does not stop it.")
        boolean irresistible,

        Ref<Picture> icon,
        @Doc(style = Doc.Style.PROSE) String description)
        implements Usable {}
