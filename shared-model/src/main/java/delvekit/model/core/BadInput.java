package delvekit.model.core;

/** Text or a file that cannot be used. The message is written for the person who supplied it. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final int line;

    public BadInput(String message) {
        this(0, message);
    }

    public BadInput(int line, String message) {
        super(message);
        this.line = line;
    }

    /** The line at fault, from 1, or 0 where there is none. */
    public int line() {
        return line;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
