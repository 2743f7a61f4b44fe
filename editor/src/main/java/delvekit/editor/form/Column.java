package delvekit.editor.form;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Field;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.stream.Stream;

/** A field of a record, or a field of a record within it: what a table shows and a comparison lists. */
public record Column(List<Field> path) {
    /** Every field, with those of nested records flattened. */
    public static List<Column> of(Class<?> type) {
        return Schema.of(type).fields().stream()
                .flatMap(field -> field.form() instanceof RecordForm nested
                        ? nested.fields().stream().map(inner -> new Column(List.of(field, inner)))
                        : Stream.of(new Column(List.of(field))))
                .toList();
    }

    public Field field() {
        return path.get(path.size() - 1);
    }

    public Object get(Object record) {
        Object value = record;
        for (Field field : path) {
            value = field.of(value);
        }
        return value;
    }

    public <T> T set(T record, Object value) {
        Field outer = path.get(0);
        return Schema.with(
                record, outer.name(), path.size() == 1 ? value : Schema.with(outer.of(record), field().name(), value));
    }

    public String words(Object record, EntryNames names) {
        return ValueText.of(field().form(), get(record), names);
    }
}
