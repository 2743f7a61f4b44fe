package delvekit.runtime.input;

import delvekit.model.content.ActionCost;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.query.Vision;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.DelayTurn;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.exploration.Noticing;
import delvekit.model.state.Marching;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.FloorMarks;
import delvekit.runtime.scene.ShapeMarks;
import delvekit.runtime.widget.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What is drawn on the floor to guide the player: where a hero can go, where it is threatened, and what a click would do. */
public final class FloorGuides {
    private static final Ink MOVE = Ink.of(0x8cc8ff);
    private static final Ink THREAT = Ink.of(0xff2a1f);

    /** @param dormant threatened by enemies who cannot take an attack of opportunity just now */
    private record Reaches(List<Square> near, List<Square> far, Set<Square> threatened, List<Square> dormant) {}

    private final Orders orders;
    private final CachedValue<List<Square>> flanking = new CachedValue<>();
    private final CachedValue<Reaches> reaches = new CachedValue<>();

    private final List<Box> marked = new ArrayList<>();

    public FloorGuides(Orders orders) {
        this.orders = orders;
    }

    private static Reaches survey(World world, Actor hero) {
        List<Routes.Route> routes = world.battle().isPresent() && hero.canAct()
                ? Pathfinding.safe(world, hero, ActionEconomy.movement(world, hero))
                        .all()
                        .toList()
                : List.of();
        int before = ActionEconomy.has(world, hero, ActionCost.STANDARD) ? ActionEconomy.beforeAction(world, hero) : -1;
        Marching marching = world.progress().expedition().marching();
        if (world.battle().isEmpty() && (marching.sneaking() || marching.formation() != Marching.Formation.TOGETHER)) {
            return new Reaches(
                    List.of(),
                    List.of(),
                    new Noticing(Resolution.aside(world))
                            .watched().stream()
                                    .filter(square -> Vision.isKnown(world, square))
                                    .collect(Collectors.toSet()),
                    List.of());
        }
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

    /** The marks that a tip should leave in view. */
    public List<Box> marked() {
        return marked;
    }

    /** Gives the words for what the cursor would do. */
    public Text mark(Pen pen, Camera camera, World world) {
        marked.clear();
        Actor hero = orders.hero(world);
        Reaches known = reaches.get(List.of(world, hero), () -> survey(world, hero));
        ClickIntent intent = orders.preview(world);
        if (!orders.isAiming()
                || orders.isAiming(Attack.class)
                || orders.isAiming(HudLabel.SHOOT)
                || orders.isAiming(Move.class)) {
            FloorMarks.region(pen, camera, known.far(), Theme.GOLD.faded(0.45), 0);
            FloorMarks.region(pen, camera, known.near(), MOVE.faded(0.85), 0.2);
        }
        FloorMarks.region(pen, camera, known.dormant(), THREAT.faded(0.3), 0.4);
        FloorMarks.region(pen, camera, known.threatened(), THREAT.faded(0.7), 0.4);
        orders.aiming().ifPresent(open -> {
            if (!open.prompt().isEmpty()) {
                open.stops()
                        .get()
                        .forEach(square -> FloorMarks.region(
                                pen,
                                camera,
                                world.actorAt(square)
                                        .map(Actor::area)
                                        .filter(area ->
                                                area.corner().equals(square) && orders.isAiming(DelayTurn.class))
                                        .orElse(Area.of(square, 1))
                                        .squares(),
                                open.ink(),
                                0.15));
            }
            FloorMarks.region(pen, camera, intent.area(), open.ink(), 0.28);
        });

        // A path into the fog would give away what is there.
        if (!intent.path().isEmpty()
                && (world.battle().isPresent()
                        || intent.path().stream().allMatch(square -> Vision.isKnown(world, square)))) {
            FloorMarks.path(pen, camera, hero.area(), intent.path(), Theme.TEXT.faded(0.85));
        }
        flanks(pen, camera, world, hero, intent);
        intent.targets()
                .forEach(target -> pen.box(camera.box(target.area()).inset(-1), 8)
                        .stroke(hero.opposes(target) ? Theme.HARM : Theme.GOLD, 3));
        orders.cursor()
                .ifPresent(at -> pen.box(
                                camera.box(Square.containing(at.x(), at.y())).inset(2), 5)
                        .stroke(intent.refusal().isPresent() ? Theme.HARM.faded(0.7) : Ink.WHITE.faded(0.7), 1.5));
        return intent.tip();
    }

    private void flanks(Pen pen, Camera camera, World world, Actor hero, ClickIntent intent) {
        if (intent.targets().size() == 1
                && hero.opposes(intent.targets().get(0))
                && intent.commands().stream().noneMatch(CastSpell.class::isInstance)) {
            for (Square square : flanking.get(
                    List.of(world, hero, intent.targets()),
                    () -> new WeaponTargeting(world, hero)
                            .flanks(intent.targets().get(0)))) {
                Box box = camera.box(square).inset(4);
                marked.add(box);
                pen.box(box, 6).fill(Theme.HELP.faded(0.3)).stroke(Theme.HELP, 2);
                pen.caption(HudLabel.FLANK, box.centreX(), box.centreY(), Theme.SMALL, Theme.TEXT);
            }
        }
    }

    /** The debug overlay, which goes over the creatures. */
    public void explain(Pen pen, Camera camera) {
        orders.cursor()
                .filter(unused -> orders.isDebugging())
                .flatMap(at -> orders.aiming().flatMap(open -> open.inspect().apply(Square.containing(at.x(), at.y()))))
                .ifPresent(hit -> ShapeMarks.draw(pen, camera, hit));
    }
}
