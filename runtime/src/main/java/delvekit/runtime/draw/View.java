package delvekit.runtime.draw;

/** Something that draws itself: the game, the painter or a preview. It is drawn only on the render thread. */
@FunctionalInterface
public interface View {
    /** Nothing will change until something outside changes it. */
    double IDLE = Double.POSITIVE_INFINITY;

    /** Draws a frame, and gives the seconds until it needs another: 0 while it is moving. */
    double draw(Frame frame);

    /** The time that animations run by, in seconds. */
    static double now() {
        return System.nanoTime() / 1e9;
    }
}
