package delvekit.model.script;

import delvekit.model.core.Lazy;
import delvekit.model.schema.Fault;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Yarn file. Its text is the truth; a statement with an error is reported and left out, and the rest still runs. */
public final class Script {
    private final String text;
    private final Lazy<ScriptParser> parsed;

    public Script(String text) {
        this.text = text;
        this.parsed = new Lazy<>(() -> new ScriptParser(text));
    }

    public String text() {
        return text;
    }

    public List<Node> nodes() {
        return parsed.get().nodes();
    }

    public List<Fault> faults() {
        return parsed.get().faults();
    }

    public Map<String, Expression> declarations() {
        return parsed.get().declarations();
    }

    public List<Step> steps() {
        return nodes().stream().flatMap(node -> node.steps().stream()).toList();
    }

    public List<Line> lines() {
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
