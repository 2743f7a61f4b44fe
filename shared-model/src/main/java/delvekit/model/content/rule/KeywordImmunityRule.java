package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("immune-to")
@Doc("Untouched by any spell, action, saving throw or condition with a keyword.")
public record KeywordImmunityRule(@Required Ref<Keyword> keyword) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "immune to " + names.of(Keyword.class, keyword);
    }
}
