package delvekit.model.script;

import java.util.List;

/**
 * The types that a function takes and gives. The empty type is any.
 *
 * @param required how many of the parameters must be given
 */
public record Signature(List<String> parameters, int required, String result) {}
