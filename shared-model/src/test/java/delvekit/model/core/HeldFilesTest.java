package delvekit.model.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class HeldFilesTest {
    @Test
    void aFileThatIsHeldForAMomentIsWaitedFor() throws IOException {
        Deque<IOException> failures = new ArrayDeque<>(List.of(
                new AccessDeniedException("a"),
                new FileSystemException("a", null, "It is being used by another process")));
        assertThat(HeldFiles.<String>retry(() -> {
                    if (!failures.isEmpty()) {
                        throw failures.remove();
                    }
                    return "moved";
                }))
                .isEqualTo("moved");
    }

    @Test
    void aMissingFileIsNotWaitedFor() {
        AtomicInteger tries = new AtomicInteger();
        assertThatThrownBy(() -> HeldFiles.retry(() -> {
                    tries.incrementAndGet();
                    throw new NoSuchFileException("a");
                }))
                .isInstanceOf(NoSuchFileException.class);
        assertThat(tries).hasValue(1);
    }
}
