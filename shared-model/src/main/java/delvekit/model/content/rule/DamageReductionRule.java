package delvekit.model.content.rule;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.EntryNames;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

@Tag("damage-reduction")
@RecordBuilder
@Doc("Takes this much off each blow of a weapon, unless it is of the right kind.")
public record DamageReductionRule(
        @Default("5") Formula amount,
        @Doc("With none, nothing gets past it.") List<DamageQuality> bypassedBy,
        @Doc("A blow must have every one of those.") boolean needsAll,
        @Override Requirement when)
        implements Rule, DamageReductionRuleBuilder.With {
    public DamageReductionRule(Formula amount, List<DamageQuality> bypassedBy, boolean needsAll) {
        this(amount, bypassedBy, needsAll, new Always());
    }

    public boolean stops(Set<DamageQuality> blow) {
        return bypassedBy.isEmpty()
                || !(needsAll
                        ? blow.containsAll(bypassedBy)
                        : bypassedBy.stream().anyMatch(blow::contains));
    }

    @Override
    public String describe(EntryNames names) {
        return "damage reduction " + amount.inWords() + "/"
                + (bypassedBy.isEmpty()
                        ? "–"
                        : bypassedBy.stream()
                                .map(Words::plain)
                                .collect(Collectors.joining(needsAll ? " and " : " or ")))
                + when.clause(names);
    }
}
