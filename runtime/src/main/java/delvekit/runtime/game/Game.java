package delvekit.runtime.game;

import delvekit.model.content.GameMap;
import delvekit.model.core.Address;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Actor;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Cheat;
import delvekit.model.rules.Command;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Event;
import delvekit.model.rules.Narration;
import delvekit.model.rules.Nominate;
import delvekit.model.rules.Outcome;
import delvekit.model.rules.Preference;
import delvekit.model.rules.Speak;
import delvekit.model.rules.World;
import delvekit.model.state.GameState;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.audio.Foley;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.View;
import delvekit.runtime.effects.Spot;
import delvekit.runtime.hud.Control;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.hud.Options;
import delvekit.runtime.hud.Table;
import delvekit.runtime.scene.Minimap;
import delvekit.runtime.scene.Token;
import delvekit.runtime.screen.TitleScreen;
import delvekit.runtime.widget.Input;
import delvekit.runtime.widget.Ui;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game, the same in the editor's window as in its own. Everything here happens on the render thread. */
public final class Game implements View, Table {
    private final Venue venue;
    private final Hud hud = new Hud();
    private final Session session;
    private final Follow follow = new Follow();
    private final Orders orders = new Orders(this::carryOut, this::perform);
    private final Hall hall;
    private final Guides guides = new Guides(orders);
    private final Controls controls;
    private final Reports reports;
    private Options options = Options.USUAL;
    private double magnification = 1;
    /** The time that animations run by, at the player's speed; and the real time when it was last moved on. */
    private double now;

    private double realNow = View.now();
    private boolean held;

    public Game(Venue venue, GameModule module, Outcome.Done start) {
        this(venue, module, Timeline.of(module, start), start.events(), null);
    }

    private Game(Venue venue, GameModule module, Timeline start, List<Event> events, @Nullable Game earlier) {
        this.venue = venue;
        session = new Session(hud, module, start);
        hall = new Hall(this, session, venue);
        reports = new Reports(hall, session);
        controls = new Controls(this, session, orders, follow, hall);
        if (earlier != null) {
            earlier.session.skipAnimation();
            // Another playtest starts with a clean log.
            earlier.hud.log().notes().stream()
                    .filter(note -> !start.past().isEmpty())
                    .forEach(hud.log()::add);
            session.succeed(earlier.session);
            follow.succeed(earlier.follow);
            orders.pick(world(), earlier.active());
        }
        resume(module, start, events);
        try {
            adopt(Options.read());
        } catch (IOException unreadable) {
            notice(HudLabel.USUAL_OPTIONS_ARE_IN_USE.with(Disk.explain(unreadable)));
        }
    }

    /**
     * A game that can be drawn, but in which nothing happens until {@link #release}.
     *
     * @param earlier a game whose log, zoom and leader it takes over
     */
    public static Game held(
            Venue venue, GameModule module, Timeline start, List<Event> events, @Nullable Game earlier) {
        Game game = new Game(venue, module, start, events, earlier);
        game.held = true;
        return game;
    }

    public void release() {
        held = false;
        hud.notices().restart();
        venue.fullScreen().accept(options.fullScreen());
    }

    public void showTitle() {
        hall.closeAll();
        hud.notices().announce(Text.NONE);
        hall.open(new TitleScreen(hall));
    }

    /** As its window closes. */
    public void autosave() {
        hall.saving().auto();
    }

    /** Carries on from a moment that has been fitted to the module. Nothing that was moving survives. */
    public void resume(GameModule module, Timeline from, List<Event> events) {
        if (from.past().size() < timeline().past().size() && !hud.log().notes().isEmpty()) {
            session.skipAnimation();
            hud.log().add(new Narration.Note(HudLabel.REWOUND, Text.NONE, Narration.Tone.HEADING));
        }
        session.load(module, from, events);
        hall.catchUp();
        orders.spellcraft().spent();
        orders.cancel();
        orders.point(Optional.empty());
        controls.forget();
        follow.cut();
        hud.menu().close();
    }

    void adopt(Options chosen) {
        options = chosen;
        Speaker.setVolumes(chosen.volume() * chosen.music() / 1e4, chosen.volume() * chosen.effects() / 1e4);
    }

    /** Says what the module's errors leave out of the game. */
    public void reportErrors(List<Problem> problems) {
        Hints.leftOut(problems).forEach(this::notice);
    }

    public void notice(Text text) {
        hud.notices().post(text);
        if (hud.log().notes().stream().noneMatch(note -> note.text().equals(text))) {
            hud.log().add(new Narration.Note(text, Text.NONE, Narration.Tone.QUIET));
        }
    }

