package delvekit.model.script;

import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.DecimalFormat;
import com.ibm.icu.text.DecimalFormatSymbols;
import delvekit.model.core.BadInput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts that Yarn's {@code format} takes, which are those of .NET: {@code {0}}, {@code {0,5}}, {@code {0:N2}}, {@code {0:#,##0.0}}. */
final class FormatString {
    private static final Pattern SLOT =
            Pattern.compile("\\{\\{|}}|\\{([0-9]+)\\s*(?:,\\s*(-?[0-9]{1,3})\\s*)?(?::([^{}]*))?}");
    private static final Pattern STANDARD = Pattern.compile("([A-Za-z])([0-9]{0,2})");
    private static final Pattern LITERAL = Pattern.compile("\\\\(.)|'([^']*)'|\"([^\"]*)\"");
    private static final Pattern DIGITS = Pattern.compile("[0#.][0#.,]*+(?:[Ee][+-]?0+)?");
    private static final int USUAL_PLACES = 2;

    private FormatString() {}

    /** Throws {@link BadInput} for a form that it does not know. */
    static String fill(String text, Value value) {
        return SLOT.matcher(text).replaceAll(slot -> {
            if (slot.group(1) == null) {
                return slot.group().substring(1);
            }
            if (!slot.group(1).matches("0+")) {
                throw new BadInput("format is given one value, which is {0}. It has nothing for " + slot.group() + ".");
            }
            String shown = slot.group(3) == null || slot.group(3).isEmpty() || !(value instanceof Value.Amount)
                    ? value.toString()
                    : number(slot.group(3), value);
            int width = slot.group(2) == null ? 0 : Integer.parseInt(slot.group(2));
            String padding = " ".repeat(Math.max(0, Math.abs(width) - shown.length()));
            return Matcher.quoteReplacement(width < 0 ? shown + padding : padding + shown);
        });
    }

    private static String number(String form, Value value) {
        Matcher standard = STANDARD.matcher(form);
        if (!standard.matches()) {
            return custom(form, BigDecimal.valueOf(value.asNumber()));
        }
        BigDecimal exact = new BigDecimal(Value.Amount.operand(value));
        String letter = standard.group(1);
        int given = standard.group(2).isEmpty() ? -1 : Integer.parseInt(standard.group(2));
        String places = given == 0 ? "" : "." + "0".repeat(given < 0 ? USUAL_PLACES : given);
        return switch (letter.toUpperCase(Locale.ROOT)) {
            case "D" -> digits("0".repeat(Math.max(1, given)), exact);
            case "F" -> digits("0" + places, exact);
            case "N" -> digits("#,##0" + places, exact);
            case "P" -> digits("#,##0" + places, exact.movePointRight(2)) + "%";
            case "C" -> digits("$#,##0" + places, exact);
            case "E" -> digits((given < 0 ? "0.000000" : "0" + places) + letter + "+000", exact);
            case "X" -> {
                String hex = Integer.toHexString(exact.intValue());
                yield "0".repeat(Math.max(0, given - hex.length()))
                        + (letter.equals("X") ? hex.toUpperCase(Locale.ROOT) : hex);
            }
            case "G", "R" ->
                given > 0
                        ? exact.round(new MathContext(given))
                                .stripTrailingZeros()
                                .toPlainString()
                        : value.toString();
            default ->
                throw new BadInput("format does not know {0:" + form + "}. Use one such as D3, F2, N0, P0 or 0.00.");
        };
    }

    /** Up to three sections, for numbers above zero, below it, and at it. */
    private static String custom(String form, BigDecimal number) {
        List<String> sections = List.of(form.split(";", -1));
        int wanted = number.signum() > 0 ? 0 : number.signum() < 0 ? 1 : 2;
        boolean own = wanted < sections.size() && !sections.get(wanted).isEmpty();
        String section = sections.get(own ? wanted : 0);
        // Quoted text is blanked out, so that a digit or a percent sign in it means nothing.
        String bare = LITERAL.matcher(section)
                .replaceAll(quoted -> " ".repeat(quoted.group().length()));
        Matcher digits = DIGITS.matcher(bare);
        if (!digits.find()) {
            return unquoted(section);
        }
        String pattern = digits.group();
        int start = digits.start();
        int end = digits.end();
        if (bare.substring(end).matches(".*[0#].*")) {
            throw new BadInput("format cannot put text between the digits, as {0:" + form + "} asks.");
        }
        int thousands =
                pattern.length() - pattern.replaceFirst(",+(?=\\.|$)", "").length();
        BigDecimal scaled = number.abs().movePointRight((bare.contains("%") ? 2 : 0) - 3 * thousands);
        String shown = digits(pattern.replaceFirst(",+(?=\\.|$)", ""), scaled);
        return (number.signum() < 0 && !own && shown.matches(".*[1-9].*") ? "-" : "")
                + unquoted(section.substring(0, start))
                + shown
                + unquoted(section.substring(end));
    }

    private static String unquoted(String text) {
        return LITERAL.matcher(text)
                .replaceAll(quoted -> Matcher.quoteReplacement(requireNonNullElse(
                        quoted.group(1), requireNonNullElse(quoted.group(2), String.valueOf(quoted.group(3))))));
    }

    private static String digits(String pattern, BigDecimal number) {
        try {
            DecimalFormat format = new DecimalFormat(
                    pattern.replace('e', 'E').replace("E-", "E"), DecimalFormatSymbols.getInstance(Locale.US));
            format.setRoundingMode(com.ibm.icu.math.BigDecimal.ROUND_HALF_UP);
            format.setGroupingSize(3);
            format.setSecondaryGroupingSize(0);
            return pattern.contains("e") ? format.format(number).replace('E', 'e') : format.format(number);
        } catch (IllegalArgumentException malformed) {
            throw new BadInput("format cannot use \"" + pattern + "\". Write it like #,##0.00.");
        }
    }
}
