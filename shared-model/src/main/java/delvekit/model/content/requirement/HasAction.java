package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;

@Doc("One of its actions has a keyword, such as breath.")
public record HasAction(@Required Ref<Keyword> keyword) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.hasActionWith(keyword);
    }

    @Override
    public String describe(EntryNames names) {
        return "an action of the kind " + names.of(Keyword.class, keyword);
    }
}
