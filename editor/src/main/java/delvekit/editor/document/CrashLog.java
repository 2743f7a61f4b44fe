package delvekit.editor.document;

import delvekit.model.core.Disk;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.concurrent.CompletionException;

/** What nobody expected: it goes to the log, and the user is told where that is. */
public final class CrashLog {
    private static final int LOG_BYTES = 1 << 20;

    private CrashLog() {}

    /** Gives a sentence for the user. */
    public static synchronized String log(Throwable thrown) {
        Throwable cause =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        Path file = Disk.home().resolve("errors.log");
        String what = "Something went wrong in Delvekit itself: "
                + cause.toString().lines().findFirst().orElse("");
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        try {
            if (file.toFile().length() > LOG_BYTES) {
                Disk.rename(file, file.resolveSibling("errors-old.log"));
            }
            Files.createDirectories(Disk.home());
            Files.writeString(
                    file, Instant.now() + " " + trace + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return what + "\nThe details are in " + file;
        } catch (IOException unwritable) {
            System.err.print(trace);
            return what + "\nIt could not be logged: " + Disk.explain(unwritable);
        }
    }
}
