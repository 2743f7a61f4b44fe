package delvekit.runtime.gl;

/** OpenGL 3.3 cannot be had. The message says why. */
public final class NoGraphics extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NoGraphics(String reason) {
        super(reason);
    }
}
