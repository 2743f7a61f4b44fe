package delvekit.model.ai;

import delvekit.model.rules.command.Command;
import java.util.List;
import java.util.Optional;

/** What a creature does next, and why.
 * @param options those that it weighed, best first
 * @param chosen empty where a rule decided without a score */
public record Decision(Command command, String reason, List<ScoredOption> options, Optional<ScoredOption> chosen) {}
