package delvekit.model.explore;

import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.playtest.Replay;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** Each finding that has no other for its cause, with those that follow from it. The worst sorts come first. */
    public Map<ExplorerFinding, List<ExplorerFinding>> byCause() {
        Map<ExplorerFinding, List<ExplorerFinding>> groups = new LinkedHashMap<>();
        findings.stream()
                .filter(finding -> finding.cause().isEmpty())
                .sorted(Comparator.comparing(ExplorerFinding::sort))
                .forEach(cause -> groups.put(
                        cause,
                        Lists.without(findings, finding -> !finding.cause().equals(cause.message()))));
        return groups;
    }

    /** Of a search that is still going on. */
    public String interim() {
        return way.isPresent()
                ? "It can be finished, in " + Words.count(way.get().steps().size(), "step") + "."
                : verdict == Verdict.STUCK ? "It cannot be finished." : "";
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
