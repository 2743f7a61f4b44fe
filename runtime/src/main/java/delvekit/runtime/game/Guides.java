package delvekit.runtime.game;

import delvekit.model.content.Cost;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Attack;
import delvekit.model.rules.Delay;
import delvekit.model.rules.Move;
import delvekit.model.rules.Threats;
import delvekit.model.rules.Turn;
import delvekit.model.rules.Vision;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.Marks;
import delvekit.runtime.scene.ShapeMarks;
import delvekit.runtime.widget.Look;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What is drawn on the floor to guide the player: where a hero can go, where it is threatened, and what a click would do. */
final class Guides {
    private static final Ink MOVE = Ink.of(0x8cc8ff);
    private static final Ink THREAT = Ink.of(0xff2a1f);

    /** @param dormant threatened by enemies who cannot take an attack of opportunity just now */
    private record Reaches(List<Square> near, List<Square> far, Set<Square> threatened, List<Square> dormant) {}

    private final Orders orders;
    private final Kept<Reaches> reaches = new Kept<>();

    Guides(Orders orders) {
        this.orders = orders;
    }

    private static Reaches survey(World world, Actor hero) {
        List<Routes.Route> routes = world.battle().isPresent() && hero.canAct()
                ? Ways.safe(world, hero, Turn.movement(world, hero)).all().toList()
                : List.of();
        int before = Turn.has(world, hero, Cost.STANDARD) ? Turn.beforeAction(world, hero) : -1;
        Set<Square> threatened = Threats.watchers(world, hero).stream()
                .flatMap(foe -> Threats.squares(world, foe).stream())
                .collect(Collectors.toSet());
        return new Reaches(
                routes.stream()
                        .filter(route -> route.halves() <= before)
                        .map(Routes.Route::end)
                        .toList(),
                routes.stream().map(Routes.Route::end).toList(),
                threatened,
                world.fighters().stream()
                        .filter(hero::opposes)
                        .flatMap(foe -> Threats.squares(world, foe).stream())
                        .filter(square -> !threatened.contains(square))
                        .distinct()
                        .toList());
    }

    /** Gives the words for what the cursor would do. */
    Text mark(Pen pen, Camera camera, World world) {
        Actor hero = orders.hero(world);
        Reaches known = reaches.get(List.of(world, hero), () -> survey(world, hero));
        Intent intent = orders.preview(world);
        if (!orders.isAiming() || orders.isAiming(Attack.class) || orders.isAiming(Move.class)) {
            Marks.region(pen, camera, known.far(), Look.GOLD.faded(0.45), 0);
            Marks.region(pen, camera, known.near(), MOVE.faded(0.85), 0.2);
        }
        Marks.region(pen, camera, known.dormant(), THREAT.faded(0.3), 0.4);
        Marks.region(pen, camera, known.threatened(), THREAT.faded(0.7), 0.4);
        orders.aiming().ifPresent(open -> {
            if (!open.prompt().isEmpty()) {
                open.stops()
                        .get()
                        .forEach(square -> Marks.region(
                                pen,
                                camera,
                                world.actorAt(square)
                                        .map(Actor::area)
                                        .filter(area -> area.corner().equals(square) && orders.isAiming(Delay.class))
                                        .orElse(Area.of(square, 1))
                                        .squares(),
                                open.ink(),
                                0.15));
            }
            Marks.region(pen, camera, intent.area(), open.ink(), 0.28);
        });

        // A path into the fog would give away what is there.
        if (!intent.path().isEmpty()
                && (world.battle().isPresent()
                        || intent.path().stream().allMatch(square -> Vision.isKnown(world, square)))) {
            Marks.path(pen, camera, hero.area(), intent.path(), Look.TEXT.faded(0.85));
        }
        intent.targets()
                .forEach(target -> pen.box(camera.box(target.area()).inset(-1), 8)
                        .stroke(hero.opposes(target) ? Look.HARM : Look.GOLD, 3));
        orders.cursor()
                .ifPresent(at -> pen.box(
                                camera.box(Square.containing(at.x(), at.y())).inset(2), 5)
                        .stroke(intent.refusal().isPresent() ? Look.HARM.faded(0.7) : Ink.WHITE.faded(0.7), 1.5));
        return intent.tip();
    }

    /** The debug overlay, which goes over the creatures. */
    void explain(Pen pen, Camera camera) {
        orders.cursor()
                .filter(unused -> orders.isDebugging())
                .flatMap(at -> orders.aiming().flatMap(open -> open.inspect().apply(Square.containing(at.x(), at.y()))))
                .ifPresent(hit -> ShapeMarks.draw(pen, camera, hit));
    }
}
