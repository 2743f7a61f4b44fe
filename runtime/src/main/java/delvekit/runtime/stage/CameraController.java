package delvekit.runtime.stage;

import delvekit.model.grid.Area;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.effects.Spot;
import java.util.Comparator;
import java.util.Optional;

/** The game's camera. It glides to keep the action clear of the HUD, and otherwise stays where the player puts it. */
public final class CameraController {
    private static final double ZOOM = 54;
    /** The share of the view, each way from its centre, in which the action may move freely. */
    private static final double SLACK = 0.2;

    private static final double CLEAR_OF_HUD = 0.55;
    /** How far, in squares, it leans from a hero towards the enemy. */
    private static final double LEAN = 4;

    private static final double PER_SECOND = 7;

    private Camera camera = new Camera(0, 0, ZOOM, 1, 1);
    private boolean following = true;
    private boolean cut = true;
    private double lastTime;

    public Camera camera() {
        return camera;
    }

    public void succeed(CameraController earlier) {
        camera = earlier.camera;
    }

    public void resume() {
        following = true;
    }

    /** The next frame jumps straight to the action. */
    public void cut() {
        cut = true;
        following = true;
    }

    public void drag(double dx, double dy) {
        camera = camera.dragged(dx, dy);
        following = false;
    }

    public void zoom(double notches, double x, double y) {
        camera = camera.zoomed(Math.pow(1.12, notches), x, y);
    }

    /** What to keep in view: the active creature, drawn towards what it is aiming at, or for a hero towards the nearest enemy. */
    public static Spot action(World world, Actor active, Spot here, Optional<Spot> aim) {
        return aim.map(spot -> here.towards(spot, 0.7))
                .or(() -> world.fighters().stream()
                        .filter(other -> active.isHero() && active.opposes(other))
                        .min(Comparator.comparingInt(other -> active.area().feetTo(other.area())))
                        .map(foe -> Spot.of(foe.at()))
                        .map(foe -> here.towards(foe, Math.min(0.5, LEAN / here.distanceTo(foe)))))
                .orElse(here);
    }

    /** Moves towards the action, and says whether it has arrived. */
    public boolean advance(Frame frame, Area map, Spot action, double now) {
        camera = camera.sized(frame.width(), frame.height());
        double slack = cut ? 0 : SLACK / camera.zoom();
        double x = following
                ? framed(
                        near(camera.x(), action.x(), frame.width() * slack),
                        action.x(),
                        map.width(),
                        frame.width(),
                        210)
                : camera.x();
        double y = following
                ? framed(
                        near(camera.y(), action.y() + 0.6, frame.height() * slack * 0.7),
                        action.y() + 0.6,
                        map.height(),
                        frame.height(),
                        130)
                : camera.y();
        boolean there = cut || Math.hypot(x - camera.x(), y - camera.y()) * camera.zoom() < 1;
        double share = there ? 1 : 1 - Math.exp(-PER_SECOND * Math.min(0.1, now - lastTime));
        camera = camera.at(camera.x() + (x - camera.x()) * share, camera.y() + (y - camera.y()) * share);
        cut = false;
        lastTime = now;
        return there;
    }

    private static double near(double value, double wanted, double slack) {
        return Math.max(wanted - slack, Math.min(wanted + slack, value));
    }

    /** Shows no more beyond the map's edge than the HUD covers, unless the action would then be under it. */
    private double framed(double centre, double action, int squares, double pixels, double covered) {
        double half = pixels / 2 / camera.zoom();
        return near(
                near(centre, squares / 2.0, Math.max(0, squares / 2.0 - half + covered / camera.zoom())),
                action,
                half * CLEAR_OF_HUD);
    }
}
