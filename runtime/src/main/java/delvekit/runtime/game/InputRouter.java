package delvekit.runtime.game;

import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.query.Vision;
import delvekit.model.rules.command.Autowalk;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.LookForLoot;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.Search;
import delvekit.model.rules.command.TravelOn;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import delvekit.runtime.audio.BuiltInSound;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.input.ActionCatalog;
import delvekit.runtime.input.Aiming;
import delvekit.runtime.input.Orders;
import delvekit.runtime.input.PointerTarget;
import delvekit.runtime.input.Pointing;
import delvekit.runtime.input.Sighting;
import delvekit.runtime.scene.GameMinimap;
import delvekit.runtime.screen.HeroScreen;
import delvekit.runtime.screen.InspectScreen;
import delvekit.runtime.screen.JournalScreen;
import delvekit.runtime.screen.OptionsScreen;
import delvekit.runtime.screen.OrdersScreen;
import delvekit.runtime.screen.PauseMenu;
import delvekit.runtime.screen.Screen;
import delvekit.runtime.stage.CameraController;
import delvekit.runtime.widget.Input;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import delvekit.runtime.widget.WheelSteps;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides what each key and click means just now. */
final class InputRouter {

    private static final double STIRRED = 4;

    private final Player player;
    private final Hud hud;
    private final WheelSteps wheelSteps = new WheelSteps();
    private final Session session;
    private final Orders orders;
    private final CameraController cameraController;
    private final KeyState keys;
    private final ScreenStack screenStack;
    private final BugReports reports;
    /** A screen knows only what its last frame showed, so input that follows a change waits for the next. */
    private final Deque<Input> undrawn = new ArrayDeque<>();

    private final Set<String> down = new HashSet<>();
    /** How far the secondary button has dragged since it went down. One that put something away inspects nothing. */
    private double dragged;

    /** The last key was taken as a command, so the letter that it types is no part of an answer that it has led to. */
    private boolean commanding;

    private boolean stale = true;

    private Spot rested = new Spot(-1, -1);

    InputRouter(Player player, ScreenStack screenStack, BugReports reports) {
        this.player = player;
        this.screenStack = screenStack;
        this.reports = reports;
        hud = player.hud();
        session = player.session();
        orders = player.orders();
        cameraController = player.cameraController();
        keys = player.keys();
    }

    boolean isIdle() {
        return undrawn.isEmpty() && keys.isIdle() && !stale;
    }

    /** Before each frame. */
    void catchUp() {
        while (!stale && !undrawn.isEmpty()) {
            take(undrawn.remove());
        }
        if (session.waiting()) {
            keys.nextTypedAhead()
                    .filter(typed -> session.state().battle().isEmpty()
                            && screenStack.top().isEmpty())
                    .ifPresent(this::act);
        }
        performRequested();
    }

    private void performRequested() {
        keys.nextRequested().ifPresent(control -> {
            perform(control);
            performRequested();
        });
    }

    /** What the pointer has been moved onto since the last click or key. */
    Optional<PointerTarget> pointerTarget() {
        Ui ui = hud.ui();
        return rested.distanceTo(new Spot(ui.x(), ui.y())) < STIRRED
                ? Optional.empty()
                : ui.hasPointer()
                        ? ui.subject().flatMap(entry -> PointerTarget.of(player.world(), entry))
                        : orders.cursor()
                                .flatMap(unused -> PointerTarget.at(
                                        player.world(),
                                        new Spot(
                                                cameraController.camera().mapX(ui.x()),
                                                cameraController.camera().mapY(ui.y()))));
    }

    void drawn() {
        stale = hud.ui().takeRefocused();
    }

    void input(Input input) {
        if (stale || !undrawn.isEmpty()) {
            undrawn.add(input);
        } else {
            take(input);
        }
    }

