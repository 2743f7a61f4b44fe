package delvekit.model.engine;

import delvekit.model.rules.Event;
import delvekit.model.rules.RollTrace;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** What comes of a command. */
public sealed interface Outcome {
    record Done(GameState state, List<Event> events, List<RollTrace> traces) implements Outcome {
        public Done(GameState state, List<Event> events) {
            this(state, events, List.of());
        }

        public List<String> notices() {
            return events.stream()
                    .flatMap(event -> event instanceof Event.Adjusted adjusted
                            ? Stream.of(adjusted.notice().toString())
                            : Stream.empty())
                    .distinct()
                    .toList();
        }
    }

    record Refused(Text reason) implements Outcome {}
}
