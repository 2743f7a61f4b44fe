package delvekit.model.schema;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.BadInput;
import delvekit.model.core.Words;
import java.math.BigDecimal;
import java.util.List;

/** An {@code int}, {@code long} or {@code double} within bounds. */
public record NumberForm(Class<?> type, double min, double max, double step) implements Form {
    public boolean whole() {
        return type != double.class;
    }

    @Override
    public Object zero() {
        return box(BigDecimal.valueOf(Math.max(min, Math.min(max, 0))));
    }

    public Object parse(String text) {
        BigDecimal number;
        try {
            number = new BigDecimal(text.strip());
        } catch (NumberFormatException notNumber) {
            throw new BadInput("\"" + text + "\" is not a number");
        }
        if (number.doubleValue() < min || number.doubleValue() > max) {
            throw new BadInput(text + " is outside the limits of " + Words.number(min) + " to " + Words.number(max));
        }
        if (whole() && number.stripTrailingZeros().scale() > 0) {
            throw new BadInput("expected a whole number, but found " + text);
        }
        return box(number);
    }

    private Object box(BigDecimal number) {
        if (type == long.class) {
            return number.longValue();
        }
        if (type == double.class) {
            return number.doubleValue();
        }
        return number.intValue();
    }

    @Override
    public Object read(JsonElement json, String path, List<Fault> faults) {
        if (json instanceof JsonPrimitive primitive && primitive.isNumber()) {
            return parse(primitive.getAsString());
        }
        throw Form.wrongType("a number", json);
    }

    @Override
    public JsonElement write(Object value) {
        return new JsonPrimitive(
                value instanceof Double decimal ? new BigDecimal(Words.number(decimal)) : (Number) value);
    }
}
