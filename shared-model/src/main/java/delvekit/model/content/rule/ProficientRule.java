package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("proficient")
@Doc("Trained with a category of weapon or armor.")
public record ProficientRule(@Required Ref<Keyword> category) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "trained with " + names.of(Keyword.class, category);
    }
}
