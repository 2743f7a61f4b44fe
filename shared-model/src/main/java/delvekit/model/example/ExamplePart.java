package delvekit.model.example;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.Address;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Fault;
import delvekit.model.schema.FlagForm;
import delvekit.model.schema.Form;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.TextForm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One value in an example's file, with its place there, so that a fault can name its line. */
record ExamplePart(JsonElement json, String path) {
    /** What is wrong with an example, or with what came of it. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final String path;

        private Failure(String path, String message) {
            super(message);
            this.path = path;
        }

        String path() {
            return path;
        }
    }

    Failure failure(String message) {
        return new Failure(path, message);
    }

    private Failure wrong(String wanted) {
        return failure((path.isEmpty() ? "The file" : "\"" + path.replaceFirst(".*/", "") + "\"") + " should be "
                + wanted + ".");
    }

    Map<String, ExamplePart> fields() {
        if (!(json instanceof JsonObject object)) {
            throw wrong("fields in { }");
        }
        Map<String, ExamplePart> fields = new LinkedHashMap<>();
        object.asMap().forEach((name, value) -> fields.put(name, new ExamplePart(value, Address.child(path, name))));
        return fields;
    }

    /** A misspelt field would otherwise expect nothing, and pass. */
    void allowOnly(List<String> names) {
        fields().forEach((name, part) -> {
            if (!names.contains(name)) {
                throw part.failure(
                        "There is no field \"" + name + "\" here. The fields are: " + String.join(", ", names) + ".");
            }
        });
    }

    Optional<ExamplePart> find(String name) {
        return Optional.ofNullable(fields().get(name));
    }

    ExamplePart get(String name) {
        return find(name).orElseThrow(() -> failure("\"" + name + "\" is missing."));
    }

    List<ExamplePart> items() {
        if (!(json instanceof JsonArray list)) {
            throw wrong("a list in [ ]");
        }
        return IntStream.range(0, list.size())
                .mapToObj(i -> new ExamplePart(list.get(i), Address.child(path, i)))
                .toList();
    }

    String text() {
        if (json instanceof JsonPrimitive value && value.isString()) {
            return value.getAsString().strip();
        }
        throw wrong("text in quotes");
    }

    boolean flag() {
        return (Boolean) read(new FlagForm());
    }

    int number(int least, int most) {
        return (Integer) read(new NumberForm(int.class, least, most, 1));
    }

    Square square() {
        return (Square) read(new TextForm(Square.class));
    }

    <T extends Enum<T>> T choice(List<T> values) {
        return values.stream()
                .filter(value -> Words.id(value).equals(Ids.slug(text())))
                .findFirst()
                .orElseThrow(
                        () -> wrong("one of " + values.stream().map(Words::id).collect(Collectors.joining(", "))));
    }

    /** By its id, or else by its name. */
    <T> Ref<T> ref(GameModule module, Kind<T> kind) {
        return Ref.to(module.entry(kind, text())
                .or(() -> module.entries(kind).stream()
                        .filter(entry -> entry.name().equalsIgnoreCase(text()))
                        .findFirst())
                .orElseThrow(() -> failure("There is no " + kind.noun() + " \"" + text() + "\"."
                        + Words.suggestion(text(), module.ids(kind))))
                .id());
    }

    <T> T entry(GameModule module, Kind<T> kind) {
        return module.find(kind, ref(module, kind))
                .orElseThrow(() -> failure("The " + kind.noun() + " \"" + text() + "\" cannot be read."));
    }

    Object read(Form form) {
        List<Fault> faults = new ArrayList<>();
        Optional<Object> value = form.tryRead(json, path, faults);
        if (!faults.isEmpty()) {
            throw new Failure(faults.get(0).path(), faults.get(0).message());
        }
        return value.orElseThrow();
    }
}
