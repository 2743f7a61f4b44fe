package delvekit.model.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.concurrent.locks.LockSupport;

/** On Windows, a virus scanner or an indexer opens each new file for a moment, and meanwhile nobody can move or replace it. */
final class HeldFiles {
    /** With each wait twice the last, these come to two and a half seconds. */
    private static final int TRIES = 9;

    private static final long FIRST_WAIT_NANOS = 10_000_000;

    interface Step<T> {
        T run() throws IOException;
    }

    private HeldFiles() {}

    static <T> T await(Step<T> step) throws IOException {
        return OperatingSystem.HERE == OperatingSystem.WINDOWS ? retry(step) : step.run();
    }

    static <T> T retry(Step<T> step) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                return step.run();
            } catch (FileSystemException failure) {
                // A sharing violation has no class of its own.
                boolean held =
                        failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
                if (!held || tried == TRIES) {
                    throw failure;
                }
                LockSupport.parkNanos(FIRST_WAIT_NANOS << (tried - 1));
            }
        }
    }
}
