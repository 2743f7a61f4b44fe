package delvekit.model.translation;

import delvekit.model.content.campaign.Translation;
import delvekit.model.core.BadInput;
import delvekit.model.module.GameModule;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Script;
import delvekit.model.script.YarnFunction;
import delvekit.model.text.Message;
import delvekit.model.text.MessageTemplate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values that a text has filled in, such as {@code {$coins}} or {@code {0}}, which its translation must keep. */
public final class Placeholders {
    static final Pattern SLOT = Pattern.compile("\\{([0-9])}");

    private Placeholders() {}

    /** Why a translation cannot be used for its source. */
    public static Optional<String> fault(GameModule module, Translation.Phrase phrase) {
        if (phrase.text().isBlank()
                || (!phrase.source().contains("{") && !phrase.text().contains("{"))) {
            return Optional.empty();
        }
        boolean line = phrase.key().startsWith(Translation.LINE);
        try {
            Function<String, List<String>> reading = line
                    ? Placeholders::values
                    : phrase.key().startsWith(Message.PREFIX) ? Placeholders::blanks : Placeholders::slots;
            List<String> wanted = reading.apply(phrase.source());
            List<String> given = reading.apply(phrase.text());
            // A language may need a value that English does not, such as a hero's gender.
            Optional<String> unknown = given.stream()
                    .filter(value -> !wanted.contains(value) && !(line && isKnown(module, value)))
                    .findFirst();
            Optional<String> dropped =
                    wanted.stream().filter(value -> !given.contains(value)).findFirst();
            return unknown.map(value -> "Its source has no " + value + " to fill in."
                            + dropped.map(missing -> " Write " + missing + ", untranslated.")
                                    .orElse(""))
                    .or(() -> dropped.map(value -> "It leaves out " + value + ", which its source has."));
        } catch (BadInput bad) {
            return Optional.of(bad.getMessage());
        }
    }

    private static List<String> blanks(String pattern) {
        return new MessageTemplate(pattern, Locale.ENGLISH)
                .blanks().stream().map(blank -> "{" + blank + "}").toList();
    }

    /** Anything else in braces is a slot that has been misspelt. */
    private static List<String> slots(String text) {
        return Pattern.compile("\\{[^{}]*}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static List<String> values(String line) {
        return Script.wording(line)
                .flatten()
                .flatMap(part -> part instanceof Expression.Variable variable
                        ? Stream.of("{" + variable.name() + "}")
                        // A translator may format a value in another way.
                        : part instanceof Expression.Call call
                                        && YarnFunction.named(call.function())
                                                .filter(stock -> !stock.isRandom() && !stock.namesANode())
                                                .isEmpty()
                                ? Stream.of("{" + call.function() + "(…)}")
                                : Stream.<String>empty())
                .toList();
    }

    private static boolean isKnown(GameModule module, String value) {
        String name = value.replaceAll("[{}(…)]", "");
        return Builtin.function(name).isPresent()
                || YarnFunction.named(name).isPresent()
                || module.program().typeInference().variables().contains(name);
    }
}
