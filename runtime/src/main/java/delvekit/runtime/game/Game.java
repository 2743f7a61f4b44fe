package delvekit.runtime.game;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Address;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Command;
import delvekit.model.state.GameState;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.View;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.hud.PlayerOptions;
import delvekit.runtime.input.CachedValue;
import delvekit.runtime.input.PointerTarget;
import delvekit.runtime.scene.Token;
import delvekit.runtime.screen.TitleScreen;
import delvekit.runtime.stage.CameraController;
import delvekit.runtime.stage.Soundtrack;
import delvekit.runtime.stage.Stage;
import delvekit.runtime.widget.Input;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game, the same in the editor's window as in its own: its parts, and what they do in each frame. Everything here happens on the render thread. */
public final class Game implements View {
    private final GameHost host;
    private final Player player;
    private final CachedValue<List<Actor>> framed = new CachedValue<>();
    private final Session session;
    private final ScreenStack screenStack;
    private final BugReports reports;
    private final InputRouter inputRouter;
    private final GameOverlay overlay;
    private boolean held;

    public Game(GameHost host, GameModule module, Outcome.Done start) {
        this(host, module, Timeline.of(module, start), start.events(), null);
    }

    private Game(GameHost host, GameModule module, Timeline start, List<Event> events, @Nullable Game earlier) {
        this.host = host;
        player = new Player(module, start);
        session = player.session();
        screenStack = new ScreenStack(player, host);
        reports = new BugReports(screenStack, session);
        inputRouter = new InputRouter(player, screenStack, reports);
        overlay = new GameOverlay(player, screenStack);
        if (earlier != null) {
            player.succeed(earlier.player, !start.past().isEmpty());
        }
        resume(module, start, events);
        try {
            player.adopt(PlayerOptions.read());
        } catch (IOException unreadable) {
            hud().notice(HudLabel.USUAL_OPTIONS_ARE_IN_USE.with(Disk.explain(unreadable)));
        }
    }

    /**
     * A game that can be drawn, but in which nothing happens until {@link #release}.
     *
     * @param earlier a game whose log, zoom and leader it takes over
     */
    public static Game held(
            GameHost host, GameModule module, Timeline start, List<Event> events, @Nullable Game earlier) {
        Game game = new Game(host, module, start, events, earlier);
        game.held = true;
        return game;
    }

    public void release() {
        held = false;
        hud().notices().restart();
        host.fullScreen().accept(player.options().fullScreen());
    }

    public void showTitle() {
        screenStack.closeAll();
        hud().notices().announce(Text.NONE);
        screenStack.open(new TitleScreen(screenStack));
    }

    /** As its window closes. */
    public void autosave() {
        screenStack.saving().auto();
    }

    /** Carries on from a moment that has been fitted to the module. */
    public void resume(GameModule module, Timeline from, List<Event> events) {
        player.resume(module, from, events);
        screenStack.catchUp();
    }

    /** Brings the log to a moment that play reached out of sight. */
    public void recount(GameModule module, Timeline to, List<Timeline.Stride> strides) {
        session.recount(module, to, strides);
    }

    /** Says what the module's errors leave out of the game. */
    public void reportErrors(List<Problem> problems) {
        FooterHints.leftOut(problems).forEach(hud()::notice);
    }

    public Player player() {
        return player;
    }

    public Hud hud() {
        return player.hud();
    }

    public GameState state() {
        return session.state();
    }

    public Timeline timeline() {
        return session.timeline();
    }

    /** @param listener told, on the render thread, of every step and load */
    public void listen(Consumer<Timeline> listener) {
        session.listen(listener);
    }

    /** The computer's latest commands, each with the state in which it was given. */
    public List<Map.Entry<GameState, Command>> decisions() {
        return session.decisions();
    }

    /** The entry or placed thing that the pointer has been moved onto. */
    public Optional<Address> subject() {
        return inputRouter.pointerTarget().map(PointerTarget::address);
    }

    /** In the window's own units. */
    public Camera camera() {
        Camera seen = player.cameraController().camera();
        double by = player.magnification();
        return new Camera(seen.x(), seen.y(), seen.zoom() * by, seen.width() * by, seen.height() * by);
    }

    public void input(Input input) {
        inputRouter.input(input);
    }

    @Override
    public double draw(Frame window) {
        Frame frame = player.fit(window);
        Ref<GameMap> mapBefore = player.world().mapRef();
        inputRouter.catchUp();
        double now = player.time();
        if (!held) {
            advance(now);
        }
        if (!player.world().mapRef().equals(mapBefore)) {
            player.cameraController().cut();
        }
        Stage stage = session.stage();
        stage.setActive(player.active().id());
        boolean still = moveCamera(frame);
        overlay.beginFrame();
        still &= stage.draw(frame, player.cameraController().camera(), now, overlay::markFloor);
        still &= screenStack.saving().saveWriter().attend(frame);
        overlay.draw(frame, () -> FooterHints.toEditor(host, inputRouter.pointerTarget()));
        still &= reports.attend(frame);
        inputRouter.drawn();
        if (held) {
            return still ? IDLE : 0;
        }
        return still && (session.isStill() || screenStack.isAtTitle()) && inputRouter.isIdle()
                ? Math.min(hud().notices().nextChange(), stage.nextChange())
                : 0;
    }

    private void advance(double now) {
        session.setPaused(screenStack.top().isPresent());
        if (!screenStack.isAtTitle()) {
            session.advance(now);
        }
        screenStack.attend();
        Soundtrack.follow(player.world(), state().saga().music(), screenStack.isAtTitle());
    }

    /** Says whether it has come to rest. */
    private boolean moveCamera(Frame frame) {
        World world = player.world();
        Token focus = player.token(player.active());
        Spot wanted = session.stage()
                .scriptOverlay()
                .focus()
                .orElseGet(() -> CameraController.action(
                        world,
                        player.active(),
                        new Spot(focus.x(), focus.y()),
                        session.interest().or(player.orders()::keyedAim)));
        Optional<Area> fight = framed.get(List.of(world), () -> CameraController.framed(world)).stream()
                .filter(actor -> session.stage().scriptOverlay().focus().isEmpty()
                        && session.stage().fog().shows(actor.id()))
                .map(Actor::area)
                .reduce(Area::joined);
        return player.cameraController()
                .advance(
                        new Box(0, 0, frame.width(), frame.height()),
                        world.map().bounds(),
                        wanted,
                        fight,
                        Hud.clear(frame),
                        View.now());
    }
}
