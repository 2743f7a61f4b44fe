package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("grants-trait")
@Doc("Gives it a trait, with all of that trait's rules.")
public record GrantsTraitRule(@Required Ref<ForwardDeclared.Trait> trait) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "has " + names.of(ForwardDeclared.Trait.class, trait);
    }
}
