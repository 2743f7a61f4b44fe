package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Lists;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.stream.Collectors;

@Tag("all")
@Doc("Passes when every one of its tests does.")
public record AllOf(List<Requirement> tests) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return Lists.all(tests, requirement -> requirement.holds(subject));
    }

    @Override
    public String describe(EntryNames names) {
        return tests.stream().map(requirement -> requirement.describe(names)).collect(Collectors.joining(" and "));
    }
}
