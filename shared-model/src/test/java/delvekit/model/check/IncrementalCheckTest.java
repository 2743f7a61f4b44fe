package delvekit.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import delvekit.model.storage.ModuleReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IncrementalCheckTest {
    private static final GameModule SAMPLE = ModuleReader.builtIn("format-1");

    /** Drops a line of a file, or puts in one from a file of its kind, as a careless merge might. */
    private static GameModule spliced(GameModule module, Random random) {
        List<Entry<?>> entries = Lists.without(
                random.nextInt(5) == 0 ? module.entries() : module.own().all(),
                entry -> entry.kind().isAsset() || entry.kind().equals(Kind.MODULE));
        List<Entry<?>> scripts = Lists.without(entries, entry -> !entry.kind().equals(Kind.SCRIPT));
        List<Entry<?>> pool = random.nextBoolean() && !scripts.isEmpty() ? scripts : entries;
        Entry<?> entry = pool.get(random.nextInt(pool.size()));
        if (random.nextInt(12) == 0) {
            return module.without(entry.kind(), entry.id());
        }
        List<? extends Entry<?>> alike = module.entries(entry.kind());
        List<String> donor = Disk.text(alike.get(random.nextInt(alike.size())).bytes())
                .lines()
                .toList();
        List<String> lines = new ArrayList<>(Disk.text(entry.bytes()).lines().toList());
        int at = random.nextInt(lines.size());
        switch (random.nextInt(3)) {
            case 0 -> lines.set(at, "");
            case 1 -> lines.add(at, donor.get(random.nextInt(donor.size())));
            default -> lines.set(at, lines.get(at).replace("true", "1").replace("= false", "= \"no\""));
        }
        return module.with(Entry.read(
                entry.kind(), entry.id(), entry.file(), String.join("\n", lines).getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void agreesWithAFullCheckAfterEveryEdit(long seed) {
        Random random = new Random(seed);
        IncrementalCheck incrementalCheck = new IncrementalCheck();
        GameModule module = SAMPLE;
        for (int edit = 1; edit <= 40; edit++) {
            module = edit % 10 == 0 ? SAMPLE : spliced(module, random);

            assertThat(incrementalCheck.of(module)).as("Edit " + edit).isEqualTo(Checker.check(module));
        }
    }

    @Test
    void rewordingALineChecksOneScript() {
        IncrementalCheck incrementalCheck = new IncrementalCheck();
        incrementalCheck.of(SAMPLE);

        incrementalCheck.of(SAMPLE.update(
                Kind.SCRIPT, "guard", script -> new Script(script.text().replaceFirst(" #line:", ", friend #line:"))));

        assertThat(incrementalCheck.checked()).isEqualTo(1);
    }

    @Test
    void aChangeOfTypeReachesOnlyTheScriptsThatItBreaks() {
        BiFunction<String, String, Script> node =
                (title, body) -> new Script("title: " + title + "\n---\n" + body + "\n===\n");
        GameModule module = SAMPLE.with(Kind.SCRIPT, "a", node.apply("A", "<<set $n to 1>>"))
                .with(Kind.SCRIPT, "b", node.apply("B", "<<set $n to 2>>"))
                .with(Kind.SCRIPT, "c", node.apply("C", "Hello."));
        GameModule clashing = module.with(Kind.SCRIPT, "a", node.apply("A", "<<set $n to \"one\">>"));
        IncrementalCheck incrementalCheck = new IncrementalCheck();
        incrementalCheck.of(module);

        assertThat(incrementalCheck.of(clashing))
                .isEqualTo(Checker.check(clashing))
                .anyMatch(problem -> problem.isError() && problem.file().equals("scripts/b.yarn"));
        assertThat(incrementalCheck.checked())
                .isLessThan(clashing.ids(Kind.SCRIPT).size());
        assertThat(incrementalCheck.of(module)).noneMatch(Problem::isError);
    }
}
