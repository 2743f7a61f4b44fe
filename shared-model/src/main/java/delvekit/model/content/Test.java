package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;
import java.util.stream.Collectors;

/** The vocabulary of questions about a creature. A description completes the words "it is". */
public sealed interface Test
        permits Test.Always,
                Test.While,
                Test.HasCondition,
                Test.Involves,
                Test.Using,
                Test.CastingSpell,
                Test.Carries,
                Test.Other,
                Identity.Is,
                Identity.IsRace,
                Identity.Aligned,
                Identity.HasLevel,
                Identity.HasFeat,
                Identity.HasScore,
                Identity.HasRanks,
                Identity.HasAction,
                Test.AtLeast,
                Test.Not,
                Test.All,
                Test.Any {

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

    @Doc("What the creature is doing, or where it is.")
    record While(Circumstance circumstance) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.in(circumstance);
        }

        @Override
        public String describe(Names names) {
            return circumstance.phrase();
        }
    }

    record HasCondition(@Required Ref<Forward.Condition> condition) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.has(condition);
        }

        @Override
        public String describe(Names names) {
            return names.of(Forward.Condition.class, condition);
        }
    }

    @Doc("The weapon, spell or action being used or resisted has a keyword.")
    record Involves(@Required Ref<Keyword> keyword) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.involves(keyword);
        }

        @Override
        public String describe(Names names) {
            return "it involves " + names.of(Keyword.class, keyword);
        }
    }

    @Doc("One particular action is being used or resisted.")
    record Using(@Required Ref<Forward.Action> action) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.involvesAction(action);
        }

        @Override
        public String describe(Names names) {
            return "the action is " + names.of(Forward.Action.class, action);
        }
    }

    @Doc("One particular spell is being cast or resisted.")
    record CastingSpell(@Required Ref<Forward.Spell> spell) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.involvesSpell(spell);
        }

        @Override
        public String describe(Names names) {
            return "the spell is " + names.of(Forward.Spell.class, spell);
        }
    }

    @Doc("It has an item of some category. Heroes share the party's pack.")
    record Carries(
            @Required Ref<Keyword> category,
            @Doc("It must be worn or wielded.") boolean equipped) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.carries(category, equipped);
        }

        @Override
        public String describe(Names names) {
            return (equipped ? "equipped with " : "carrying ") + names.of(Keyword.class, category);
        }
    }

    @Doc("Asks about the other party: the target of an attack, or its attacker.")
    record Other(Test test) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.other().filter(test::holds).isPresent();
        }

        @Override
        public String describe(Names names) {
            return "the other is " + test.describe(names);
        }
    }

    @Doc("A formula reaches a number.")
    record AtLeast(
            @Default("baseAttack") Formula value,
            @Default("1") @Range(min = -999, max = 999) int least) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.value(value) >= least;
        }

        @Override
        public String describe(Names names) {
            return value.inWords() + " " + least + " or more";
        }
    }

    record Not(Test test) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return !test.holds(subject);
        }

        @Override
        public String describe(Names names) {
            return test instanceof AtLeast floor
                    ? floor.value().inWords() + " below " + floor.least()
                    : "not " + test.describe(names);
        }
    }

    record All(List<Test> tests) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return tests.stream().allMatch(test -> test.holds(subject));
        }

        @Override
        public String describe(Names names) {
            return tests.stream().map(test -> test.describe(names)).collect(Collectors.joining(" and "));
        }
    }

    record Any(List<Test> tests) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return tests.stream().anyMatch(test -> test.holds(subject));
        }

        @Override
        public String describe(Names names) {
            return tests.stream().map(test -> test.describe(names)).collect(Collectors.joining(" or "));
        }
    }
}
