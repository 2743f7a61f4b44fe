package delvekit.runtime.draw;

/** A rectangle in pixels. */
public record Box(double x, double y, double width, double height) {
    public static Box around(double x, double y, double width, double height) {
        return new Box(x - width / 2, y - height / 2, width, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2;
    }

    public double centreY() {
        return y + height / 2;
    }

    public Box inset(double by) {
        return new Box(x + by, y + by, width - 2 * by, height - 2 * by);
    }

    public Box moved(double dx, double dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    public Box top(double size) {
        return new Box(x, y, width, size);
    }

    /** What is left below its top. */
    public Box under(double size) {
        return new Box(x, y + size, width, height - size);
    }

    /** What is left above its bottom. */
    public Box over(double size) {
        return new Box(x, y, width, height - size);
    }

    public Box foot(double size) {
        return under(height - size);
    }

    /** The part between two shares of its width, less half a gap on each inner side. */
    public Box across(double from, double to) {
        double left = x + width * from + (from > 0 ? 4 : 0);
        return new Box(left, y, x + width * to - (to < 1 ? 4 : 0) - left, height);
    }

    /** One of some equal columns. */
    public Box column(int index, int count) {
        return across(index / (double) count, (index + 1.0) / count);
    }

    public boolean contains(double px, double py) {
        return px >= x && py >= y && px < right() && py < bottom();
    }

    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    /** The smallest box that holds both. */
    public Box joined(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }
    /** The part that the two share, which may be empty. */
    public Box within(Box other) {
        double left = Math.max(x, other.x);
        double top = Math.max(y, other.y);
        return new Box(
                left,
                top,
                Math.max(0, Math.min(right(), other.right()) - left),
                Math.max(0, Math.min(bottom(), other.bottom()) - top));
    }
}
