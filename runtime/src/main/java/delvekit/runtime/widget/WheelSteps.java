package delvekit.runtime.widget;

/** Adds up a trackpad's many small scrolls, for things that move by whole notches. */
public final class WheelSteps {
    private double owed;

    public int take(double notches) {
        // A turn the other way should answer at once.
        owed = owed * notches < 0 ? notches : owed + notches;
        int whole = (int) (owed * 1.001);
        owed -= whole;
        return whole;
    }
}
