package delvekit.model.content;

import static java.util.stream.Collectors.joining;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;

/** The vocabulary of questions about a creature. */
public sealed interface Test
        permits Test.Always, Test.HasCondition, Test.IsRace, Test.Shooting, Test.FoeOffGuard, Test.Not, Test.All {
    boolean holds(Subject subject);

    String describe(Names names);

    /** The description as a clause to append; nothing for a test that always holds. */
    default String clause(Names names) {
        return this instanceof Always ? "" : " when " + describe(names);
    }

    record Always() implements Test {
        @Override
        public boolean holds(Subject subject) {
            return true;
        }

        @Override
        public String describe(Names names) {
            return "always";
        }
    }

    record HasCondition(@Required Ref<Condition> condition) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.has(condition);
        }

        @Override
        public String describe(Names names) {
            return names.of(Condition.class, condition);
        }
    }

    record IsRace(@Required Ref<Race> race) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.isOf(race);
        }

        @Override
        public String describe(Names names) {
            return "of the race " + names.of(Race.class, race);
        }
    }

    @Doc("The creature is making a ranged attack.")
    record Shooting() implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.shooting();
        }

        @Override
        public String describe(Names names) {
            return "shooting";
        }
    }

    @Doc("The creature's target has yet to act in this fight, or cannot act.")
    record FoeOffGuard() implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.foeOffGuard();
        }

        @Override
        public String describe(Names names) {
            return "the foe is off guard";
        }
    }

    record Not(Test test) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return !test.holds(subject);
        }

        @Override
        public String describe(Names names) {
            return "not " + test.describe(names);
        }
    }

    record All(List<Test> tests) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return tests.stream().allMatch(test -> test.holds(subject));
        }

        @Override
        public String describe(Names names) {
            return tests.stream().map(test -> test.describe(names)).collect(joining(" and "));
        }
    }
}
