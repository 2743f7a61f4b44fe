package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;

/** A knack that a creature has learned. */
public record Feat(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        List<Test> prerequisites,
        @Doc("Its rules hold for one chosen weapon.") boolean perWeapon,
        @Doc("It may be taken more than once.") boolean repeatable,

        @Doc("The lists of bonus feats that it is on.") @Required
        List<Ref<Keyword>> keywords,

        List<Rule> rules)
        implements Named {}
