package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import java.util.List;

/** A fight. Placed creatures that name it all join as soon as one of them notices the party. */
public record Encounter(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(unit = "feet", value = "How near a hero in sight must come.")
        @Default("30")
        @Range(min = 5, max = 200, step = 5)
        int noticeRange,

        @Doc("Its creatures lie in wait. Heroes who fail to notice them miss a surprise round.")
        boolean ambush,

        @Doc("A conversation that follows the party's victory.")
        Ref<ScriptNode> onVictory,

        @Doc("For its start, rounds and end, and for any of its creatures.")
        List<Hook> triggers)
        implements Named {}
