package delvekit.model.explore;

import delvekit.model.core.Lists;
import delvekit.model.rules.command.Command;
import delvekit.model.state.GameState;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The commands that lead to a game, the latest first. Trails that branch share what came before. */
record CommandTrail(Optional<CommandTrail> before, List<Command> commands, GameState state) {
    List<Command> all() {
        Deque<Command> all = new ArrayDeque<>();
        for (Optional<CommandTrail> part = Optional.of(this); part.isPresent(); part = part.get().before) {
            Lists.<Command>changed(part.get().commands, Collections::reverse).forEach(all::addFirst);
        }
        return List.copyOf(all);
    }
}
