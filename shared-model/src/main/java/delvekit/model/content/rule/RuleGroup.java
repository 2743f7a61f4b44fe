package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.stream.Collectors;

@Tag("group")
@Doc("Rules under a name of their own, which sums and the log then show.")
public record RuleGroup(@Default("Special") String name, List<Rule> rules) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return name + ": " + rules.stream().map(rule -> rule.describe(names)).collect(Collectors.joining("; "));
    }
}
