package delvekit.model.narration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Named;
import delvekit.model.content.Published;
import delvekit.model.core.Disk;
import delvekit.model.module.Kind;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The manual's list is written from the entries, so that neither can say what the other does not. */
class DifferencesPageTest {
    private static final Path FRESH = Path.of("target/differences.md");

    private static <T extends Published & Named> String section(Kind<T> kind) {
        return "\n## " + kind.plural() + "\n\n"
                + ModuleReader.coreRules().all(kind).values().stream()
                        .filter(entry -> !entry.differences().isBlank())
                        .sorted(Comparator.comparing(entry -> entry.name()))
                        .map(entry -> "- **" + entry.name() + ".** "
                                + entry.differences().strip() + "\n")
                        .collect(Collectors.joining());
    }

    @Test
    void thePageIsCurrent() throws IOException {
        Disk.write(
                FRESH,
                ("""
                # Where entries differ from the reference

                Each spell, feat, item and trap says this for itself, under Differences in the editor and in its tip in the game. The list is
                model-written, from a reading of each entry beside the reference. What holds for all of them is under
                [Rules](rules.md#departures-from-the-reference) and [Spells](spells.md#departures-from-the-reference).
                """ + section(Kind.SPELL) + section(Kind.FEAT) + section(Kind.ITEM) + section(Kind.TRAP))
                        .getBytes(UTF_8));
        assertThat(Path.of("../docs/differences.md"))
                .as("Copy %s over it", FRESH.toAbsolutePath())
                .hasSameTextualContentAs(FRESH, UTF_8);
    }
}
