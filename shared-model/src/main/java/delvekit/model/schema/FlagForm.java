package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;

/** True or false. */
public record FlagForm() implements Form {
    @Override
    public Object zero() {
        return false;
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        if (json instanceof JsonPrimitive primitive && primitive.isBoolean()) {
            return primitive.getAsBoolean();
        }
        throw Form.wrongType("true or false", json);
    }

    @Override
    public JsonElement write(Object value) {
        return new JsonPrimitive((Boolean) value);
    }
}
