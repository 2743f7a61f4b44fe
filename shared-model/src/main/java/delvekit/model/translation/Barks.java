package delvekit.model.translation;

import static java.util.Objects.requireNonNullElse;

import delvekit.model.core.Ids;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of a script's {@code <<bark>>}, as a translator sees them: with a numbered blank for each value. */
final class Barks {
    private static final Pattern BARK =
            Pattern.compile("(" + Builtin.BARK.word() + "\\s+(?:\"[^\"]*\"|\\S+)\\s*)(?:\"([^\"]*)\"|(.*))");
    private static final Pattern VALUE = Pattern.compile(Expression.Template.UNKNOWN);

    private Barks() {}

    /** Empty for any other command. */
    static Optional<String> words(Instruction.Run run) {
        Matcher bark = BARK.matcher(run.command().outline());
        int[] blank = {0};
        return bark.matches()
                ? Optional.of(VALUE.matcher(requireNonNullElse(bark.group(2), bark.group(3)))
                        .replaceAll(unused -> "{" + blank[0]++ + "}"))
                : Optional.empty();
    }

    static String key(String words) {
        return "bark/" + Ids.derive(words);
    }

    /** The same command, saying other words. */
    static Expression.Template reworded(Instruction.Run run, String words) {
        Iterator<Expression> values = run.command().parts().stream()
                .filter(part -> new Expression.Template(List.of(part)).fixed().isEmpty())
                .iterator();
        List<Expression> parts = new ArrayList<>();
        for (String piece : VALUE.split(BARK.matcher(run.command().outline()).replaceFirst("$1"), -1)) {
            if (!parts.isEmpty()) {
                parts.add(values.next());
            }
            parts.add(literal(piece));
        }
        List<Expression> said = new ArrayList<>();
        values.forEachRemaining(said::add);
        Matcher blank = Placeholders.SLOT.matcher(words);
        int end = 0;
        for (; blank.find(); end = blank.end()) {
            parts.add(literal(words.substring(end, blank.start())));
            parts.add(said.get(Integer.parseInt(blank.group(1))));
        }
        parts.add(literal(words.substring(end)));
        return new Expression.Template(parts);
    }

    private static Expression literal(String text) {
        return new Expression.Literal(new Value.Text(text));
    }
}
