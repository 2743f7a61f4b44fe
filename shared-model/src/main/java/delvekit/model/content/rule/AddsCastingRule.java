package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.stream.Collectors;

@Tag("adds-casting")
@Doc("It casts spells as if it had more levels in a class, as a prestige class or a dragon does.")
public record AddsCastingRule(
        @Doc(label = "To the first of", value = "With none, its first class that casts.") @Required
        List<Ref<ForwardDeclared.CharacterClass>> classes,

        @Default("classLevel") Formula levels,

        @Doc(label = "Even with no such class", value = "It then casts as the first that is listed.")
        boolean innate)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "casts as with " + levels.inWords() + " more levels in "
                + (classes.isEmpty()
                        ? "its first class that casts"
                        : classes.stream()
                                .map(in -> names.of(ForwardDeclared.CharacterClass.class, in))
                                .collect(Collectors.joining(" or ")));
    }
}
