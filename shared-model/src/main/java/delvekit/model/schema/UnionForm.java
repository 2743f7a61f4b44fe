package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import delvekit.model.core.Lists;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A sealed interface of records, stored with a {@code "type"} that names the case. The first in its {@code permits} is the default; without that list, the compiler's order is not to be relied on. */
public record UnionForm(Class<?> type, List<RecordForm> cases) implements Form {
    private static final String TAG = "type";

    @Override
    public Object zero() {
        return cases.get(0).zero();
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        List<String> tags = Lists.map(cases, RecordForm::tag);
        if (!(json instanceof JsonObject object && object.has(TAG))) {
            throw Form.wrongType("fields in { } with a \"type\" of " + String.join(", ", tags), json);
        }
        JsonObject rest = new JsonObject();
        rest.asMap().putAll(FormatOneMigration.apply(type, object).asMap());
        return cases.get(ChoiceForm.indexIn(tags, rest.remove(TAG))).read(rest, path, faults);
    }

    @Override
    public JsonElement write(Object value) {
        RecordForm form = Schema.of(value.getClass());
        JsonObject json = new JsonObject();
        json.addProperty(TAG, form.tag());
        json.asMap().putAll(form.write(value).getAsJsonObject().asMap());
        return json;
    }

    @Override
    public Object mapParts(Object value, String path, UnaryOperator<Part> change) {
        return Schema.of(value.getClass()).mapParts(value, path, change);
    }

    @Override
    public void forParts(Part whole, Consumer<Part> visitor) {
        Schema.of(whole.value().getClass()).forParts(whole, visitor);
    }
}
