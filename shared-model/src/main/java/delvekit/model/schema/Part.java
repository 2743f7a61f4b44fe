package delvekit.model.schema;

import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A value inside another, with its form and the path to it. */
public final class Part {
    private final Form form;
    private final Object value;
    private final @Nullable Part whole;
    private final Object step;

    public Part(Form form, Object value, String path) {
        this(form, value, null, path);
    }

    /** Few of the parts that are visited are asked for their path, so it is spelt only then. */
    Part(Form form, Object value, @Nullable Part whole, Object step) {
        this.form = form;
        this.value = value;
        this.whole = whole;
        this.step = step;
    }

    public Form form() {
        return form;
    }

    public Object value() {
        return value;
    }

    public String path() {
        return whole == null ? step.toString() : Address.child(whole.path(), step);
    }

    public static Part root(Object record) {
        return new Part(Schema.of(record.getClass()), record, "");
    }

    public Part with(Object newValue) {
        return new Part(form, newValue, whole, step);
    }

    /** Passes this part and all those within it through {@code change}, innermost first. */
    public Part rewrite(UnaryOperator<Part> change) {
        return change.apply(with(form.mapParts(value, path(), part -> part.rewrite(change))));
    }

    public void forEach(Consumer<Part> visitor) {
        form.forParts(this, part -> part.forEach(visitor));
        visitor.accept(this);
    }

    /** The value with each reference's id passed through {@code newId}, which is also told what it refers to. */
    public Object withRefs(BiFunction<Class<?>, String, String> newId) {
        return rewrite(part -> part.form instanceof RefForm ref
                        ? part.with(Ref.to(newId.apply(ref.target(), part.value.toString())))
                        : part)
                .value;
    }
}