    private void take(Input input) {
        Ui ui = hud.ui();
        boolean screened = screenStack.top().isPresent();
        if (input instanceof Input.Pointed at) {
            point(at.x(), at.y());
        } else if (input instanceof Input.Clicked at) {
            point(at.x(), at.y());
            click();
        } else if (input instanceof Input.Dropped) {
            ui.drop();
        } else if (input instanceof Input.Dragged drag && !screened) {
            dragged += Math.hypot(drag.dx(), drag.dy());
            if (dragged >= STIRRED) {
                cameraController.drag(drag.dx() / player.magnification(), drag.dy() / player.magnification());
            }
        } else if (input instanceof Input.Inspected && !screened && dragged < STIRRED) {
            inspect();
        } else if (input instanceof Input.Scrolled scroll) {
            scroll(scroll.notches());
        } else if (input instanceof Input.Cancelled) {
            dragged = putAway() ? STIRRED : 0;
        } else if (input instanceof Input.Typed typed) {
            screenStack
                    .top()
                    .map(Screen::field)
                    .orElseGet(() -> answerField().filter(unused -> !commanding))
                    .ifPresent(field -> field.type(typed.text()));
        } else if (input instanceof Input.Unfocused) {
            down.clear();
            keys.releaseAll();
        } else if (input instanceof Input.Released key) {
            down.remove(key.key());
            commanding = false;
            player.options().controlsOf(key.key()).forEach(keys::release);
        } else if (input instanceof Input.Pressed key) {
            press(key);
        }
        performRequested();

        // A pointer that is left where it clicked comes to be on whoever walks there, and means nothing by it.
        if (input instanceof Input.Clicked || input instanceof Input.Pressed) {
            rested = new Spot(ui.x(), ui.y());
        }
        stale = (screened || screenStack.top().isPresent())
                && (input instanceof Input.Clicked || input instanceof Input.Dropped || input instanceof Input.Pressed);
    }

    private void point(double x, double y) {
        Ui ui = hud.ui();
        ui.point(x / player.magnification(), y / player.magnification());
        orders.point(
                ui.hasPointer()
                        ? Optional.empty()
                        : Optional.of(new Spot(
                                cameraController.camera().mapX(ui.x()),
                                cameraController.camera().mapY(ui.y()))));
    }

    private void click() {
        if (session.stopWalking()) {
            return;
        }
        if (hud.ui().hasPointer()) {
            Speaker.play(BuiltInSound.CLICK);
            hud.ui().click();
        } else if (hud.menu().isOpen() || keys.isHeld(KeyAction.MINIMAP)) {
            Camera view = cameraController.camera();
            Square wanted = GameMinimap.camera(player.world().map(), view.width(), view.height())
                    .square(hud.ui().x(), hud.ui().y());
            boolean travels = keys.isHeld(KeyAction.MINIMAP)
                    && player.isInCommand()
                    && player.world().battle().isEmpty()
                    && player.world().map().bounds().contains(wanted);
            hud.menu().close();
            keys.release(KeyAction.MINIMAP);
            if (travels) {
                orders.travel(player.world(), wanted);
            }
        } else if (player.isInCommand()) {
            Area from = player.active().area();
            orders.cursor().ifPresent(spot -> {
                if (keys.isAskingTheWay()) {
                    autowalk(from.directionTo(Area.of(Square.containing(spot.x(), spot.y()), 1)));
                } else {
                    orders.click(player.world(), spot);
                }
            });
        }
    }

    private void inspect() {
        World world = player.world();
        hud.ui().lit().stream()
                .findFirst()
                .flatMap(world::actor)
                .or(() -> orders.cursor().flatMap(at -> world.actorAt(Square.containing(at.x(), at.y()))))
                .filter(new Vision(world)::shows)
                .ifPresent(actor -> screenStack.open(new InspectScreen(screenStack, actor.id())));
    }

    private void scroll(double notches) {
        Ui ui = hud.ui();
        int steps = wheelSteps.take(notches);
        if (ui.scroll(steps) || screenStack.top().isPresent() || hud.log().scroll(ui, steps)) {
            return;
        }
        if (hud.menu().isOpen()) {
            hud.menu().scroll(steps);
        } else if (session.state().conversation().isPresent() && ui.hasPointer()) {
            hud.dialogue().scroll(-steps);
        } else {
            cameraController.zoom(notches, ui.x(), ui.y());
        }
    }

