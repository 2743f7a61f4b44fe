package delvekit.editor.form;

import delvekit.model.core.BadInput;
import delvekit.model.core.Words;
import delvekit.model.schema.NumberForm;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number as people type it: with a decimal comma, with its thousands grouped, or with a typeset minus. */
final class TypedNumber {
    private static final Pattern GROUPED = Pattern.compile(
            "([+-]?[1-9][0-9]{0,2}([,. '’\u00a0\u202f])[0-9]{3}(?:\\2[0-9]{3})*)(?:(?!\\2)[.,]([0-9]*))?");

    private TypedNumber() {}

    /** Throws {@link BadInput} for what is no number, is outside the limits, or could be either of two. */
    static Object parse(NumberForm form, String typed) {
        String text = typed.strip().replaceFirst("^[−–]", "-");
        Matcher grouped = GROUPED.matcher(text);
        if (!grouped.matches()) {
            return form.parse(text.replaceFirst("^([+-]?[0-9]*),(?=[0-9]*$)", "$1."));
        }
        String thousands = grouped.group(1).replace(grouped.group(2), "")
                + (grouped.group(3) == null ? "" : "." + grouped.group(3));
        if (form.whole() || !text.matches("[+-]?[0-9]+[.,][0-9]{3}")) {
            return form.parse(thousands);
        }
        String decimal = text.replace(',', '.');
        // The field itself shows a decimal point, so only a comma leaves a doubt.
        if (text.contains(",")
                && Double.parseDouble(thousands) >= form.min()
                && Double.parseDouble(thousands) <= form.max()) {
            throw new BadInput(text + " could be " + thousands + " or " + Words.number(Double.parseDouble(decimal))
                    + ", so type one of those");
        }
        return form.parse(decimal);
    }
}
