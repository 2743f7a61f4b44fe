package delvekit.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.ModuleReader;
import delvekit.model.rules.Event;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RehearsalTest {
    private static final GameModule RULES = ModuleReader.empty("Test");

    static Stream<String> spells() {
        return RULES.ids(Kind.SPELL).stream();
    }

    @ParameterizedTest
    @MethodSource("spells")
    void everySpellCanBePreviewed(String id) {
        assertThat(Rehearsal.of(RULES, id, 1).events().get(0))
                .isInstanceOfSatisfying(
                        Event.Used.class, used -> assertThat(used.targets()).isNotEmpty());
    }
}
