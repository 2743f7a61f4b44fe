package delvekit.model.script;

import java.util.List;
import delvekit.model.content.ScriptNode;

/** A titled part of a script, compiled to steps. */
public record Node(String title, int number, List<Step> steps) implements ScriptNode {}
