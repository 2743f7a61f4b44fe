package delvekit.model.schema;

import delvekit.model.core.BadInput;
import delvekit.model.core.Layer;
import delvekit.model.core.Ref;
import delvekit.model.core.Textual;
import delvekit.model.core.Words;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Reflects records into forms, once each. */
public final class Schema {
    private static final Map<Class<?>, RecordForm> RECORDS = new ConcurrentHashMap<>();

    private Schema() {}

    public static RecordForm of(Class<?> record) {
        return RECORDS.computeIfAbsent(record, RecordForm::new);
    }

    public static <T> T defaults(Class<T> record) {
        return record.cast(of(record).zero());
    }

    /** A copy of a record with one field changed. */
    @SuppressWarnings("unchecked")
    public static <T> T with(T record, String field, Object value) {
        return (T) of(record.getClass()).with(record, field, value);
    }

    public static String write(Object record) {
        return Json.print(of(record.getClass()).write(record));
    }

    /** Reads a record that must be free of faults; the first is thrown, with its line. */
    public static <T> T read(Class<T> record, String text) {
        List<Fault> faults = new ArrayList<>();
        Optional<Object> value = of(record).tryRead(Json.parse(text), "", faults);
        if (!faults.isEmpty()) {
            throw new BadInput(
                    Json.lineOf(text, faults.get(0).path()), faults.get(0).message());
        }
        return record.cast(value.orElseThrow());
    }

    static Form formOf(Type type, RecordComponent owner) {
        if (type instanceof ParameterizedType generic) {
            Type argument = generic.getActualTypeArguments()[0];
            if (generic.getRawType() == Ref.class) {
                return new RefForm((Class<?>) argument, owner.isAnnotationPresent(Required.class));
            }
            if (generic.getRawType() == Optional.class) {
                return new OptionalForm(formOf(argument, owner));
            }
            return generic.getRawType() == Layer.class
                    ? new LayerForm(formOf(argument, owner))
                    : new ListForm(formOf(argument, owner));
        }
        Class<?> plain = MethodType.methodType((Class<?>) type).unwrap().returnType();
        if (plain == String.class || Textual.class.isAssignableFrom(plain)) {
            return new TextForm(plain);
        }
        if (plain == boolean.class) {
            return new FlagForm();
        }
        if (plain.isPrimitive()) {
            Range range = owner.getAnnotation(Range.class);
            double widest = plain == int.class ? Integer.MAX_VALUE : (double) Long.MAX_VALUE;
            return range == null
                    ? new NumberForm(plain, -widest, widest, 1)
                    : new NumberForm(plain, range.min(), range.max(), range.step());
        }
        if (plain.isEnum()) {
            List<Enum<?>> all = List.of((Enum<?>[]) plain.getEnumConstants());
            Among among = owner.getAnnotation(Among.class);
            return new ChoiceForm(
                    among == null
                            ? all
                            : Stream.of(among.value().split(" "))
                                    .<Enum<?>>map(id -> all.stream()
                                            .filter(each -> Words.id(each).equals(id))
                                            .findFirst()
                                            .orElseThrow())
                                    .toList());
        }
        if (plain.isSealed()) {
            return new UnionForm(plain, cases(plain).map(Schema::of).toList());
        }
        return of(plain);
    }

    private static Stream<Class<?>> cases(Class<?> type) {
        return type.isSealed() ? Arrays.stream(type.getPermittedSubclasses()).flatMap(Schema::cases) : Stream.of(type);
    }

    /** Makes in one record the change that was made to another, in every field that the two have alike. */
    public static <T> T changedAlike(T record, Object before, Object after) {
        T changed = record;
        for (Field field : of(before.getClass()).fields()) {
            Field own = of(record.getClass())
                    .field(field.name())
                    .filter(found -> found.form().equals(field.form()))
                    .orElse(null);
            if (own != null && !field.of(before).equals(field.of(after))) {
                changed = with(
                        changed,
                        field.name(),
                        field.form() instanceof RecordForm
                                ? changedAlike(own.of(record), field.of(before), field.of(after))
                                : field.of(after));
            }
        }
        return changed;
    }
}
