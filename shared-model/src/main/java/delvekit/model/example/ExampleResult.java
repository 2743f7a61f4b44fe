package delvekit.model.example;

import java.util.List;
import java.util.Optional;

/**
 * How an example fared.
 *
 * @param step at which it failed, from 1; 0 where it could not be set out
 * @param line of its file
 * @param failure empty if it passed
 * @param log what happened, in the game's words
 * @param scenes one for each step, as far as the one that failed
 */
public record ExampleResult(int step, int line, Optional<String> failure, List<String> log, List<ExampleScene> scenes) {
    public boolean passed() {
        return failure.isEmpty();
    }

    public String summary() {
        return failure.map(message -> (step > 0 ? "Step " + step + ": " : "") + message)
                .orElse("It passes.");
    }
}
