package delvekit.model.core;

/**
 * A value stored as one string. {@code toString} writes it; a static {@code parse(String)} reads it, and throws
 * {@link BadInput} when it cannot.
 */
public interface Textual {
    /** A record that holds references, which checks and renames must look inside. */
    interface Referring extends Textual {}
}
