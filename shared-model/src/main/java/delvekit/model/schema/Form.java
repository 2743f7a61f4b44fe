package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The form that a value takes: how it is read, written and taken apart. */
public sealed interface Form
        permits TextForm,
                NumberForm,
                FlagForm,
                ChoiceForm,
                RefForm,
                OptionalForm,
                ListForm,
                LayerForm,
                RecordForm,
                UnionForm {
    /** The value of a field with no stated default. */
    Object zero();

    /**
     * Reads a value. A fault in one part goes to {@code faults} and the rest is read; one that spoils the whole value
     * is thrown as {@link BadInput}.
     */
    Object read(JsonElement json, String path, List<Fault> faults);

    JsonElement write(Object value);

    /** The value with each of its direct parts passed through {@code change}; the same object if none changed. */
    default Object mapParts(Object value, String path, UnaryOperator<Part> change) {
        return value;
    }

    /** Visits the direct parts of a value of this form. */
    default void forParts(Part whole, Consumer<Part> visitor) {}

    /** Reads a value, and notes a fault instead of throwing it. */
    default Optional<Object> tryRead(JsonElement json, String path, List<Fault> faults) {
        try {
            return Optional.of(read(json, path, faults));
        } catch (BadInput bad) {
            if (faults.size() < Limits.FAULTS) {
                faults.add(new Fault(
                        path, bad.line(), (path.isEmpty() ? "" : "In \"" + path + "\": ") + bad.getMessage() + "."));
            }
            return Optional.empty();
        }
    }

    static BadInput wrongType(String wanted, JsonElement found) {
        String what = found.isJsonObject() ? "an object" : found.isJsonArray() ? "a list" : found.toString();
        return new BadInput("expected " + wanted + ", but found " + what);
    }

    static String string(JsonElement json, String wanted) {
        if (json instanceof JsonPrimitive primitive && primitive.isString()) {
            return primitive.getAsString();
        }
        throw wrongType(wanted, json);
    }
}
