package delvekit.model.core;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;

/** Caches that give up their least useful entries one at a time. */
public final class Caches {
    private Caches() {}

    /** Safe for several threads. It tidies up in the caller's thread, so that it starts none. */
    public static <K, V> Map<K, V> bounded(int most) {
        return Caffeine.newBuilder()
                .maximumSize(most)
                .executor(Runnable::run)
                .<K, V>build()
                .asMap();
    }
}
