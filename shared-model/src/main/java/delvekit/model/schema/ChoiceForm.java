package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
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
        return choices.get(indexIn(choices.stream().map(Words::id).toList(), json));
    }

    static int indexIn(List<String> names, JsonElement json) {
        String wanted = "one of " + String.join(", ", names);
        int index = names.indexOf(Form.string(json, wanted).toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw Form.wrongType(wanted, json);
        }
        return index;
    }

    @Override
    public JsonElement write(Object value) {
        return new JsonPrimitive(Words.id((Enum<?>) value));
    }
}
