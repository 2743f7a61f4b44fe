package delvekit.model.schema;

import com.google.gson.JsonPrimitive;
import delvekit.model.core.Lazy;
import delvekit.model.core.Words;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Function;

/** One component of a record, with all that the schema knows of it. */
public final class Field {
    private final RecordComponent component;
    private final Method accessor;
    private final Form form;
    private final Lazy<Object> fallback = new Lazy<>(this::statedDefault);

    Field(RecordComponent component, Form form) {
        this.component = component;
        this.accessor = component.getAccessor();
        this.form = form;
    }

    public String name() {
        return component.getName();
    }

    public Form form() {
        return form;
    }

    public String label() {
        return doc(Doc::label).filter(label -> !label.isEmpty()).orElse(Words.label(name()));
    }

    public String help() {
        return doc(Doc::value).orElse("");
    }

    public String unit() {
        return doc(Doc::unit).orElse("");
    }

    public Doc.Style style() {
        return doc(Doc::style).orElse(Doc.Style.PLAIN);
    }

    /** Whether a form or table shows it. */
    public boolean shown() {
        return style() != Doc.Style.HIDDEN && style() != Doc.Style.MINTED;
    }

    /** The value that it has when a file leaves it out. */
    public Object fallback() {
        return fallback.get();
    }

    public Object of(Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private <T> Optional<T> doc(Function<Doc, T> part) {
        return Optional.ofNullable(component.getAnnotation(Doc.class)).map(part);
    }

    private Object statedDefault() {
        Default stated = component.getAnnotation(Default.class);
        if (stated == null) {
            return form.zero();
        }
        boolean quoted = form instanceof TextForm || form instanceof ChoiceForm || form instanceof RefForm;
        return form.read(
                quoted ? new JsonPrimitive(stated.value()) : Json.parse(stated.value()), "", new ArrayList<>());
    }
}
