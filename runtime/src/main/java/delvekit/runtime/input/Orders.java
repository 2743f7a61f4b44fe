package delvekit.runtime.input;

import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.MapExit;
import delvekit.model.core.Lists;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.query.LootInReach;
import delvekit.model.query.Vision;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.state.LootPile;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.hud.HudModel;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.hud.PartyBar;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns the player's pointing and keys into commands: who leads, what is being aimed, and where. */
public final class Orders implements ActionButtons.Hand {
    /** It holds only for the moment at which it was asked. */
    private record Question(World world, HudModel.Drawer options) {}

    private final Consumer<ClickIntent> carryOut;
    private final Consumer<KeyAction> perform;
    private final Consumer<Text> openDrawer;
    private final CachedValue<ClickIntent> preview = new CachedValue<>();
    private final CachedValue<List<HudModel.Choice>> hotbar = new CachedValue<>();
    private final CachedValue<List<HudModel.Drawer>> drawers = new CachedValue<>();
    private final CachedValue<List<HudModel.Choice>> prompts = new CachedValue<>();
    private final CastingSettings castingSettings = new CastingSettings();
    private Optional<Question> question = Optional.empty();
    private String leader = "";
    private boolean debug;
    private boolean pointed;
    private Optional<Aiming> aiming = Optional.empty();
    private Optional<Spot> cursor = Optional.empty();

    public Orders(Consumer<ClickIntent> carryOut, Consumer<KeyAction> perform, Consumer<Text> openDrawer) {
        this.carryOut = carryOut;
        this.openDrawer = openDrawer;
        this.perform = perform;
    }

    @Override
    public void perform(KeyAction control) {
        perform.accept(control);
    }

    public Actor hero(World world) {
        return world.current()
                .or(() -> world.actor(leader).filter(Actor::canAct))
                .or(() -> PartyBar.inOrder(world).stream().filter(Actor::canAct).findFirst())
                .orElseGet(() -> world.heroes().get(0));
    }

    public boolean isAiming() {
        return aiming.isPresent();
    }

    Optional<Aiming> aiming() {
        return aiming;
    }

    boolean isDebugging() {
        return debug;
    }

    /** What a click at the cursor would do. */
    ClickIntent preview(World world) {
        return preview.get(
                List.of(world, hero(world), aiming, cursor.map(at -> Square.containing(at.x() * 4, at.y() * 4))),
                () -> cursor.map(at -> intent(world, at)).orElse(ClickIntent.NOTHING));
    }

    public Optional<Spot> cursor() {
        return cursor;
    }

    public void point(Optional<Spot> at) {
        cursor = at;
        pointed = true;
    }

    /** An aim that the keys have placed, which the camera should keep in view. */
    public Optional<Spot> keyedAim() {
        return cursor.filter(unused -> isAiming() && !pointed);
    }

    public void toggleDebug() {
        debug = !debug;
        refuse(debug ? HudLabel.AREAS_NOW_SHOW_THEIR_SHAPES : HudLabel.DEBUG_OVERLAY_IS_OFF);
    }

    public void cancel() {
        aiming = Optional.empty();
        question = Optional.empty();
    }

    @Override
    public void ask(World world, List<HudModel.Choice> options) {
        aiming = Optional.empty();
        question = Optional.of(new Question(world, new HudModel.Drawer(HudLabel.CHOOSE, options)));
        openDrawer.accept(HudLabel.CHOOSE);
    }

    @Override
    public boolean isAiming(Object key) {
        return aiming.filter(open -> open.key().equals(key)).isPresent();
    }

    @Override
    public void issue(Command command) {
        cancel();
        carryOut.accept(ClickIntent.of(command, Text.NONE, List.of(), List.of()));
    }

    @Override
    public CastingSettings castingSettings() {
        return castingSettings;
    }

    @Override
    public void refuse(Text reason) {
        carryOut.accept(ClickIntent.refused(reason));
    }

    /** Choosing what is already being aimed puts it away. */
    @Override
    public void aim(Aiming next) {
        pointed = false;
        question = Optional.empty();
        aiming = isAiming(next.key()) ? Optional.empty() : Optional.of(next);
        cursor = aiming.flatMap(open -> open.stops().get().stream().findFirst()).map(Spot::of);
        aiming.map(open -> cursor.isEmpty() ? HudLabel.NO_TARGET_IN_RANGE : open.prompt())
                .filter(text -> !text.isEmpty())
                .ifPresent(this::refuse);
    }

