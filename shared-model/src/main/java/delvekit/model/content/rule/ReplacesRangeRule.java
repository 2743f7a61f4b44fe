package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("extends")
@Doc("An action or spell has another range.")
public record ReplacesRangeRule(
        @Doc(unit = "feet", value = "0 is touch.") @Default("400 + casterLevel * 40")
        Formula range,

        @Override Requirement when)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "reaches " + (range.isZero() ? "by touch" : range.inWords() + " feet") + when.clause(names);
    }
}
