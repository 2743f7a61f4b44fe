package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.Ref;
import java.util.List;

/** A {@link Ref} to an entry of the target type. */
public record RefForm(Class<?> target, boolean required) implements Form {
    @Override
    public Object zero() {
        return Ref.none();
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        return Ref.to(Form.string(json, "an id in quotes"));
    }

    @Override
    public JsonElement write(Object value) {
        return new JsonPrimitive(value.toString());
    }
}
