package delvekit.runtime.game;

import delvekit.model.content.Thing;
import delvekit.model.grid.Square;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Command;
import delvekit.model.rules.Interact;
import delvekit.model.rules.Loot;
import delvekit.model.rules.Vision;
import delvekit.model.rules.World;
import delvekit.model.state.Pile;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.effects.Spot;
import delvekit.runtime.hud.Control;
import delvekit.runtime.hud.Roster;
import delvekit.runtime.hud.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns the player's pointing and keys into commands: who leads, what is being aimed, and where. */
final class Orders implements Buttons.Hand {
    private final Consumer<Intent> carryOut;
    private final Consumer<Control> perform;
    private final Kept<Intent> preview = new Kept<>();
    private final Kept<List<Table.Choice>> hotbar = new Kept<>();
    private final Kept<List<Table.Drawer>> drawers = new Kept<>();
    private final Spellcraft spellcraft = new Spellcraft();
    private String leader = "";
    private boolean debug;
    private boolean pointed;
    private Optional<Aiming> aiming = Optional.empty();
    private Optional<Spot> cursor = Optional.empty();

    Orders(Consumer<Intent> carryOut, Consumer<Control> perform) {
        this.carryOut = carryOut;
        this.perform = perform;
    }

    @Override
    public void perform(Control control) {
        perform.accept(control);
    }

    Actor hero(World world) {
        return world.current()
                .or(() -> world.actor(leader).filter(Actor::canAct))
                .or(() -> world.heroes().stream().filter(Actor::canAct).findFirst())
                .orElseGet(() -> world.heroes().get(0));
    }

    boolean isAiming() {
        return aiming.isPresent();
    }

    Optional<Aiming> aiming() {
        return aiming;
    }

    boolean isDebugging() {
        return debug;
    }

    /** What a click at the cursor would do. */
    Intent preview(World world) {
        return preview.get(
                List.of(world, hero(world), aiming, cursor.map(at -> Square.containing(at.x() * 4, at.y() * 4))),
                () -> cursor.map(at -> intent(world, at)).orElse(Intent.NOTHING));
    }

    Optional<Spot> cursor() {
        return cursor;
    }

    void point(Optional<Spot> at) {
        cursor = at;
        pointed = true;
    }

    /** An aim that the keys have placed, which the camera should keep in view. */
    Optional<Spot> keyedAim() {
        return cursor.filter(unused -> isAiming() && !pointed);
    }

    void toggleDebug() {
        debug = !debug;
        refuse(debug ? HudLabel.AREAS_NOW_SHOW_THEIR_SHAPES : HudLabel.DEBUG_OVERLAY_IS_OFF);
    }

    void cancel() {
        aiming = Optional.empty();
    }

    @Override
    public boolean isAiming(Object key) {
        return aiming.filter(open -> open.key().equals(key)).isPresent();
    }

    @Override
    public void issue(Command command) {
        cancel();
        carryOut.accept(Intent.of(command, Text.NONE, List.of(), List.of()));
    }

    @Override
    public Spellcraft spellcraft() {
        return spellcraft;
    }

    @Override
    public void refuse(Text reason) {
        carryOut.accept(Intent.refused(reason));
    }

    /** Choosing what is already being aimed puts it away. */
    @Override
    public void aim(Aiming next) {
        pointed = false;
        aiming = isAiming(next.key()) ? Optional.empty() : Optional.of(next);
        cursor = aiming.flatMap(open -> open.stops().get().stream().findFirst()).map(Spot::of);
        aiming.map(open -> cursor.isEmpty() ? HudLabel.NO_TARGET_IN_RANGE : open.prompt())
                .filter(text -> !text.isEmpty())
                .ifPresent(this::refuse);
    }

    void pick(World world, Actor actor) {
        if (aiming.isPresent()) {
            click(world, Spot.of(actor.at()));
        } else if (actor.isHero()) {
            leader = actor.id();
        }
    }

    void click(World world, Spot at) {
        Optional<Actor> friend =
                world.actorAt(Square.containing(at.x(), at.y())).filter(actor -> actor.isHero() && !world.isOverland());
        Intent intent = intent(world, at);
        if (aiming.isEmpty() && intent.commands().isEmpty() && friend.isPresent()) {
            leader = friend.get().id();
        }
        if (!intent.commands().isEmpty()) {
            cancel();
        }
        intent.then().ifPresentOrElse(this::aim, () -> carryOut.accept(intent));
    }

    void step(World world, Square direction) {
        pointed = false;
        if (aiming.isPresent()) {
            cursor = Optional.of(Spot.of(world.map()
                    .bounds()
                    .nearestTo(cursor.map(at -> Square.containing(at.x(), at.y()))
                            .orElse(hero(world).at())
                            .plus(direction))));
        } else {
            cursor = Optional.empty();
            carryOut.accept(new Pointing(world, hero(world)).step(direction));
        }
    }

    /** Aims at the next target; or, when not aiming, lets the next hero lead. */
    void next(World world) {
        pointed = false;
        if (aiming.isEmpty()) {
            leader = Roster.after(world, hero(world).id()).orElse(leader);
            return;
        }
        List<Square> stops = aiming.get().stops().get();
        if (!stops.isEmpty()) {
            cursor = Optional.of(Spot.of(stops.get((cursor.map(at -> stops.indexOf(Square.containing(at.x(), at.y())))
                                    .orElse(-1)
                            + 1)
                    % stops.size())));
        }
    }

    /** Talks to, opens or loots whatever is nearest. */
    void useNearest(World world) {
        Actor hero = hero(world);
        Pointing pointing = new Pointing(world, hero);
        Predicate<Square> near = square -> hero.at().feetTo(square) <= 6 * Square.FEET && Vision.isKnown(world, square);
        Stream<Intent> things = world.map().things().stream()
                .filter(thing ->
                        near.test(world.actor(thing.id()).map(Actor::at).orElse(thing.at()))
                                || (thing instanceof Thing.Door door
                                        && near.test(door.edge().across())))
                .filter(thing -> !(thing instanceof Thing.Chest
                                && world.isOpened(thing)
                                && Loot.open(world, hero, thing.id()).isEmpty())
                        && new Interact(hero.id(), thing.id()).futility(world).isEmpty())
                .map(pointing::use);
        carryOut.accept(Stream.concat(
                        Loot.loose(world).stream().map(Pile::at).filter(near).map(pointing::rummage), things)
                .filter(Intent::leadsOn)
                .min(Comparator.comparingInt(intent -> intent.path().size()))
                .orElseGet(() -> world.standing().stream()
                        .filter(other -> !other.isHero() && world.touches(hero.area(), other.area()))
                        .findFirst()
                        .map(other -> pointing.use(other.placed()))
                        .orElse(Intent.refused(HudLabel.NOTHING_TO_USE_NEARBY))));
    }

    private Intent intent(World world, Spot at) {
        return aiming.map(open -> open.intent().apply(Square.containing(at.x(), at.y())))
                .orElseGet(() -> new Pointing(world, hero(world)).at(at.x(), at.y()));
    }

    List<Table.Choice> hotbar(World world) {
        return hotbar.get(
                List.of(world, hero(world), aiming, spellcraft.settings()),
                () -> new Repertoire(world, hero(world), this).hotbar());
    }

    List<Table.Drawer> drawers(World world) {
        return drawers.get(
                List.of(world, hero(world), aiming, spellcraft.settings()),
                () -> new Repertoire(world, hero(world), this).drawers());
    }
}
