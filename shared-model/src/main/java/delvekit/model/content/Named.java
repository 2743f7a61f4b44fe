package delvekit.model.content;

import delvekit.model.schema.Schema;

/** An entry that carries the name that people see. */
public interface Named {
    String name();

    /** For an entry of any kind that has a form. */
    static <T> T renamed(T entry, String name) {
        return Schema.with(entry, "name", name);
    }
}
