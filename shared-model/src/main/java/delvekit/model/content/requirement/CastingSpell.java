package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;

@Doc("One particular spell is being cast or resisted.")
public record CastingSpell(@Required Ref<ForwardDeclared.Spell> spell) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.involvesSpell(spell);
    }

    @Override
    public String describe(EntryNames names) {
        return "the spell is " + names.of(ForwardDeclared.Spell.class, spell);
    }
}
