package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("takes-template")
@Doc("A template is laid over it.")
public record TakesTemplateRule(@Required Ref<ForwardDeclared.CreatureTemplate> template) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "is " + names.of(ForwardDeclared.CreatureTemplate.class, template);
    }
}
