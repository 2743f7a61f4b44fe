package delvekit.model.content.rule;

import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.stream.Collectors;

@Tag("regeneration")
@Doc("Heals each round, and gets up again unless the right kind of damage finishes it.")
public record RegenerationRule(
        @Default("5") Formula amount,

        @Doc("Wounds of these types do not regenerate.") @Default("[\"fire\", \"acid\"]")
        List<DamageType> except)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "regenerates " + amount.inWords() + " a round"
                + (except.isEmpty()
                        ? ""
                        : ", but not " + except.stream().map(Words::plain).collect(Collectors.joining(" or ")));
    }
}
