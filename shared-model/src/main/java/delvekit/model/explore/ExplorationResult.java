package delvekit.model.explore;

import delvekit.model.core.Words;
import delvekit.model.playtest.Replay;
import java.util.List;
import java.util.Optional;

/** What a search of a module came to.
 * @param unknowns what it could not settle, and why
 * @param states how many games it told apart */
public record ExplorationResult(
        Verdict verdict, List<ExplorerFinding> findings, List<String> unknowns, Optional<Replay> way, int states) {
    public enum Verdict {
        FINISHABLE,
        STUCK,
        UNKNOWN
    }

    public boolean complete() {
        return unknowns.isEmpty();
    }

    public String headline() {
        return switch (verdict) {
                    case FINISHABLE ->
                        "It can be finished, in "
                                + Words.count(way.orElseThrow().steps().size(), "step") + ".";
                    case STUCK -> "It cannot be finished.";
                    case UNKNOWN -> "Whether it can be finished is unknown.";
                }
                + " The search " + (complete() ? "is complete" : "is not complete") + ", after "
                + Words.count(states, "state") + ", with "
                + (findings.isEmpty() ? "no findings" : Words.count(findings.size(), "finding")) + ".";
    }
}
