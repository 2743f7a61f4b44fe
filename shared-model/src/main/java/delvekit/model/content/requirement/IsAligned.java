package delvekit.model.content.requirement;

import delvekit.model.content.Alignment;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("aligned")
@Doc("Its alignment leans one way, such as good or lawful.")
public record IsAligned(Alignment.Leaning leaning) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.alignment().leans(leaning);
    }

    @Override
    public String describe(EntryNames names) {
        return Words.plain(leaning);
    }
}
