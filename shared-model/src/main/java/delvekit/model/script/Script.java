package delvekit.model.script;

import delvekit.model.core.Lazy;
import delvekit.model.schema.Fault;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Yarn file. Its text is the truth; a statement with an error is reported and left out, and the rest still runs. */
public final class Script {
    private final String text;
    private final Lazy<ScriptParser> parsed;
    private final Lazy<List<Instruction>> everything = new Lazy<>(
            () -> nodes().stream().flatMap(node -> node.everything().stream()).toList());
    private final Lazy<Map<String, Program.Place>> places = new Lazy<>(this::index);
    private final Lazy<TypeInference> typing = new Lazy<>(() -> new Program(Map.of("", this)).typeInference());

    public Script(String text) {
        this.text = text;
        this.parsed = new Lazy<>(() -> new ScriptParser(text));
    }

    public String text() {
        return text;
    }

    public List<YarnNode> nodes() {
        return parsed.get().nodes();
    }

    public List<Fault> faults() {
        return parsed.get().faults();
    }

    /** Each line, option, condition and statement as a step of its own. */
    public List<Instruction> everything() {
        return everything.get();
    }

    /** Its types as far as it alone tells them. */
    TypeInference typeInference() {
        return typing.get();
    }

    /** Those that it declares, sets or reads. */
    public Set<String> variables() {
        return typeInference().variables();
    }

    /** Where each line is, by its id. */
    Map<String, Program.Place> places() {
        return places.get();
    }

    private Map<String, Program.Place> index() {
        Map<String, Program.Place> index = new HashMap<>();
        nodes().stream()
                .flatMap(node -> new Program.Place("", node, 0).all())
                .forEach(place -> place.step().lines().forEach(line -> index.putIfAbsent(line.id(), place)));
        return index;
    }

    /** From 1: where the first thing that a fault's message names stands on its line, or else where the line's text begins. */
    public int column(Fault fault) {
        String line =
                text.lines().skip(Math.max(0, fault.line() - 1L)).findFirst().orElse("");
        return 1
                + Pattern.compile("\"([^\"]+)\"|(\\$[\\p{L}\\p{N}_]+)")
                        .matcher(fault.message())
                        .results()
                        .mapToInt(named -> line.indexOf(Objects.requireNonNullElse(named.group(1), named.group())))
                        .filter(index -> index >= 0)
                        .findFirst()
                        .orElse(line.length() - line.stripLeading().length());
    }

    /** Reads the text of one line, as a translation gives it. Throws {@link BadInput} if its braces are wrong. */
    public static Expression.Template wording(String text) {
        return ExpressionParser.template(text);
    }

    /** Plain text, written so that none of it is taken for script. */
    public static String escaped(String text) {
        return text.replaceAll("[\\\\{}#\\[\\]]|<(?=<)|/(?=/)", "\\\\$0");
    }

    public Declarations declarations() {
        return parsed.get().declarations();
    }

    public List<Instruction> steps() {
        return nodes().stream().flatMap(node -> node.steps().stream()).toList();
    }

    public List<DialogueLine> lines() {
        return steps().stream().flatMap(step -> step.lines().stream()).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Script script && text.equals(script.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
