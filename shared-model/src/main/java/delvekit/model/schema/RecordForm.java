package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import delvekit.model.core.Address;
import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A record: named fields in a fixed order, with defaults left out of its file. */
public final class RecordForm implements Form {
    private final Class<?> type;
    // Lazy, because records may hold each other: an effect holds effects.
    private final Lazy<List<Field>> fields;
    private final List<String> names;
    private final Constructor<?> constructor;
    private final String tag;

    RecordForm(Class<?> type) {
        this.type = type;
        Tag named = type.getAnnotation(Tag.class);
        tag = named == null ? Words.id(type.getSimpleName()) : named.value();
        RecordComponent[] components = type.getRecordComponents();
        names = Lists.map(Arrays.asList(components), RecordComponent::getName);
        fields = new Lazy<>(() -> Arrays.stream(components)
                .map(component -> new Field(component, Schema.formOf(component.getGenericType(), component)))
                .toList());
        try {
            constructor = type.getConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException failure) {
            throw new IllegalArgumentException(type + " must be a public record", failure);
        }
    }

    public Class<?> type() {
        return type;
    }

    public List<Field> fields() {
        return fields.get();
    }

    public Optional<Field> field(String name) {
        int index = names.indexOf(name);
        return index < 0 ? Optional.empty() : Optional.of(fields().get(index));
    }
    /** Its name as one case of a union. */
    public String tag() {
        return tag;
    }

    public String help() {
        return Optional.ofNullable(type.getAnnotation(Doc.class))
                .map(Doc::value)
                .orElse("");
    }

    public Object build(Function<Field, Object> values) {
        try {
            return constructor.newInstance(Lists.map(fields(), values).toArray());
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    public Object with(Object record, String name, Object value) {
        Field changed = field(name).orElseThrow();
        return build(field -> field.equals(changed) ? value : field.of(record));
    }

    @Override
    public Object zero() {
        return build(Field::fallback);
    }

    /** The defaults, with a new id where the record has one. */
    public Object fresh() {
        return build(field -> field.style() == Doc.Style.MINTED ? Ids.mint() : field.fallback());
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        if (!(json instanceof JsonObject stored)) {
            throw Form.wrongType("fields in { }", json);
        }
        JsonObject object = FormatOneMigration.apply(type, stored);

        for (String key : object.keySet()) {
            if (!names.contains(key) && faults.size() < Limits.FAULTS) {
                String suggestion = Words.suggestion(key, names);
                faults.add(new Fault(
                        Address.child(path, key),
                        0,
                        "There is no field \"" + key + "\" here."
                                + (suggestion.isEmpty()
                                        ? " The fields are: " + String.join(", ", names) + "."
                                        : suggestion)));
            }
        }
        return build(field -> {
            JsonElement value = object.get(field.name());
            return value == null
                    ? field.fallback()
                    : field.form()
                            .tryRead(value, Address.child(path, field.name()), faults)
                            .orElseGet(field::fallback);
        });
    }

    @Override
    public JsonElement write(Object value) {
        JsonObject json = new JsonObject();
        for (Field field : fields()) {
            Object part = field.of(value);
            if (!part.equals(field.fallback())) {
                json.add(field.name(), field.form().write(part));
            }
        }
        return json;
    }

    @Override
    public Object mapParts(Object value, String path, UnaryOperator<Part> change) {
        Object changed =
                build(field -> change.apply(new Part(field.form(), field.of(value), Address.child(path, field.name())))
                        .value());
        return changed.equals(value) ? value : changed;
    }

    @Override
    public void forParts(Part whole, Consumer<Part> visitor) {
        for (Field field : fields()) {
            visitor.accept(new Part(field.form(), field.of(whole.value()), whole, field.name()));
        }
    }
}
