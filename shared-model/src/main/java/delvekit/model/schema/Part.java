package delvekit.model.schema;

import delvekit.model.core.Ref;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A value inside another, with its form and the path to it. */
public record Part(Form form, Object value, String path) {
    public static Part root(Object record) {
        return new Part(Schema.of(record.getClass()), record, "");
    }

    public Part with(Object newValue) {
        return new Part(form, newValue, path);
    }

    /** Passes this part and all those within it through {@code change}, innermost first. */
    public Part rewrite(UnaryOperator<Part> change) {
        return change.apply(with(form.mapParts(value, path, part -> part.rewrite(change))));
    }

    public void forEach(Consumer<Part> visitor) {
        rewrite(part -> {
            visitor.accept(part);
            return part;
        });
    }

    /** The value with each reference's id passed through {@code newId}, which is also told what it refers to. */
    public Object withRefs(BiFunction<Class<?>, String, String> newId) {
        return rewrite(part -> part.form instanceof RefForm ref
                        ? part.with(Ref.to(newId.apply(ref.target(), part.value.toString())))
                        : part)
                .value;
    }
}
