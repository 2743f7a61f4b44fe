package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("counts-as")
@Doc("Other rules can test for this kind of creature.")
public record CountsAsRule(@Required Ref<Keyword> keyword) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "counts as " + names.of(Keyword.class, keyword);
    }
}
