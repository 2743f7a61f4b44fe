package delvekit.model.schema;

/**
 * Something wrong inside one file.
 *
 * @param line 0 where the line must be found from the path
 */
public record Fault(String path, int line, String message) {}
