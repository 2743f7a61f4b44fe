package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;

/** The effects that are magic's own: they make, move or unmake things rather than wound. */
public final class Working {
    private Working() {}

    @Doc("Leaves a zone, such as a web or a wall of fire. It happens once, not for each target.")
    public record Conjure(
            @Required Ref<Forward.Zone> zone,
            @Default("casterLevel") Formula rounds) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.conjure(this);
        }

        @Override
        public boolean isOnce() {
            return true;
        }

        @Override
        public String describe(Names names) {
            return names.of(Forward.Zone.class, zone) + " for " + rounds.inWords() + " rounds";
        }
    }

    @Doc("Calls creatures to the square aimed at. They fight for the caster, by themselves.")
    public record Summon(
            @Required Ref<Forward.Creature> creature,
            @Doc("At most 8 come.") @Default("1") Formula count,
            @Default("casterLevel") Formula rounds)
            implements Effect {
        public static final int MOST = 8;

        @Override
        public void apply(Impact impact) {
            impact.summon(this);
        }

        @Override
        public boolean isOnce() {
            return true;
        }

        @Override
        public String describe(Names names) {
            return "summons " + count.inWords() + " " + names.of(Forward.Creature.class, creature) + " for "
                    + rounds.inWords() + " rounds";
        }
    }

    @Doc("Takes the user to the square aimed at, provoking nothing.")
    public record Teleport() implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.teleport();
        }

        @Override
        public boolean isOnce() {
            return true;
        }

        @Override
        public String describe(Names names) {
            return "the user is taken there";
        }
    }

    @Doc("Ends spells on the target, and zones in the area, each on a check against 11 + its caster level.")
    public record Dispel(@Default("min(casterLevel, 10)") Formula bonus) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.dispel(bonus);
        }

        @Override
        public String describe(Names names) {
            return "dispels, with a bonus of " + bonus.inWords();
        }
    }

    @Doc("Throws the target away from the middle of the area, or from the user. Below 0 it drags it closer.")
    public record Hurl(@Doc(unit = "feet") @Default("10") Formula distance) implements Effect {
        @Override
        public void apply(Impact impact) {
            impact.hurl(distance);
        }

        @Override
        public String describe(Names names) {
            return "throws it " + distance.inWords() + " feet";
        }
    }
}
