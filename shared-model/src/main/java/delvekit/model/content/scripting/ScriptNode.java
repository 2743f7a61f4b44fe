package delvekit.model.content.scripting;

/** What a reference to a node of a script points at. Nodes are found by title, across all scripts. */
public interface ScriptNode {
    String title();
}
