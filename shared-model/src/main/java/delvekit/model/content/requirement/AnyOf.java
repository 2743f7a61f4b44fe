package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Lists;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.stream.Collectors;

@Tag("any")
@Doc("Passes when at least one of its tests does.")
public record AnyOf(List<Requirement> tests) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return Lists.any(tests, requirement -> requirement.holds(subject));
    }

    @Override
    public String describe(EntryNames names) {
        return tests.stream().map(requirement -> requirement.describe(names)).collect(Collectors.joining(" or "));
    }
}
