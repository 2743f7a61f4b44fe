package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import java.util.List;

/** Something to carry, wear, wield or drink. */
public record Item(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        Ref<Picture> icon,
        @Doc("The ways to attack with it.") List<Weapon> attacks,
        @Doc(label = "While equipped") List<Rule> rules,

        @Doc(label = "When used", value = "Using it spends it, and takes a standard action in a fight.")
        List<Effect> effects)
        implements Named {}