    /** Says whether there was anything to put away. */
    private boolean putAway() {
        boolean any = keys.releaseAll() || hud.menu().isOpen() || orders.isAiming() || keys.isAskingTheWay();
        hud.menu().close();
        orders.cancel();
        keys.setAskingTheWay(false);
        return session.stopWalking() || any;
    }

    private void press(Input.Pressed key) {
        boolean fresh = down.add(key.key());
        // The pointer's last place means nothing to someone who has taken to the keys.
        hud.ui().useKeys();
        Optional<KeyAction> control =
                player.options().controlsOf(key.key()).stream().findFirst();
        if (!orders.isAiming() && !control.equals(Optional.of(KeyAction.INSPECT))) {
            orders.point(Optional.empty());
        }
        Optional<Screen> screen = screenStack.top();
        boolean typing = !key.key().matches("ENTER|UP|DOWN|TAB|ESCAPE|F[0-9]+")
                && screen.isEmpty()
                && answerField().isPresent();
        commanding = !typing || (!fresh && commanding);
        if (!commanding) {
            answerField().ifPresent(field -> field.press(key.key()));
        } else if (control.equals(Optional.of(KeyAction.REPORT))
                && screen.filter(top ->
                                top instanceof OptionsScreen || top.field().isPresent())
                        .isEmpty()) {
            perform(KeyAction.REPORT);
        } else if (screen.isPresent()) {
            new ScreenKeys(hud.ui(), screenStack).press(screen.get(), key, control);
        } else if (session.isWalking()) {
            if (fresh) {
                session.stopWalking();
            }
        } else if (control.filter(found -> found.sort() == KeyAction.Sort.HELD).isPresent()) {
            keys.hold(control.get());
        } else if (key.shift() && control.flatMap(KeyAction::direction).isPresent()) {
            if (fresh) {
                autowalk(control.flatMap(KeyAction::direction).orElseThrow());
            }
        } else if (fresh || control.flatMap(KeyAction::direction).isPresent()) {
            control.ifPresent(this::perform);
        }
    }

    private Optional<TextBox> answerField() {
        return session.waiting() ? hud.dialogue().field(player.world()) : Optional.empty();
    }

    private void autowalk(Square way) {
        keys.setAskingTheWay(false);
        if (!player.isInCommand() || !Square.STEPS.contains(way)) {
            return;
        }
        cameraController.resume();
        if (!session.walk(new Autowalk(player.active().id(), way, false))) {
            hud.refuse(
                    player.world().battle().isPresent()
                            ? Refusal.NOT_IN_MIDDLE_OF_FIGHT
                            : HudLabel.WAY_IS_BLOCKED_OR_ENEMY_NEAR);
        }
    }

    /** What can be done at any moment. */
    private void perform(KeyAction control) {
        switch (control) {
            case HIGHLIGHT, MINIMAP -> {
                if (!keys.release(control)) {
                    keys.hold(control);
                }
            }
            case BACK -> {
                if (!putAway()) {
                    screenStack.open(new PauseMenu(screenStack));
                }
            }
            case INVENTORY -> screenStack.open(new HeroScreen(screenStack, HeroScreen.Tab.INVENTORY));
            case SHEET -> screenStack.open(new HeroScreen(screenStack, HeroScreen.Tab.SHEET));
            case SPELL_BOOK -> screenStack.open(new HeroScreen(screenStack, HeroScreen.Tab.SPELLS));
            case INSPECT -> inspect();
            case ORDERS -> screenStack.open(new OrdersScreen(screenStack));
            case JOURNAL -> screenStack.open(new JournalScreen(screenStack));
            case HISTORY -> hud.dialogue().toggleHistory();
            case LOOK ->
                hud.notices()
                        .linger(Sighting.look(player.world(), session.stage().fog(), player.active()));
            case AUTO_PLAY -> toggleAutoPlay();
            case TAKE_OVER -> player.toggleWatching();
            case REPORT -> reports.ask();
            case ZOOM_IN, ZOOM_OUT ->
                cameraController.zoom(
                        control == KeyAction.ZOOM_IN ? 1 : -1,
                        cameraController.camera().width() / 2,
                        cameraController.camera().height() / 2);
            case QUICK_SAVE -> screenStack.saving().quick();
            case QUICK_LOAD -> screenStack.quickLoad();
            case DEBUG -> orders.toggleDebug();
            default -> {
                if (session.waiting()) {
                    act(control);
                } else if (session.state().battle().isEmpty()) {
                    keys.typeAhead(control);
                }
            }
        }
    }

