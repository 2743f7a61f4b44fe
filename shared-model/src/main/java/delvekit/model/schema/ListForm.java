package delvekit.model.schema;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import delvekit.model.core.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An immutable list. */
public record ListForm(Form item) implements Form {
    @Override
    public Object zero() {
        return List.of();
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        if (!(json instanceof JsonArray array)) {
            throw Form.wrongType("a list in [ ]", json);
        }
        List<Object> items = new ArrayList<>(array.size());
        for (int i = 0; i < array.size(); i++) {
            item.tryRead(array.get(i), Address.child(path, i), faults).ifPresent(items::add);
        }
        return List.copyOf(items);
    }

    @Override
    public JsonElement write(Object value) {
        JsonArray array = new JsonArray();
        ((List<?>) value).forEach(each -> array.add(item.write(each)));
        return array;
    }

    @Override
    public Object mapParts(Object value, String path, UnaryOperator<Part> change) {
        List<?> items = (List<?>) value;
        List<Object> changed = IntStream.range(0, items.size())
                .mapToObj(i -> change.apply(new Part(item, items.get(i), Address.child(path, i)))
                        .value())
                .toList();
        return changed.equals(items) ? value : changed;
    }

    @Override
    public void forParts(Part whole, Consumer<Part> visitor) {
        List<?> items = (List<?>) whole.value();
        for (int i = 0; i < items.size(); i++) {
            visitor.accept(new Part(item, items.get(i), whole, i));
        }
    }
}
