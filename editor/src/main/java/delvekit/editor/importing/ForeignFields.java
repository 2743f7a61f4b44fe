package delvekit.editor.importing;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Words;
import delvekit.model.grid.Spot;
import delvekit.model.schema.Json;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object in another program's file. It is as lenient about types as that program is, and names a field that will not do. */
record ForeignFields(JsonObject json) {
    private static final double LARGEST = 1L << 32;
    /** A large map has millions of tile numbers, so the limit on them is the memory that there is. */
    private static final int BYTES_A_VALUE = 200;

    /** A JSON file, or one of Tiled's XML files in the shape of its JSON. */
    static ForeignFields read(Path file) {
        byte[] bytes = FileImporter.bytes(file);
        if (FileImporter.extension(file).matches("tmx|tsx|tx|xml")) {
            return new ForeignFields(TiledXml.read(bytes));
        }
        if (Json.parse(Disk.text(bytes), Runtime.getRuntime().maxMemory() / BYTES_A_VALUE)
                instanceof JsonObject object) {
            return new ForeignFields(object);
        }
        throw new BadInput("This is JSON, but not a Tiled or Universal VTT map.");
    }

    boolean has(String name) {
        return json.has(name) && !json.get(name).isJsonNull();
    }

    String text(String name) {
        return !has(name)
                ? ""
                : json.get(name).isJsonPrimitive() ? json.get(name).getAsString() : Json.oneLine(json.get(name));
    }

    double number(String name, double otherwise) {
        try {
            double number = has(name) ? Double.parseDouble(text(name)) : otherwise;
            if (Math.abs(number) <= LARGEST) {
                return number;
            }
        } catch (NumberFormatException notNumber) {
            throw new BadInput("\"" + name + "\" should be a number, but is " + text(name) + ".");
        }
        throw new BadInput("\"" + name + "\" is far too large: " + text(name) + ".");
    }

    int whole(String name, int otherwise, int least, int most) {
        double number = number(name, otherwise);
        if (number < least || number > most) {
            throw new BadInput("\"" + name + "\" is " + (has(name) ? Words.number(number) : "missing")
                    + ", and must be from " + least + " to the limit of " + most + ".");
        }
        return (int) number;
    }

    boolean flag(String name, boolean otherwise) {
        return has(name) ? text(name).matches("(?i)true|1") : otherwise;
    }

    ForeignFields child(String name) {
        return new ForeignFields(json.get(name) instanceof JsonObject object ? object : new JsonObject());
    }

    List<ForeignFields> list(String name) {
        return json.get(name) instanceof JsonArray array ? objects(array) : List.of();
    }

    static List<ForeignFields> objects(JsonArray array) {
        return array.asList().stream()
                .filter(JsonElement::isJsonObject)
                .map(item -> new ForeignFields(item.getAsJsonObject()))
                .toList();
    }

    /** Tiled's custom properties, which its older JSON keeps as an object. */
    Map<String, String> properties() {
        Map<String, String> properties = new LinkedHashMap<>();
        list("properties").forEach(property -> properties.put(property.text("name"), property.text("value")));
        child("properties")
                .json
                .keySet()
                .forEach(name -> properties.put(name, child("properties").text(name)));
        return properties;
    }

    /** The point that its x and y give. */
    Spot spot() {
        return new Spot(number("x", 0), number("y", 0));
    }
}
