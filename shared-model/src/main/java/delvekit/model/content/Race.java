package delvekit.model.content;

import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import java.util.List;

/** A people or a species. */
public record Race(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        @Default("medium") Size size,

        @Doc(unit = "feet") @Default("30") @Range(min = 0, max = 300, step = 5)
        int speed,

        @Doc(label = "Traits") List<Rule> rules)
        implements Named {}