    public void pick(World world, Actor actor) {
        if (aiming.isPresent()) {
            click(world, Spot.of(actor.at()));
        } else if (actor.isHero()) {
            leader = actor.id();
        }
    }

    public void click(World world, Spot at) {
        Optional<Actor> friend =
                world.actorAt(Square.containing(at.x(), at.y())).filter(actor -> actor.isHero() && !world.isOverland());
        ClickIntent intent = intent(world, at);
        if (aiming.isEmpty() && intent.commands().isEmpty() && friend.isPresent()) {
            leader = friend.get().id();
        }
        if (!intent.commands().isEmpty()) {
            cancel();
        }
        intent.then().ifPresentOrElse(this::aimNext, () -> carryOut.accept(intent));
    }

    /** To a square of the area map, or to the known place beside it that a click so small was meant for. */
    public void travel(World world, Square square) {
        cancel();
        Pointing pointing = new Pointing(world, hero(world));
        Stream<Square> exits = world.map().all(MapExit.class).stream()
                .map(MapExit::at)
                .filter(exit -> exit.feetTo(square) <= Square.FEET);
        carryOut.accept(
                Stream.of(exits, Stream.of(square), Square.STEPS.stream().map(square::plus))
                        .flatMap(places -> places)
                        .filter(place -> world.map().bounds().contains(place) && Vision.isKnown(world, place))
                        .map(pointing::towards)
                        .filter(ClickIntent::leadsOn)
                        .findFirst()
                        .orElse(ClickIntent.refused(HudLabel.PARTY_KNOWS_NO_WAY_THERE)));
    }

    /** A step that may be aimed anywhere leaves the cursor where it is. */
    private void aimNext(Aiming next) {
        if (next.prompt().isEmpty()) {
            aiming = Optional.of(next);
        } else {
            aim(next);
        }
    }

    public void step(World world, Square direction) {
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
    public void next(World world) {
        pointed = false;
        if (aiming.isEmpty()) {
            leader = PartyBar.after(world, hero(world).id()).orElse(leader);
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
    public void useNearest(World world) {
        Actor hero = hero(world);
        Pointing pointing = new Pointing(world, hero);
        Predicate<Square> near = square -> hero.at().feetTo(square) <= 6 * Square.FEET && Vision.isKnown(world, square);
        Stream<ClickIntent> things = world.map().things().stream()
                .filter(thing ->
                        near.test(world.actor(thing.id()).map(Actor::at).orElse(thing.at()))
                                || (thing instanceof Door door
                                        && world.site().sidesOf(door).stream().anyMatch(near)))
                .filter(thing -> !(thing instanceof Chest
                                && world.isOpened(thing)
                                && LootInReach.open(world, hero, thing.id()).isEmpty())
                        && new Interact(hero.id(), thing.id()).futility(world).isEmpty())
                .map(pointing::use);
        carryOut.accept(Stream.concat(
                        LootInReach.loose(world).stream()
                                .map(LootPile::at)
                                .filter(near)
                                .map(pointing::rummage),
                        things)
                .filter(ClickIntent::leadsOn)
                .min(Comparator.comparingInt(intent -> intent.path().size()))
                .orElseGet(() -> world.standing().stream()
                        .filter(other -> !other.isHero() && world.touches(hero.area(), other.area()))
                        .findFirst()
                        .map(other -> pointing.use(other.placed()))
                        .orElse(ClickIntent.refused(HudLabel.NOTHING_TO_USE_NEARBY))));
    }

    private ClickIntent intent(World world, Spot at) {
        return aiming.map(open -> open.intent().apply(Square.containing(at.x(), at.y())))
                .orElseGet(() -> new Pointing(world, hero(world)).at(at.x(), at.y()));
    }

    public List<HudModel.Choice> hotbar(World world) {
        return hotbar.get(
                List.of(world, hero(world), aiming, castingSettings.settings()),
                () -> new ActionCatalog(world, hero(world), this).hotbar());
    }

    public List<HudModel.Drawer> drawers(World world) {
        return Lists.both(
                question.filter(asked -> asked.world().equals(world)).map(Question::options).stream()
                        .toList(),
                drawers.get(
                        List.of(world, hero(world), aiming, castingSettings.settings()),
                        () -> new ActionCatalog(world, hero(world), this).drawers()));
    }

    public List<HudModel.Choice> prompts(World world) {
        return prompts.get(
                List.of(world, hero(world)),
                () -> new StanceButtons(new ActionButtons(world, this), world, world.module(), hero(world), this)
                        .prompts()
                        .toList());
    }
}
