package delvekit.editor.map.view;

import delvekit.model.content.map.GameMap;
import delvekit.model.grid.Spot;
import delvekit.runtime.draw.Camera;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;

/** Which part of a map the painter shows. Zooming and the arrow keys glide. */
public final class MapCamera {
    private static final double NUDGE = 90;
    /** A map that would be smaller than this many pixels to a square opens at its start instead. */
    private static final double SMALLEST_WHOLE = 9;

    private static final double CLOSE = 36;
    private static final double GLIDE = 0.45;

    private final Region view;
    private final Supplier<GameMap> map;
    private final Runnable onMove;
    private final AnimationTimer glide = new AnimationTimer() {
        @Override
        public void handle(long now) {
            step();
        }
    };
    /** Empty until the author pans or zooms; until then the whole map is kept in view. */
    private Optional<Camera> aimed = Optional.empty();

    private double zoomLeft;
    private Spot pivot = new Spot(0, 0);
    private Spot panLeft = new Spot(0, 0);

    MapCamera(Region view, Supplier<GameMap> map, Runnable onMove) {
        this.view = view;
        this.map = map;
        this.onMove = onMove;
    }

    public Camera camera() {
        double width = Math.max(1, view.getWidth());
        double height = Math.max(1, view.getHeight());
        return aimed.orElseGet(() -> {
                    Camera whole =
                            Camera.fitting(map.get().bounds(), Math.max(1, width - 16), Math.max(1, height - 16));
                    return whole.zoom() >= SMALLEST_WHOLE
                            ? whole
                            : new Camera(
                                    map.get().start().x(), map.get().start().y(), CLOSE / 2, 1, 1);
                })
                .sized(width, height);
    }

    private void aim(Camera camera) {
        aimed = Optional.of(camera.at(
                Math.max(0, Math.min(map.get().width(), camera.x())),
                Math.max(0, Math.min(map.get().height(), camera.y()))));
        onMove.run();
    }

    public void showAll() {
        aimed = Optional.empty();
        onMove.run();
    }

    void centre(double x, double y) {
        aim(new Camera(x, y, aimed.map(Camera::zoom).orElse(CLOSE), 1, 1));
    }

    void lookAt(Spot spot) {
        aim(camera().at(spot.x(), spot.y()));
    }

    public void drag(double dx, double dy) {
        aim(camera().dragged(dx, dy));
    }

    private void nudge(double dx, double dy) {
        panLeft = new Spot(panLeft.x() + dx, panLeft.y() + dy);
        glide.start();
    }

    /** About a point of the view, which stays where it is. */
    void zoom(double notches, Spot about) {
        zoomLeft += notches;
        pivot = about;
        glide.start();
    }

    private void step() {
        double share = Math.abs(zoomLeft) < 0.05 && panLeft.distanceTo(new Spot(0, 0)) < 2 ? 1 : GLIDE;
        aim(camera().zoomed(Math.pow(1.18, zoomLeft * share), pivot.x(), pivot.y())
                .dragged(panLeft.x() * share, panLeft.y() * share));
        zoomLeft *= 1 - share;
        panLeft = panLeft.towards(new Spot(0, 0), share);
        if (share == 1) {
            glide.stop();
        }
    }

    /** Says whether the key is one that moves the view. */
    public boolean key(KeyCode key) {
        switch (key) {
            case HOME -> showAll();
            case LEFT, RIGHT -> nudge(key == KeyCode.LEFT ? NUDGE : -NUDGE, 0);
            case UP, DOWN -> nudge(0, key == KeyCode.UP ? NUDGE : -NUDGE);
            default -> {
                return false;
            }
        }
        return true;
    }
}
