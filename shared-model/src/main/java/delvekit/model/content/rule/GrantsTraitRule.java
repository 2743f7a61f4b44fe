package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Forward;
import delvekit.model.core.Ref;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("grants-trait")
public record GrantsTraitRule(@Required Ref<Forward.Trait> trait) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "has " + names.of(Forward.Trait.class, trait);
    }
}
