package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("involves")
@Doc("The weapon, spell or action being used or resisted has a keyword.")
public record InvolvesKeyword(@Required Ref<Keyword> keyword) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.involves(keyword);
    }

    @Override
    public String describe(EntryNames names) {
        return "it involves " + names.of(Keyword.class, keyword);
    }
}
