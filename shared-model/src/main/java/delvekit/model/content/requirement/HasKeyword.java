package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("is")
@Doc("It counts as a kind of creature, such as undead.")
public record HasKeyword(@Required Ref<Keyword> keyword) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.is(keyword);
    }

    @Override
    public String describe(EntryNames names) {
        return names.of(Keyword.class, keyword);
    }
}
