package delvekit.model.script;

import delvekit.model.content.ScriptNode;
import java.util.List;

/** A titled part of a script, compiled to steps. */
public record Node(String title, int number, List<Step> steps) implements ScriptNode {}
