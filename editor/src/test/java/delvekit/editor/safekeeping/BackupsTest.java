package delvekit.editor.safekeeping;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.module.GameModule;
import delvekit.model.save.WorkingCopy;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
    private static final Instant FIRST = Instant.parse("2020-01-01T09:00:00Z");

    private static GameModule numbered(GameModule module, int number) {
        return module.withManifest(settings -> settings.withAuthor("Save " + number));
    }

    @Test
    void theLatestAreKeptAndTheFirstOfEachDay(@TempDir Path folder) throws IOException {
        GameModule module = ModuleReader.empty("Kept");
        Backups backups = new Backups(WorkingCopy.of(folder, module));
        int days = Backups.DAYS + 5;
        int eachDay = 4;
        for (int save = 0; save < days * eachDay; save++) {
            backups.saved(
                    numbered(module, save - 1).own(),
                    numbered(module, save).own(),
                    FIRST.plus(Duration.ofDays(save / eachDay).plusHours(save % eachDay)));
        }
        List<Snapshot> kept = backups.list(damaged -> {
            throw new AssertionError(damaged);
        });
        assertThat(kept).hasSize(Backups.LATEST + Backups.DAYS - Backups.LATEST / eachDay);
        GameModule oldest = module.with(module.own().with(backups.toRestore(kept.get(kept.size() - 1), module.own())));
        assertThat(oldest.manifest().author()).isEqualTo("Save " + (days - Backups.DAYS) * eachDay);
    }

    @Test
    void aJournalInUseIsNoOrphan(@TempDir Path folder) throws IOException {
        GameModule module = ModuleReader.empty("Shared");
        try (EditJournal one = new EditJournal(WorkingCopy.of(folder, module))) {
            assertThat(one.hasCompany()).isFalse();
            try (EditJournal other = new EditJournal(WorkingCopy.of(folder, module))) {
                other.write(module.own(), numbered(module, 1).own());
                assertThat(one.hasCompany()).isTrue();
                assertThat(one.orphans(module.own())).isEmpty();
            }
        }
    }
}
