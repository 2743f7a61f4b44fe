package delvekit.model.core;

/**
 * A place in a module: a kind, an entry of it, and a field of that entry.
 *
 * @param id empty for the kind as a whole
 * @param field a path such as {@code effects/0/amount}, a line number in a script, or empty for the whole entry
 */
public record Address(String kind, String id, String field) {
    public static Address of(String kind, String id) {
        return new Address(kind, id, "");
    }

    public Address at(String newField) {
        return new Address(kind, id, newField);
    }

    public Address entry() {
        return at("");
    }

    public static String child(String path, Object step) {
        return path.isEmpty() ? step.toString() : path + "/" + step;
    }
}
