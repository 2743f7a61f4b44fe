package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.BadInput;
import delvekit.model.core.Formula;
import delvekit.model.core.Textual;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A string, or a {@link Textual} value that is stored as one. */
public record TextForm(Class<?> type) implements Form {
    private static final ClassValue<Method> PARSERS = new ClassValue<>() {
        @Override
        protected Method computeValue(Class<?> textual) {
            try {
                return textual.getMethod("parse", String.class);
            } catch (NoSuchMethodException failure) {
                throw new IllegalStateException(failure);
            }
        }
    };

    public Object parse(String text) {
        if (type == String.class) {
            return text;
        }
        try {
            return PARSERS.get(type).invoke(null, text);
        } catch (ReflectiveOperationException failure) {
            throw failure.getCause() instanceof BadInput bad ? bad : new IllegalStateException(failure);
        }
    }

    /** Fields of a textual type that has no empty value state their default. */
    @Override
    public Object zero() {
        return parse("");
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        // People leave the quotes off a formula that is only a number.
        boolean bare = type == Formula.class && json instanceof JsonPrimitive primitive && primitive.isNumber();
        return parse(bare ? json.getAsString() : Form.string(json, "text in quotes"));
    }

    @Override
    public JsonElement write(Object value) {
        return new JsonPrimitive(value.toString());
    }

    @Override
    public Object mapParts(Object value, String path, UnaryOperator<Part> change) {
        return value instanceof Textual.Referring
                ? Schema.of(type)
                        .mapParts(
                                value,
                                path,
                                part -> part.with(change.apply(new Part(part.form(), part.value(), path))
                                        .value()))
                : value;
    }

    @Override
    public void forParts(Part whole, Consumer<Part> visitor) {
        if (whole.value() instanceof Textual.Referring) {
            Schema.of(type).forParts(whole, part -> visitor.accept(new Part(part.form(), part.value(), whole.path())));
        }
    }
}
