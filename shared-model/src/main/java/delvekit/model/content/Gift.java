package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;
import java.util.stream.Collectors;

/** The rules that give a creature something that is defined elsewhere. */
public final class Gift {
    private Gift() {}

    @Doc("Something more that it can do, such as a breath weapon.")
    public record GrantsAction(@Required Ref<Forward.Action> action) implements Rule {
        @Override
        public String describe(Names names) {
            return "can use " + names.of(Forward.Action.class, action);
        }
    }

    @Doc("A natural attack. It replaces an earlier one of the same name.")
    public record GrantsAttack(
            NaturalAttack attack,

            @Doc(
                    label = "Only if it has none",
                    value = "It is not given to a creature with natural attacks of its own.")
            boolean fallback)
            implements Rule {
        @Override
        public String describe(Names names) {
            return attack.name() + " attack for " + attack.weapon().damage().inWords();
        }
    }

    @Doc("A feat, with no prerequisites and no slot.")
    public record GrantsFeat(@Required Ref<Forward.Feat> feat) implements Rule {
        @Override
        public String describe(Names names) {
            return "has the feat " + names.of(Forward.Feat.class, feat);
        }
    }

    public record GrantsTrait(@Required Ref<Forward.Trait> trait) implements Rule {
        @Override
        public String describe(Names names) {
            return "has " + names.of(Forward.Trait.class, trait);
        }
    }

    @Doc("A condition that never ends.")
    public record Bears(@Required Ref<Forward.Condition> condition) implements Rule {
        @Override
        public String describe(Names names) {
            return "is always " + names.of(Forward.Condition.class, condition);
        }
    }

    @Doc("Other rules can test for this kind of creature.")
    public record CountsAs(@Required Ref<Keyword> keyword) implements Rule {
        @Override
        public String describe(Names names) {
            return "counts as " + names.of(Keyword.class, keyword);
        }
    }

    @Doc("Trained with a category of weapon or armor.")
    public record Proficient(@Required Ref<Keyword> category) implements Rule {
        @Override
        public String describe(Names names) {
            return "trained with " + names.of(Keyword.class, category);
        }
    }

    @Doc("Rules under a name of their own, which sums and the log then show.")
    public record Group(@Default("Special") String name, List<Rule> rules) implements Rule {
        @Override
        public String describe(Names names) {
            return name + ": "
                    + rules.stream().map(rule -> rule.describe(names)).collect(Collectors.joining("; "));
        }
    }
}
