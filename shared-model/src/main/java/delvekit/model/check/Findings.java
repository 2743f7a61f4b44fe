package delvekit.model.check;

import delvekit.model.content.GameMap;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import delvekit.model.schema.Fault;
import java.util.ArrayList;
import java.util.List;

/** Collects the problems of one entry. */
final class Findings {
    private final Entry<?> entry;
    private final List<Problem> problems = new ArrayList<>();

    Findings(Entry<?> entry) {
        this.entry = entry;
    }

    void error(Fault fault) {
        problems.add(entry.problem(Problem.Severity.ERROR, fault));
    }

    void error(String field, String message) {
        error(fault(field, message));
    }

    void warning(String field, String message) {
        problems.add(entry.problem(Problem.Severity.WARNING, fault(field, message)));
    }

    /** A field in an author's terms. */
    String where(String field) {
        String[] path = field.split("/", -1);
        return entry.value().orElse(null) instanceof GameMap map && path[0].equals("things")
                ? "for the thing at "
                        + map.things().get(Integer.parseInt(path[1])).at()
                : "in \"" + field + "\"";
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** A script's fields are its line numbers. */
    private Fault fault(String field, String message) {
        return entry.kind().hasForm() ? new Fault(field, 0, message) : new Fault("", Integer.parseInt(field), message);
    }
}
