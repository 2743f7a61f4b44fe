package delvekit.model.core;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Background threads. */
public final class Threads {
    private Threads() {}

    /** One named thread that runs tasks in order, and does not keep the program alive. */
    public static ExecutorService background(String name) {
        return Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
