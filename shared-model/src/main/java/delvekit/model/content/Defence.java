package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules that change what harm does. */
public final class Defence {
    private Defence() {}

    @RecordBuilder
    @Doc("Takes this much off each hit of one type of damage.")
    public record Resistance(
            @Default("fire") DamageType damageType,
            @Default("5") Formula amount) implements Rule, DefenceResistanceBuilder.With {
        @Override
        public String describe(Names names) {
            return "resists " + amount.inWords() + " " + Words.plain(damageType) + " damage";
        }
    }

    @Doc("Takes no damage of one type.")
    public record Immunity(@Default("fire") DamageType damageType) implements Rule {
        @Override
        public String describe(Names names) {
            return "immune to " + Words.plain(damageType);
        }
    }

    @Doc("Takes half as much again of one type of damage.")
    public record Vulnerability(@Default("fire") DamageType damageType) implements Rule {
        @Override
        public String describe(Names names) {
            return "vulnerable to " + Words.plain(damageType);
        }
    }

    @RecordBuilder
    @Doc("Takes this much off each blow of a weapon, unless it is of the right kind.")
    public record DamageReduction(
            @Default("5") Formula amount,
            @Doc("With none, nothing gets past it.") List<Quality> bypassedBy,
            @Doc("A blow must have every one of those.") boolean needsAll)
            implements Rule, DefenceDamageReductionBuilder.With {
        public boolean stops(Set<Quality> blow) {
            return bypassedBy.isEmpty()
                    || !(needsAll
                            ? blow.containsAll(bypassedBy)
                            : bypassedBy.stream().anyMatch(blow::contains));
        }

        @Override
        public String describe(Names names) {
            return "damage reduction " + amount.inWords() + "/"
                    + (bypassedBy.isEmpty()
                            ? "–"
                            : bypassedBy.stream()
                                    .map(Words::plain)
                                    .collect(Collectors.joining(needsAll ? " and " : " or ")));
        }
    }

    @Doc("Heals each round, and gets up again unless the right kind of damage finishes it.")
    public record Regeneration(
            @Default("5") Formula amount,

            @Doc("Wounds of these types do not regenerate.") @Default("[\"fire\", \"acid\"]")
            List<DamageType> except)
            implements Rule {
        @Override
        public String describe(Names names) {
            return "regenerates " + amount.inWords() + " a round"
                    + (except.isEmpty()
                            ? ""
                            : ", but not " + except.stream().map(Words::plain).collect(Collectors.joining(" or ")));
        }
    }

    @Doc("Untouched by any spell, action, saving throw or condition with a keyword.")
    public record ImmuneTo(@Required Ref<Keyword> keyword) implements Rule {
        @Override
        public String describe(Names names) {
            return "immune to " + names.of(Keyword.class, keyword);
        }
    }
}
