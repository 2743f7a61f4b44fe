package delvekit.model.content;

import delvekit.model.schema.Schema;
import delvekit.model.text.Text;

/** An entry that carries the name that people see. */
public interface Named {
    String name();

    /** Its name, for a player. */
    default Text shownName() {
        return new Text.Name(this, name());
    }

    /** For an entry of any kind that has a form. */
    static <T> T renamed(T entry, String name) {
        return Schema.with(entry, "name", name);
    }
}
