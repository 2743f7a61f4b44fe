package delvekit.model.sheet;

import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.NamedTest;
import delvekit.model.content.requirement.Not;
import delvekit.model.content.requirement.PassesTest;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import java.util.List;

/** Writes out the named tests that a test asks, so that asking it always comes to an end. */
public final class NamedTests {
    /** Tests that each ask the next twice would otherwise double the work at every step. */
    private static final int MOST_ASKED = 200;

    private static final Requirement NEVER = new Not(new Always());

    private final GameModule module;
    private int asked;

    private NamedTests(GameModule module) {
        this.module = module;
    }

    /** One that is missing, or that asks itself, never holds. */
    static Requirement resolved(GameModule module, Ref<NamedTest> ref) {
        return module.derive(List.of(NamedTests.class, ref), Requirement.class, () -> {
            NamedTests tests = new NamedTests(module);
            Requirement whole = tests.writtenOut(ref);
            return tests.asked > MOST_ASKED ? NEVER : whole;
        });
    }

    public static boolean isEndless(GameModule module, Ref<NamedTest> ref) {
        NamedTests tests = new NamedTests(module);
        tests.writtenOut(ref);
        return tests.asked > MOST_ASKED;
    }

    private Requirement writtenOut(Ref<NamedTest> ref) {
        return ++asked > MOST_ASKED
                ? NEVER
                : module.find(Kind.NAMED_TEST, ref)
                        .map(named -> (Requirement) Part.root(named.test())
                                .rewrite(part -> part.value() instanceof PassesTest inner
                                        ? part.with(writtenOut(inner.test()))
                                        : part)
                                .value())
                        .orElse(NEVER);
    }
}
