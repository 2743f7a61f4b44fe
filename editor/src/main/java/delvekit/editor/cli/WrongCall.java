package delvekit.editor.cli;

/** The arguments ask for something that does not exist or cannot be done. */
final class WrongCall extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongCall(String message) {
        super(message);
    }
}
