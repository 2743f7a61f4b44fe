package delvekit.model.content;

/** An entry that carries the name that people see. */
public interface Named {
    String name();
}
