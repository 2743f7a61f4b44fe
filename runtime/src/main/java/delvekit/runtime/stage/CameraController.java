package delvekit.runtime.stage;

import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.Noticing;
import delvekit.model.state.Marching;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The game's camera. It frames a fight clear of the HUD, follows the action where that cannot be done, and otherwise stays where the player puts it. */
public final class CameraController {
    private static final double ZOOM = 54;
    /** The share of the view, each way from its centre, in which the action may move freely. */
    private static final double SLACK = 0.2;

    private static final double CLEAR_OF_HUD = 0.55;
    /** How far, in squares, it leans from a hero towards the enemy. */
    private static final double LEAN = 4;

    private static final double PER_SECOND = 7;

    private Camera camera = new Camera(0, 0, ZOOM, 1, 1);
    /** Below this, a fight is too spread out to be shown whole. */
    private static final double SMALLEST_FIGHT = 24;

    /** The view that holds the fight under way. */
    private Optional<Camera> framing = Optional.empty();

    /** What the player last zoomed to, which comes back after a fight. */
    private double ownZoom = ZOOM;

    /** The player has moved the view in this fight, and so keeps it. */
    private boolean overruled;

    private boolean following = true;
    private boolean cut = true;
    private double lastTime;

    public Camera camera() {
        return camera;
    }

    public void succeed(CameraController earlier) {
        camera = earlier.camera;
        ownZoom = earlier.ownZoom;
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
        ownZoom = camera.zoom();
        overruled = true;
        following = false;
    }

    public void zoom(double notches, double x, double y) {
        camera = camera.zoomed(Math.pow(1.12, notches), x, y);
        ownZoom = camera.zoom();
        overruled = true;
    }

    /** Those who are fighting, or who will be once the party has deployed. */
    public static List<Actor> framed(World world) {
        return world.battle().isEmpty()
                        && world.progress().expedition().marching().formation() == Marching.Formation.DEPLOYING
                ? Lists.both(world.heroes(), new Noticing(Resolution.aside(world)).unaware())
                : world.fighters();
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

    /**
     * Moves towards the action, and says whether it has arrived.
     *
     * @param fight the squares that hold everyone who is fighting
     * @param clear the part of the view that no panel covers
     */
    public boolean advance(Box view, Area map, Spot action, Optional<Area> fight, Box clear, double now) {
        boolean resized = camera.width() != view.width() || camera.height() != view.height();
        camera = camera.sized(view.width(), view.height());
        overruled &= fight.isPresent();
        framing = fight.filter(unused -> !overruled)
                .flatMap(area -> framing.filter(old ->
                                !resized && !cut && clear.joined(old.box(area)).equals(clear.joined(clear)))
                        .or(() -> holding(area, clear)));
        Camera wanted = framing.orElseGet(() -> following(map, action));
        boolean there = cut
                || (Math.hypot(wanted.x() - camera.x(), wanted.y() - camera.y()) * camera.zoom() < 1
                        && Math.abs(wanted.zoom() - camera.zoom()) < 0.2);
        double share = 1 - Math.exp(-PER_SECOND * Math.min(0.1, now - lastTime));
        camera = there
                ? wanted
                : new Camera(
                        camera.x() + (wanted.x() - camera.x()) * share,
                        camera.y() + (wanted.y() - camera.y()) * share,
                        camera.zoom() + (wanted.zoom() - camera.zoom()) * share,
                        camera.width(),
                        camera.height());
        cut = false;
        lastTime = now;
        return there;
    }

    /** With room to spare, so that a step or two does not move it again. */
    private Optional<Camera> holding(Area fight, Box clear) {
        double zoom = Math.floor(Math.min(
                ownZoom, Math.min(clear.width() / (fight.width() + 2), clear.height() / (fight.height() + 2))));
        return zoom < Math.min(ownZoom, SMALLEST_FIGHT)
                ? Optional.empty()
                : Optional.of(new Camera(
                        fight.centreX() + (camera.width() / 2 - clear.centreX()) / zoom,
                        fight.centreY() + (camera.height() / 2 - clear.centreY()) / zoom,
                        zoom,
                        camera.width(),
                        camera.height()));
    }

    private Camera following(Area map, Spot action) {
        double slack = cut ? 0 : SLACK / camera.zoom();
        double x = following
                ? framed(
                        near(camera.x(), action.x(), camera.width() * slack),
                        action.x(),
                        map.width(),
                        camera.width(),
                        210)
                : camera.x();
        double y = following
                ? framed(
                        near(camera.y(), action.y() + 0.6, camera.height() * slack * 0.7),
                        action.y() + 0.6,
                        map.height(),
                        camera.height(),
                        130)
                : camera.y();
        return new Camera(x, y, ownZoom, camera.width(), camera.height());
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
