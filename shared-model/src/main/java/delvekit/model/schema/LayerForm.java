package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Layer;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Layer}, stored as one line for each row: {@code "3": "grass*5 -*2 stone"}, where a dash is an empty square.
 * Rows name their values rather than use a legend, so that painting one square changes one line.
 */
public record LayerForm(Form cell) implements Form {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern RUN = Pattern.compile("([^*]+)(?:\\*([0-9]{1,18}))?");

    @Override
    public Object zero() {
        return Layer.blank();
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        if (!(json instanceof JsonObject rows)) {
            throw Form.wrongType("numbered rows in { }", json);
        }
        Layer.Draft<Object> layer = Layer.blank().draft();
        // One object for each distinct value, however many squares hold it.
        Map<String, Object> values = new HashMap<>();
        for (String row : rows.keySet()) {
            try {
                readRow(row, Form.string(rows.get(row), "a row in quotes"), layer, values);
            } catch (BadInput bad) {
                faults.add(new Fault(
                        Address.child(path, row),
                        0,
                        "In row " + row + " of \"" + path + "\": " + bad.getMessage() + "."));
            }
        }
        return layer.build();
    }

    private void readRow(String row, String runs, Layer.Draft<Object> layer, Map<String, Object> values) {
        if (!row.matches("[0-9]{1,4}") || Integer.parseInt(row) >= Layer.SIDE) {
            throw new BadInput("rows are numbered from 0 up to the limit of " + Limits.MAP_SIDE);
        }
        int y = Integer.parseInt(row);
        int x = 0;
        for (String run :
                SPACE.splitAsStream(runs).filter(word -> !word.isEmpty()).toList()) {
            Matcher match = RUN.matcher(run);
            if (!match.matches()) {
                throw new BadInput("\"" + run + "\" should be a value, or a value and a count like \"grass*5\"");
            }
            long end = x + (match.group(2) == null ? 1 : Long.parseLong(match.group(2)));
            if (end > Layer.SIDE) {
                throw new BadInput("it is longer than the limit of " + Limits.MAP_SIDE + " squares");
            }
            String word = match.group(1);
            Object value = word.equals("-")
                    ? null
                    : values.computeIfAbsent(
                            word,
                            unused -> cell instanceof NumberForm number
                                    ? number.parse(word)
                                    : cell instanceof TextForm text ? text.parse(word) : Ref.to(word));
            for (; x < end; x++) {
                layer.set(x, y, value);
            }
        }
    }

    @Override
    public JsonElement write(Object value) {
        Map<Integer, List<String>> rows = new TreeMap<>();
        ((Layer<?>) value).forEach((x, y, each) -> {
            List<String> row = rows.computeIfAbsent(y, unused -> new ArrayList<>());
            row.addAll(Collections.nCopies(x - row.size(), "-"));
            row.add(each.toString());
        });
        JsonObject json = new JsonObject();
        rows.forEach((y, row) -> json.addProperty(y.toString(), runs(row)));
        return json;
    }

    private static String runs(List<String> row) {
        StringJoiner runs = new StringJoiner(" ");
        int start = 0;
        for (int end = 1; end <= row.size(); end++) {
            if (end == row.size() || !row.get(end).equals(row.get(start))) {
                runs.add(row.get(start) + (end - start > 1 ? "*" + (end - start) : ""));
                start = end;
            }
        }
        return runs.toString();
    }

    /** Each distinct value is one part, at the first square that holds it: {@code path/row/column}. */
    @Override
    @SuppressWarnings("unchecked")
    public Object mapParts(Object value, String path, UnaryOperator<Part> change) {
        Layer<Object> layer = (Layer<Object>) value;
        Map<Object, Object> changed = new HashMap<>();
        @Nullable Object[] last = {null};
        layer.forEach((x, y, each) -> {
            if (!each.equals(last[0])) {
                last[0] = each;
                changed.computeIfAbsent(
                        each,
                        unused -> change.apply(new Part(cell, each, path + "/" + y + "/" + x))
                                .value());
            }
        });
        return changed.entrySet().stream().allMatch(each -> each.getKey().equals(each.getValue()))
                ? layer
                : layer.map(each -> changed.getOrDefault(each, each));
    }

    @Override
    public void forParts(Part whole, Consumer<Part> visitor) {
        mapParts(whole.value(), whole.path(), part -> {
            visitor.accept(part);
            return part;
        });
    }
}
