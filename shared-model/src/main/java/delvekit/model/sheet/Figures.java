package delvekit.model.sheet;

import delvekit.model.content.magic.Condition;
import delvekit.model.content.requirement.AllOf;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.AnyOf;
import delvekit.model.content.requirement.AtLeast;
import delvekit.model.content.requirement.Not;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import delvekit.model.schema.RefForm;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Puts one creature's numbers in place of the formulas of an entry, and settles the tests that those numbers decide. */
public final class Figures {
    public static final Requirement NEVER = new Not(new Always());

    /** These belong to whoever cast or was granted the thing, whichever creature a formula is about. */
    private static final Set<String> OF_THE_SOURCE = Set.of("casterLevel", "classLevel", "augment", "spellLevel");

    private static final Set<String> OF_THE_CREATURE =
            Set.of("level", "baseAttack", "str", "dex", "con", "int", "wis", "cha", "size", "speed", "naturalAttacks");

    /** A test of one of these reads as plain words. */
    private static final Set<String> READABLE =
            Set.of("level", "baseAttack", "casterLevel", "spellLevel", "hitPoints", "distance");

    private final Situation now;
    private final int level;
    private final boolean own;
    private final boolean tested;

    private Figures(Situation now, int level, boolean own, boolean tested) {
        this.now = now;
        this.level = level;
        this.own = own;
        this.tested = tested;
    }

    /** For rules that the creature has. */
    public static Figures ofBearer(Situation now, int level) {
        return new Figures(now, level, true, true);
    }

    /** For effects, whose amounts are the user's, and whose tests are of a target. */
    public static Figures ofUser(Situation now, int level) {
        return new Figures(now, level, true, false);
    }

    /** For the rules of what it gives to another. */
    public Figures given(int atLevel) {
        return new Figures(now, atLevel, false, false);
    }

    @SuppressWarnings("unchecked")
    public <T> T in(T entry) {
        return (T) Part.root(entry)
                .rewrite(part -> part.value() instanceof Formula formula
                        ? part.with(figured(formula, part.path().endsWith("value") ? tested : own))
                        : part.value() instanceof Requirement test ? part.with(settled(test)) : part)
                .value();
    }

    private Formula figured(Formula formula, boolean ofTheCreature) {
        Predicate<String> known = name -> (OF_THE_SOURCE.contains(name)
                        && (!name.equals("spellLevel") || now.deed().spell().isSet()))
                || (ofTheCreature && OF_THE_CREATURE.contains(name));
        return formula.variables().stream().allMatch(known)
                ? formula.withValues(name -> now.variable(name, level)).orElse(formula)
                : formula;
    }

    private static Requirement settled(Requirement test) {
        if (test instanceof AtLeast floor && floor.value().toString().matches("-?[0-9]+")) {
            return floor.value().average(name -> 0) >= floor.least() ? new Always() : NEVER;
        }
        if (test instanceof Not not && not.test() instanceof Not twice) {
            return twice.test();
        }
        if (test instanceof AllOf all) {
            return joined(all.tests(), new Always(), NEVER, AllOf::new);
        }
        return test instanceof AnyOf any ? joined(any.tests(), NEVER, new Always(), AnyOf::new) : test;
    }

    private static Requirement joined(
            List<Requirement> tests,
            Requirement idle,
            Requirement deciding,
            Function<List<Requirement>, Requirement> join) {
        List<Requirement> left = Lists.without(tests, idle::equals);
        return left.contains(deciding)
                ? deciding
                : left.isEmpty() ? idle : left.size() == 1 ? left.get(0) : join.apply(left);
    }

    /** Whether it can be put to a player: it has numbers and dice but no formula, and names no hidden condition. */
    public static boolean isPlain(GameModule module, Object record) {
        boolean[] plain = {true};
        Part.root(record).forEach(part -> {
            if (part.value() instanceof Formula formula) {
                plain[0] &= formula.toString().matches("[-+*d0-9 ]+")
                        || (part.path().endsWith("value") && READABLE.contains(formula.toString()));
            } else if (part.form() instanceof RefForm ref && ref.target().isAssignableFrom(Condition.class)) {
                plain[0] &= module.find(Kind.CONDITION, part.value().toString())
                        .filter(Condition::hidden)
                        .isEmpty();
            }
        });
        return plain[0];
    }

    /** A test in words, where it has any that a player could follow. */
    public static Optional<String> words(GameModule module, Requirement test) {
        return Optional.of(test).filter(asked -> isPlain(module, asked)).map(asked -> asked.describe(module));
    }
}
