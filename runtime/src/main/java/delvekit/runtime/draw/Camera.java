package delvekit.runtime.draw;

import delvekit.model.grid.Area;
import delvekit.model.grid.Square;

/**
 * Which part of a map fills a view.
 *
 * @param x the point at the view's centre, in squares
 * @param zoom pixels to a square
 */
public record Camera(double x, double y, double zoom, double width, double height) {
    private static final double NEAREST = 128;
    private static final double FURTHEST = 6;

    public static Camera fitting(Area area, double width, double height) {
        return new Camera(
                area.centreX(),
                area.centreY(),
                Math.max(FURTHEST, Math.min(NEAREST, Math.min(width / area.width(), height / area.height()))),
                width,
                height);
    }

    public double screenX(double mapX) {
        return (mapX - x) * zoom + width / 2;
    }

    public double screenY(double mapY) {
        return (mapY - y) * zoom + height / 2;
    }

    public double mapX(double screenX) {
        return (screenX - width / 2) / zoom + x;
    }

    public double mapY(double screenY) {
        return (screenY - height / 2) / zoom + y;
    }

    public Square square(double screenX, double screenY) {
        return Square.containing(mapX(screenX), mapY(screenY));
    }

    public Area visible() {
        return Area.spanning(square(0, 0), square(width - 1, height - 1));
    }

    public Box box(Area area) {
        return around(area.centreX(), area.centreY(), area.width(), area.height());
    }

    public Box box(Square square) {
        return box(Area.of(square, 1));
    }

    public Box around(double mapX, double mapY, double columns, double rows) {
        return Box.around(screenX(mapX), screenY(mapY), columns * zoom, rows * zoom);
    }

    public Camera at(double mapX, double mapY) {
        return new Camera(mapX, mapY, zoom, width, height);
    }

    public Camera sized(double newWidth, double newHeight) {
        return new Camera(x, y, zoom, newWidth, newHeight);
    }

    public Camera dragged(double dx, double dy) {
        return at(x - dx / zoom, y - dy / zoom);
    }

    /** Zooms about a point of the view, which stays where it is. */
    public Camera zoomed(double factor, double screenX, double screenY) {
        Camera next = new Camera(x, y, Math.max(FURTHEST, Math.min(NEAREST, zoom * factor)), width, height);
        return next.at(x + mapX(screenX) - next.mapX(screenX), y + mapY(screenY) - next.mapY(screenY));
    }
}
