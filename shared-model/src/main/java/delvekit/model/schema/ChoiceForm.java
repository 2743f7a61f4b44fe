package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import java.util.List;
import java.util.Locale;

/** One of an enum's constants, stored as {@code lower-case-words}. */
public record ChoiceForm(List<Enum<?>> choices) implements Form {
    @Override
    public Object zero() {
        return choices.get(0);
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        return choices.get(indexIn(Lists.map(choices, Words::id), json));
    }

    static int indexIn(List<String> names, JsonElement json) {
        int index = json instanceof JsonPrimitive name && name.isString()
                ? names.indexOf(name.getAsString().toLowerCase(Locale.ROOT))
                : -1;
        if (index < 0) {
            throw Form.wrongType("one of " + String.join(", ", names), json);
        }
        return index;
    }

    @Override
    public JsonElement write(Object value) {
        return new JsonPrimitive(Words.id((Enum<?>) value));
    }
}
