package delvekit.model.content.rule;

import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.stream.Collectors;

@Tag("ignores-damage")
@Doc("Damage from a spell or action that needs no attack roll sometimes passes through it.")
public record IgnoresDamageRule(
        @Doc(unit = "percent") @Default("50") @Range(min = 1, max = 100)
        int chance,

        @Doc("These types always hurt it.") List<DamageType> except)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return chance + "% chance to ignore the damage of a spell or action"
                + (except.isEmpty()
                        ? ""
                        : ", but not " + except.stream().map(Words::plain).collect(Collectors.joining(" or ")));
    }
}
