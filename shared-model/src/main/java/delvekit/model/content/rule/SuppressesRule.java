package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("suppresses")
@Doc("For a condition: while it lasts, its bearer's other conditions with a keyword do nothing. Their time still runs.")
public record SuppressesRule(@Required Ref<Keyword> keyword) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "holds off " + names.of(Keyword.class, keyword);
    }
}
