package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Flag;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("state")
@Doc("Something that is simply true of it: helpless, invisible, evasive.")
public record FlagRule(Flag flag, @Override Requirement when) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return flag.phrase() + when.clause(names);
    }
}
