package delvekit.model.check;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import delvekit.model.schema.Fault;
import delvekit.model.schema.Field;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects the problems of one entry. */
final class ProblemCollector {
    private final Entry<?> entry;
    private final List<Problem> problems = new ArrayList<>();

    ProblemCollector(Entry<?> entry) {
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
                : "in \"" + String.join(", ", labels(entry.value().orElse(null), List.of(path))) + "\"";
    }

    /** Such as "Meetings 2" and "Faction", as the form has them. */
    private static List<String> labels(@Nullable Object value, List<String> path) {
        Optional<Field> field = path.isEmpty() || !(value instanceof Record)
                ? Optional.empty()
                : Schema.of(value.getClass()).field(path.get(0));
        if (field.isEmpty() || value == null) {
            return path;
        }
        Object part = field.get().of(value);
        return part instanceof List<?> list && path.size() > 1
                ? Lists.both(
                        List.of(field.get().label() + " " + (Integer.parseInt(path.get(1)) + 1)),
                        labels(list.get(Integer.parseInt(path.get(1))), path.subList(2, path.size())))
                : Lists.both(List.of(field.get().label()), labels(part, path.subList(1, path.size())));
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** A script's fields are its line numbers. */
    private Fault fault(String field, String message) {
        return entry.kind().hasForm() ? new Fault(field, 0, message) : new Fault("", Integer.parseInt(field), message);
    }
}
