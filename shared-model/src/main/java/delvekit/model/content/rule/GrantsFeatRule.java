package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("grants-feat")
@Doc("A feat, with no prerequisites and no slot.")
public record GrantsFeatRule(@Required Ref<ForwardDeclared.Feat> feat) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "has the feat " + names.of(ForwardDeclared.Feat.class, feat);
    }
}
