package delvekit.model.schema;

import static java.util.stream.Collectors.joining;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Limits;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JSON text: strict reading with line numbers, and canonical writing. */
public final class Json {
    private static final Pattern PLACE = Pattern.compile(" at line ([0-9]+) column ([0-9]+)");
    private static final Gson ONE_LINE = new GsonBuilder()
            .disableHtmlEscaping()
            .setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true))
            .create();

    /** A value later than this in a file is placed on the line of whatever holds it. */
    private static final int LINES_KNOWN = 500_000;

    private Json() {}

    public static JsonElement parse(String text) {
        return parse(text, Limits.JSON_VALUES);
    }

    /** @param mostValues each takes far more memory than its few characters */
    public static JsonElement parse(String text, long mostValues) {
        long[] values = {0};
        return parse(text, (path, reader) -> {
            if (++values[0] > mostValues) {
                throw new BadInput(
                        line(reader.toString()),
                        String.format(Locale.ROOT, "This file holds more than the limit of %,d values.", mostValues));
            }
        });
    }

    /** One text field of a file, which is read no further. Empty if it cannot be had. */
    public static String peek(byte[] file, String field) {
        try (JsonReader reader =
                new JsonReader(new InputStreamReader(new ByteArrayInputStream(file), StandardCharsets.UTF_8))) {
            reader.beginObject();
            while (!reader.nextName().equals(field)) {
                reader.skipValue();
            }
            return reader.peek() == JsonToken.STRING ? reader.nextString() : "";
        } catch (IOException | IllegalStateException missing) {
            return "";
        }
    }

    /** The line of the value at a path, or of the nearest one around it that the text holds. */
    public static int lineOf(String text, String path) {
        return lines(text).applyAsInt(path);
    }

    /** The same for any number of paths, at the cost of one reading. */
    public static ToIntFunction<String> lines(String text) {
        Map<String, Integer> lines = new HashMap<>();
        parse(text, (seen, reader) -> {
            if (lines.size() < LINES_KNOWN) {
                lines.put(seen, line(reader.toString()));
            }
        });
        return path -> {
            String known = path;
            while (!known.isEmpty() && !lines.containsKey(known)) {
                known = known.substring(0, Math.max(0, known.lastIndexOf('/')));
            }
            return lines.getOrDefault(known, 1);
        };
    }

    private static JsonElement parse(String text, BiConsumer<String, JsonReader> observer) {
        if (text.isBlank()) {
            throw new BadInput(1, "The file is empty; it should hold fields in { }.");
        }
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        try {
            JsonElement json = value(reader, "", 0, observer);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw malformed(text, line(reader.toString()));
            }
            return json;
        } catch (EOFException cut) {
            throw new BadInput(line(reader.toString()), "The file ends too soon: a closing quote, ] or } is missing.");
        } catch (IOException malformed) {
            throw malformed(text, line(String.valueOf(malformed.getMessage())));
        }
    }

    private static BadInput malformed(String text, int line) {
        Disk.conflictIn(text).ifPresent(conflict -> {
            throw conflict;
        });
        String found = text.lines().skip(line - 1L).findFirst().orElse("").strip();
        return new BadInput(
                line,
                "This is not valid JSON near `" + found.substring(0, Math.min(40, found.length()))
                        + "`. Look for a missing or extra comma, quote or bracket on this line or the one before; comments are not allowed.");
    }

    private static JsonElement value(JsonReader reader, String path, int depth, BiConsumer<String, JsonReader> observer)
            throws IOException {
        JsonToken token = reader.peek();
        observer.accept(path, reader);
        if (depth > Limits.NESTING) {
            throw new BadInput(line(reader.toString()), "This is nested past the limit of " + Limits.NESTING + ".");
        }
        if (token == JsonToken.BEGIN_ARRAY) {
            JsonArray array = new JsonArray();
            reader.beginArray();
            while (reader.hasNext()) {
                array.add(value(reader, Address.child(path, array.size()), depth + 1, observer));
            }
            reader.endArray();
            return array;
        }
        if (token == JsonToken.BEGIN_OBJECT) {
            JsonObject object = new JsonObject();
            reader.beginObject();
            while (reader.hasNext()) {
                String name = reader.nextName();
                if (object.has(name)) {
                    throw new BadInput(line(reader.toString()), "\"" + name + "\" is given twice; remove one.");
                }
                object.add(name, value(reader, Address.child(path, name), depth + 1, observer));
            }
            reader.endObject();
            return object;
        }
        return ONE_LINE.getAdapter(JsonElement.class).read(reader);
    }

    /** Gson tells its position only in words. */
    private static int line(String description) {
        Matcher place = PLACE.matcher(description);
        return place.find() ? Integer.parseInt(place.group(1)) : 1;
    }

    /** Canonical text: a line for each field, and a line for each simple item of a list, so that changes merge. */
    public static String print(JsonElement json) {
        return print(json, "", false) + "\n";
    }

    /** An object from names and values in turn. */
    public static JsonObject object(Object... namesAndValues) {
        JsonObject json = new JsonObject();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            json.add(namesAndValues[i].toString(), ONE_LINE.toJsonTree(namesAndValues[i + 1]));
        }
        return json;
    }

    public static String oneLine(JsonElement json) {
        return ONE_LINE.toJson(json);
    }

    private static String print(JsonElement json, String indent, boolean inList) {
        String inner = indent + "  ";
        if (json instanceof JsonObject object && !object.isEmpty() && !(inList && isFlat(object))) {
            return object.entrySet().stream()
                    .map(member ->
                            inner + ONE_LINE.toJson(member.getKey()) + ": " + print(member.getValue(), inner, false))
                    .collect(joining(",\n", "{\n", "\n" + indent + "}"));
        }
        if (json instanceof JsonArray array && !isNumbers(array)) {
            return array.asList().stream()
                    .map(item -> inner + print(item, inner, true))
                    .collect(joining(",\n", "[\n", "\n" + indent + "]"));
        }
        return oneLine(json);
    }

    private static boolean isFlat(JsonElement json) {
        return json instanceof JsonObject object
                ? object.asMap().values().stream().allMatch(Json::isFlat)
                : !(json instanceof JsonArray array) || isNumbers(array);
    }

    private static boolean isNumbers(JsonArray array) {
        return array.asList().stream()
                .allMatch(item -> item instanceof JsonPrimitive primitive && primitive.isNumber());
    }
}