    /** While the computer is playing, the key takes every hero back. */
    private void toggleAutoPlay() {
        if (session.waiting()) {
            player.issue(
                    new PlayerSetting.AutoPlay(player.active().id(), !PlayerSetting.AutoPlay.isOn(player.active())));
        } else {
            player.world().heroes().stream()
                    .filter(PlayerSetting.AutoPlay::isOn)
                    .forEach(hero -> player.issue(new PlayerSetting.AutoPlay(hero.id(), false)));
        }
    }

    /** What needs the game to be waiting for the player. */
    private void act(KeyAction control) {
        World world = player.world();
        cameraController.resume();
        if (session.state().conversation().isPresent()) {
            hud.dialogue().answer(world, control).ifPresent(player::issue);
        } else if (!player.isInCommand()) {
            keys.forget();
        } else if (control == KeyAction.MENU) {
            orders.cancel();
            hud.menu().toggle();
        } else if (hud.menu().isOpen() && control.sort() != KeyAction.Sort.ABILITY) {
            hud.menu().key(player, control);
        } else if (control.slot() >= 0) {
            player.actions().get(control.slot()).run().run();
        } else if (control.direction().isPresent()) {
            if (keys.isAskingTheWay()) {
                autowalk(control.direction().get());
            } else {
                orders.step(world, control.direction().get());
            }
        } else if ((control == KeyAction.CONFIRM || control == KeyAction.PASS) && orders.isAiming()) {
            orders.cursor().ifPresent(spot -> orders.click(world, spot));
        } else {
            hud.menu().close();
            command(world, control);
        }
    }

    private void command(World world, KeyAction control) {
        String hero = player.active().id();
        switch (control) {
            case PASS -> player.issue(world.battle().isPresent() ? new EndTurn(hero) : new Search(hero));
            case CONFIRM -> {
                if (new TravelOn(hero).refusal(world).isEmpty()) {
                    screenStack.travelOn(new TravelOn(hero));
                } else if (world.battle().isEmpty()) {
                    orders.useNearest(world);
                }
            }
            case NEXT -> orders.next(world);
            case USE -> orders.useNearest(world);
            case GROUND -> player.issue(new LookForLoot(hero));
            case REST -> screenStack.rest(new Rest(hero));
            case ATTACK ->
                new ActionCatalog(world, player.active(), orders).attack().run().run();
            case WALK_TO ->
                orders.aim(new Aiming(
                        Move.class,
                        square -> new Pointing(world, orders.hero(world)).at(square.x() + 0.5, square.y() + 0.5),
                        () -> List.of(orders.hero(world).at()),
                        Text.NONE,
                        Theme.TEXT));
            case CAST -> {
                if (!hud.menu().open(player, HudLabel.SPELLS)) {
                    hud.refuse(HudLabel.KNOWS_NO_SPELLS.with(player.active().name()));
                }
            }
            case USE_ITEM -> {
                if (!hud.menu().open(player, HudLabel.ITEMS)) {
                    hud.refuse(HudLabel.PACK_HAS_NOTHING_TO_USE);
                }
            }
            case AUTOWALK -> {
                keys.setAskingTheWay(true);
                hud.notices().flash(HudLabel.WHICH_WAY_PRESS_DIRECTION);
            }
            default -> throw new IllegalArgumentException(control + " is not a command");
        }
    }
}