    void refuse(Text reason) {
        hud.notices().flash(reason);
        Speaker.play(Foley.REFUSAL);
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

    /** The entry or placed thing that the pointer has been moved onto. */
    public Optional<Address> subject() {
        return controls.pointee().map(Pointee::address);
    }

    Reports reports() {
        return reports;
    }

    public Hud hud() {
        return hud;
    }

    /** In the window's own units. */
    public Camera camera() {
        Camera seen = follow.camera();
        return new Camera(
                seen.x(),
                seen.y(),
                seen.zoom() * magnification,
                seen.width() * magnification,
                seen.height() * magnification);
    }

    double magnification() {
        return magnification;
    }

    public void input(Input input) {
        controls.input(input);
    }

    /** Whether the player could give a hero an order. */
    boolean isInCommand() {
        return waiting() && state().conversation().isEmpty() && state().ending() == GameState.Ending.NONE;
    }

    private void carryOut(Intent intent) {
        if (intent.leadsOn()) {
            hud.menu().close();
        }
        intent.refusal().ifPresent(this::refuse);
        if (intent.commands().stream().anyMatch(CastSpell.class::isInstance)) {
            orders.spellcraft().spent();
        }
        session.order(intent.commands());
        session.advance(time());
        follow.resume();
    }

    private double time() {
        now += (View.now() - realNow) * options.speed() / 100;
        realNow = View.now();
        return now;
    }

    @Override
    public void issue(Command command) {
        if (command instanceof Preference || command instanceof Cheat || command instanceof Speak) {
            session.interject(command);
        } else {
            orders.issue(command);
        }
    }

    void toggleWatching() {
        boolean on = !Preference.Watch.isOn(Engine.world(session.module(), state()));
        orders.cancel();
        issue(new Preference.Watch(on));
    }

    /** The computer's latest commands, each with the state in which it was given. */
    public List<Map.Entry<GameState, Command>> decisions() {
        return session.decisions();
    }

    @Override
    public double draw(Frame window) {
        magnification = options.magnification(window.width(), window.height());
        Frame frame = window.magnified(magnification);
        Ref<GameMap> mapBefore = world().mapRef();
        controls.catchUp();
        time();
        if (!held) {
            session.setPaused(hall.top().isPresent());
            if (!hall.isAtTitle()) {
                session.advance(now);
            }
            hall.attend();
            Soundtrack.follow(world(), state().saga().music(), hall.isAtTitle());
        }
        if (!world().mapRef().equals(mapBefore)) {
            follow.cut();
        }
        Stage stage = session.stage();
        stage.setActive(active().id());

        Token focus = token(active());
        boolean still = follow.advance(
                frame,
                world().map().bounds(),
                stage.curtain()
                        .focus()
                        .orElseGet(() -> Follow.action(
                                world(),
                                active(),
                                new Spot(focus.x(), focus.y()),
                                session.interest().or(orders::keyedAim))),
                realNow);
        boolean marking = isInCommand() && hall.top().isEmpty();
        Text[] tip = {Text.NONE};
        still &= stage.draw(
                frame,
                follow.camera(),
                now,
                pen -> tip[0] = marking ? guides.mark(pen, follow.camera(), world()) : Text.NONE);
        still &= hall.saving().scribe().attend(frame);
        overlay(frame, marking, tip[0]);
        still &= reports.attend(frame);
        controls.drawn();
        if (held) {
            return still ? IDLE : 0;
        }
        return still && (session.isStill() || hall.isAtTitle()) && controls.isIdle()
                ? Math.min(hud.notices().nextChange(), stage.nextChange())
                : 0;
    }

    private void overlay(Frame frame, boolean marking, Text mapTip) {
        Ui ui = hud.ui();
        Camera camera = follow.camera();
        Stage stage = session.stage();
        Box view = new Box(0, 0, frame.width(), frame.height());
        if (isHeld(Control.MINIMAP)) {
            Minimap.draw(frame, camera, world(), stage.fog());
        }
        frame.vectors(pen -> {
            stage.translate(pen);
            ui.beginFrame();
            if (marking) {
                guides.explain(pen, camera);
            }
            if (isHeld(Control.HIGHLIGHT)) {
                Sighting.label(pen, camera, Sighting.all(world(), stage.fog()));
            }
            // An aim that the keys have moved has its words beside it, not at the pointer.
            orders.cursor().ifPresent(at -> ui.tip(mapTip, camera.box(Square.containing(at.x(), at.y()))));
            if (hall.isAtTitle()) {
                TitleScreen.backdrop(pen, view, world().module());
            } else {
                hud.draw(pen, frame, this);
            }
            hall.top().ifPresent(screen -> {
                ui.beginFrame();
                screen.draw(pen, ui, view);
            });
            Hud.footer(
                    pen,
                    frame,
                    hall.top().isPresent()
                            ? Hints.IN_A_SCREEN
                            : Preference.Watch.isOn(world())
                                    ? Text.concat(
                                            HudLabel.COMPUTER_IS_PLAYING_PARTY,
                                            " · ",
                                            HudLabel.TAKES_OVER.with(options.cap(Control.TAKE_OVER)))
                                    : Hints.of(world(), options, hud.menu().isOpen(), orders.isAiming()),
                    Hints.toEditor(venue, controls.pointee()));
            if (hall.top().isPresent()) {
                hud.notices().drawLatest(pen, ui, frame);
            } else {
                hud.notices().draw(pen, ui, frame);
            }
            ui.endFrame(pen, frame);
        });
    }

    @Override
    public World world() {
        return session.stage().world();
    }

    @Override
    public Token token(Actor actor) {
        return session.stage().token(actor.id()).orElseThrow();
    }

    @Override
    public Actor active() {
        return world().actor(world().progress().scene().roller()).orElseGet(() -> orders.hero(world()));
    }

    @Override
    public boolean waiting() {
        return session.waiting();
    }

    @Override
    public List<Choice> actions() {
        return orders.hotbar(world());
    }

    @Override
    public List<Drawer> drawers() {
        return orders.drawers(world());
    }

    @Override
    public void pick(Actor actor) {
        if (isInCommand()) {
            orders.pick(world(), actor);
        } else if (state().conversation().isPresent()) {
            issue(new Nominate(actor.id()));
        }
    }

    @Override
    public void perform(Control control) {
        controls.perform(control);
    }

    @Override
    public boolean isHeld(Control control) {
        return controls.isHeld(control);
    }

    @Override
    public Options options() {
        return options;
    }
}
