package delvekit.model.content.item;

import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;

/** Magic on a weapon or its ammunition. Its rules hold only for attacks made with that. */
public record Enchantment(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        @Required List<Ref<Keyword>> keywords,
        List<Rule> rules)
        implements Named {}
