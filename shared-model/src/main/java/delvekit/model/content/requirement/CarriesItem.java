package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("carries")
@Doc("It has an item of some category. Heroes share the party's pack.")
public record CarriesItem(
        @Required Ref<Keyword> category,
        @Doc("It must be worn or wielded.") boolean equipped) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.carries(category, equipped);
    }

    @Override
    public String describe(EntryNames names) {
        return (equipped ? "equipped with " : "carrying ") + names.of(Keyword.class, category);
    }
}
