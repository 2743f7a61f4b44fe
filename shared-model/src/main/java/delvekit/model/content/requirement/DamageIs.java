package delvekit.model.content.requirement;

import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import java.util.List;
import java.util.stream.Collectors;

@Doc("The damage that is being taken, or else that of the weapon in use, is of one of some types.")
public record DamageIs(@Default("[\"fire\"]") List<DamageType> types) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.damageType().filter(types::contains).isPresent();
    }

    @Override
    public String describe(EntryNames names) {
        return types.stream().map(Words::plain).collect(Collectors.joining(" or ", "the damage is ", ""));
    }
}
