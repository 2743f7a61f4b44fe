package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;

/** The tests of what a creature is, which also serve as prerequisites. */
public final class Identity {
    private Identity() {}

    @Doc("It counts as a kind of creature, such as undead.")
    public record Is(@Required Ref<Keyword> keyword) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.is(keyword);
        }

        @Override
        public String describe(Names names) {
            return names.of(Keyword.class, keyword);
        }
    }

    public record IsRace(@Required Ref<Forward.Race> race) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.isOf(race);
        }

        @Override
        public String describe(Names names) {
            return names.of(Forward.Race.class, race);
        }
    }

    public record Aligned(Alignment.Leaning leaning) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.alignment().leans(leaning);
        }

        @Override
        public String describe(Names names) {
            return Words.plain(leaning);
        }
    }

    public record HasLevel(
            @Doc(label = "Class") @Required Ref<Forward.CharacterClass> in,
            @Default("1") @Range(min = 1, max = 60) int level)
            implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.levelIn(in) >= level;
        }

        @Override
        public String describe(Names names) {
            return names.of(Forward.CharacterClass.class, in) + " level " + level;
        }
    }

    public record HasFeat(@Required Ref<Forward.Feat> feat) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.knows(feat);
        }

        @Override
        public String describe(Names names) {
            return names.of(Forward.Feat.class, feat);
        }
    }

    public record HasScore(
            Ability ability,
            @Default("13") @Range(min = 1, max = 99) int score) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.score(ability) >= score;
        }

        @Override
        public String describe(Names names) {
            return Words.label(ability) + " " + score;
        }
    }

    public record HasRanks(
            @Required Ref<Skill> skill,
            @Default("1") @Range(min = 1, max = 99) int ranks) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.ranks(skill) >= ranks;
        }

        @Override
        public String describe(Names names) {
            return Words.count(ranks, "rank") + " in " + names.of(Skill.class, skill);
        }
    }

    @Doc("One of its actions has a keyword, such as breath.")
    public record HasAction(@Required Ref<Keyword> keyword) implements Test {
        @Override
        public boolean holds(Subject subject) {
            return subject.hasActionWith(keyword);
        }

        @Override
        public String describe(Names names) {
            return "an action of the kind " + names.of(Keyword.class, keyword);
        }
    }
}
