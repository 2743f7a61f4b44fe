package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Describes records as a JSON Schema, for people who edit files by hand. */
public final class JsonSchema {
    public static final String DRAFT = "http://json-schema.org/draft-07/schema#";

    private final Map<String, JsonElement> definitions = new TreeMap<>();

    /** The pointer to a record's definition, which is added with all that it uses. */
    public String define(Class<?> record) {
        return define(Schema.of(record), false);
    }

    /** Every definition so far, with a line for each field. */
    public String text() {
        return Json.print(object("$schema", DRAFT, "definitions", definitions));
    }

    private static JsonObject object(Object... namesAndValues) {
        return Json.object(namesAndValues);
    }

    private static String name(Class<?> type) {
        return type.getName().replaceFirst(".*\\.", "").replace('$', '.');
    }

    private String define(String name, Supplier<JsonObject> definition) {
        // Its place is held first, since a record may hold itself.
        if (definitions.putIfAbsent(name, new JsonObject()) == null) {
            definitions.put(name, definition.get());
        }
        return "#/definitions/" + name;
    }

    /** @param tagged it is a case of a union */
    private String define(RecordForm record, boolean tagged) {
        return define(name(record.type()) + (tagged ? ".case" : ""), () -> {
            JsonObject properties = tagged ? object("type", object("const", record.tag())) : new JsonObject();
            record.fields().forEach(field -> properties.add(field.name(), of(field)));
            JsonObject json = object("type", "object", "additionalProperties", false, "properties", properties);
            describe(json, record.help());
            return json;
        });
    }

    private static void describe(JsonObject json, String help) {
        if (!help.isBlank()) {
            json.addProperty("description", help.strip());
        }
    }

    private JsonObject of(Field field) {
        JsonObject json = of(field.form());
        describe(
                json,
                field.help()
                        + (field.unit().isEmpty() ? "" : " (" + field.unit() + ")")
                        + (field.form() instanceof RefForm ref
                                ? " The id of: " + Words.label(ref.target().getSimpleName()) + "."
                                : ""));
        if (!(field.form() instanceof OptionalForm)
                && field.form().write(field.fallback()) instanceof JsonPrimitive usual) {
            json.add("default", usual);
        }
        return json;
    }

    private JsonObject of(Form form) {
        if (form instanceof RecordForm record) {
            return object("$ref", define(record, false));
        }
        if (form instanceof UnionForm union) {
            return object(
                    "$ref",
                    define(
                            name(union.type()),
                            () -> object(
                                    "required",
                                    List.of("type"),
                                    "properties",
                                    object(
                                            "type",
                                            object(
                                                    "enum",
                                                    union.cases().stream()
                                                            .map(RecordForm::tag)
                                                            .toList())),
                                    // With oneOf, a validator would try every case at every depth of effects within
                                    // effects.
                                    "allOf",
                                    union.cases().stream()
                                            .map(each -> object(
                                                    "if",
                                                    object("properties", object("type", object("const", each.tag()))),
                                                    "then",
                                                    object("$ref", define(each, true))))
                                            .toList())));
        }
        if (form instanceof OptionalForm optional) {
            return of(optional.present());
        }
        if (form instanceof ListForm list) {
            return object("type", "array", "items", of(list.item()));
        }
        if (form instanceof LayerForm) {
            return object(
                    "type",
                    "object",
                    "additionalProperties",
                    object("type", "string"),
                    "propertyNames",
                    object("pattern", "^[0-9]{1,4}$"));
        }
        if (form instanceof ChoiceForm choice) {
            Class<?> type = choice.choices().get(0).getDeclaringClass();
            JsonObject listed =
                    object("enum", choice.choices().stream().map(Words::id).toList());
            return choice.choices().size() < type.getEnumConstants().length
                    ? listed
                    : object("$ref", define(name(type), () -> listed));
        }
        if (form instanceof NumberForm number) {
            JsonObject json = object("type", number.whole() ? "integer" : "number");
            if (number.max() < Integer.MAX_VALUE) {
                json.add("minimum", number.write(number.min()));
                json.add("maximum", number.write(number.max()));
            }
            return json;
        }
        return object(
                "type",
                form instanceof FlagForm
                        ? "boolean"
                        : form instanceof TextForm text && text.type() == Formula.class
                                ? List.of("string", "number")
                                : "string");
    }
}
