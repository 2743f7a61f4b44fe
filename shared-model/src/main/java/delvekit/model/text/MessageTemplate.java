package delvekit.model.text;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import delvekit.model.core.BadInput;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** A pattern of ICU's MessageFormat, in which an apostrophe is only an apostrophe, as translators expect of {@code l'{0}}. */
public final class MessageTemplate {
    private final MessageFormat format;
    private final Set<String> blanks = new TreeSet<>();

    /** The blanks that choose a plural form. Any other number is shown as plain digits. */
    private final Set<String> counts = new TreeSet<>();

    /** Throws {@link BadInput} for a pattern that cannot be read. */
    public MessageTemplate(String pattern, Locale locale) {
        String escaped = pattern.replace("'", "''");
        try {
            MessagePattern parsed = new MessagePattern(escaped);
            for (int i = 0; i < parsed.countParts(); i++) {
                if (parsed.getPartType(i) == MessagePattern.Part.Type.ARG_START) {
                    MessagePattern.ArgType type = parsed.getPart(i).getArgType();
                    String blank = parsed.getSubstring(parsed.getPart(i + 1));
                    blanks.add(blank);
                    if (type.hasPluralStyle()) {
                        counts.add(blank);
                    } else if (type != MessagePattern.ArgType.NONE) {
                        throw new BadInput("Write {" + blank + "} by itself, or with plural after it.");
                    }
                }
            }
            format = new MessageFormat(escaped, locale);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            throw new BadInput(
                    "Its braces cannot be read. Write a value as {0}, and a plural as {0, plural, one {# round} other {# rounds}}.");
        }
    }

    /** The numbers or names between its braces. */
    public Set<String> blanks() {
        return Collections.unmodifiableSet(blanks);
    }

    /** ICU's formats are not safe between threads. */
    synchronized String fill(List<Object> arguments, Function<Object, String> show) {
        Object[] values = new Object[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            Object argument = arguments.get(i);
            values[i] = counts.contains(Integer.toString(i))
                    ? argument instanceof Number ? argument : asNumber(show.apply(argument))
                    : show.apply(argument);
        }
        return format.format(values);
    }

    /** A translator may ask for the plural of what is a number only when it is shown. */
    private static Number asNumber(String shown) {
        return shown.matches("[-+]?[0-9]{1,18}") ? Long.parseLong(shown) : 0;
    }
}
