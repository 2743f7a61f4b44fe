package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;

@Doc("It has a feat.")
public record HasFeat(@Required Ref<ForwardDeclared.Feat> feat) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.knows(feat);
    }

    @Override
    public String describe(EntryNames names) {
        return names.of(ForwardDeclared.Feat.class, feat);
    }
}
