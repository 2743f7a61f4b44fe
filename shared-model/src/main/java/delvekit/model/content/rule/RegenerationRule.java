package delvekit.model.content.rule;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.Keyword;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Tag("regeneration")
@Doc("Heals each round, and gets up again unless the right kind of damage finishes it.")
@RecordBuilder
public record RegenerationRule(
        @Default("5") Formula amount,

        @Doc("Wounds of these types do not regenerate.") @Default("[\"fire\", \"acid\"]")
        List<DamageType> except,

        @Doc(label = "Nor from blows that are") List<DamageQuality> blows,
        @Doc("A blow must have every one of those.") boolean needsAll,
        @Doc(label = "Nor from spells that are") @Required List<Ref<Keyword>> spells)
        implements Rule, RegenerationRuleBuilder.With {
    /** Whether a wound is one that it cannot mend. */
    public boolean failsAgainst(DamageType type, Set<DamageQuality> blow, List<Ref<Keyword>> keywords) {
        return except.contains(type)
                || !Collections.disjoint(spells, keywords)
                || (!blows.isEmpty() && (needsAll ? blow.containsAll(blows) : !Collections.disjoint(blows, blow)));
    }

    @Override
    public String describe(EntryNames names) {
        String stoppers = Stream.of(
                        except.stream().map(Words::plain),
                        Stream.of(blows)
                                .filter(some -> !some.isEmpty())
                                .map(some -> some.stream()
                                        .map(Words::plain)
                                        .collect(Collectors.joining(needsAll ? " and " : " or ", "", " blows"))),
                        spells.stream().map(keyword -> names.of(Keyword.class, keyword) + " spells"))
                .flatMap(words -> words)
                .collect(Collectors.joining(" or "));
        return "regenerates " + amount.inWords() + " a round" + (stoppers.isEmpty() ? "" : ", but not " + stoppers);
    }
}
