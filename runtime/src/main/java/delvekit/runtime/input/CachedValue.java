package delvekit.runtime.input;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Searches are too slow to repeat for every frame, so a result is kept until the question changes. */
public final class CachedValue<T> {
    private List<Object> question = List.of();
    private @Nullable T answer;

    public T get(List<Object> asked, Supplier<T> source) {
        if (answer == null || !asked.equals(question)) {
            answer = source.get();
            question = asked;
        }
        return answer;
    }
}
