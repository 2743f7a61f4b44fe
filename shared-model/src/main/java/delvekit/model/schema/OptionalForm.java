package delvekit.model.schema;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A value that may be absent, as a save's battle is. Absent is the default, so it is never written. */
public record OptionalForm(Form present) implements Form {
    @Override
    public Object zero() {
        return Optional.empty();
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        return Optional.of(present.read(json, path, faults));
    }

    @Override
    public JsonElement write(Object value) {
        return present.write(((Optional<?>) value).orElseThrow());
    }

    @Override
    public Object mapParts(Object value, String path, UnaryOperator<Part> change) {
        return ((Optional<?>) value)
                .map(inner -> change.apply(new Part(present, inner, path)).value());
    }

    @Override
    public void forParts(Part whole, Consumer<Part> visitor) {
        ((Optional<?>) whole.value()).ifPresent(inner -> visitor.accept(new Part(present, inner, whole.path())));
    }
}
