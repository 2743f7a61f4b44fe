package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.Locale;

@Tag("passes")
@Doc("A named test, such as Living.")
public record PassesTest(@Required Ref<NamedTest> test) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.passes(test);
    }

    @Override
    public String describe(EntryNames names) {
        return names.of(NamedTest.class, test).toLowerCase(Locale.ROOT);
    }
}
