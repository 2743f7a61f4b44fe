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

    /** Reads what {@link #toString} writes. An id with a slash in it, as only an asset has, does not come back whole. */
    public static Address parse(String text) {
        String[] parts = (text + "//").split("/", 3);
        return new Address(parts[0], parts[1], parts[2].replaceFirst("/+$", ""));
    }

    @Override
    public String toString() {
        return kind + "/" + id + (field.isEmpty() ? "" : "/" + field);
    }
}
