package delvekit.runtime.game;

import delvekit.model.content.GameMap;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.EndTurn;
import delvekit.model.rules.Narration;
import delvekit.model.rules.Nominate;
import delvekit.model.rules.Outcome;
import delvekit.model.rules.Search;
import delvekit.model.rules.Trade;
import delvekit.model.rules.World;
import delvekit.model.state.GameState;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.View;
import delvekit.runtime.effects.Spot;
import delvekit.runtime.hud.DialoguePanel;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.hud.Table;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Input;
import delvekit.runtime.widget.Ui;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The game, the same in the editor's window as in its own. Everything here happens on the render thread. */
public final class Game implements View, Table {

    private final Hud hud;
    private final Session session;
    private final Follow follow = new Follow();
    private final Orders orders = new Orders(this::carryOut);
    private final Queue<String> saveFailures = new ConcurrentLinkedQueue<>();
    /** A key pressed during a walk takes effect when the walk ends, so that tapping ahead loses nothing. */
    private final Deque<Input> typedAhead = new ArrayDeque<>();

    private boolean held;
    private boolean trading;

    /** @param hostKeys the keys that the window around the game adds, for the line of help */
    public Game(String hostKeys, GameModule module, Outcome.Done start) {
        this(hostKeys, module, start, null);
    }

    private Game(String hostKeys, GameModule module, Outcome.Done start, @Nullable Game earlier) {
        hud = new Hud(hostKeys);
        session = new Session(hud, module, start.state());
        if (earlier != null) {
            earlier.session.skipAnimation();
            // A new game has had no command yet, and starts with a clean log.
            earlier.hud.log().notes().stream()
                    .filter(note -> start.state().clock() > 0)
                    .forEach(hud.log()::add);
            session.succeed(earlier.session);
            follow.succeed(earlier.follow);
            orders.pick(world(), earlier.active());
        }
        load(module, start);
    }

    /**
     * A game that can be drawn, but in which nothing happens until {@link #release}.
     *
     * @param earlier a game whose log, zoom and leader it takes over
     */
    public static Game held(String hostKeys, GameModule module, Outcome.Done start, @Nullable Game earlier) {
        Game game = new Game(hostKeys, module, start, earlier);
        game.held = true;
        return game;
    }

    public void release() {
        held = false;
        hud.notices().restart();
    }

    /** Carries on from a state, under a module that may have changed. Nothing that was moving survives. */
    private void load(GameModule module, Outcome.Done loaded) {
        session.load(module, loaded);
        orders.spellcraft().spent();
        orders.cancel();
        orders.point(Optional.empty());
        typedAhead.clear();
        follow.cut();
        hud.menu().close();
    }

    /** Says what the module's errors leave out of the game. */
    public void reportErrors(List<Problem> problems) {
        Hints.leftOut(problems).forEach(this::notice);
    }

    public void notice(String text) {
        hud.notices().post(text);
        if (hud.log().notes().stream().noneMatch(note -> note.text().equals(text))) {
            hud.log().add(new Narration.Note(text, "", Narration.Tone.QUIET));
        }
    }

    public GameState state() {
        return session.state();
    }

    /** The state that a save should hold: the present one, unless the party is defeated. */
    public GameState resumable() {
        return session.resumable();
    }

    public Hud hud() {
        return hud;
    }

    public Camera camera() {
        return follow.camera();
    }

    public void input(Input input) {
        Ui ui = hud.ui();
        if (input instanceof Input.Pointed at) {
            point(at.x(), at.y());
        } else if (input instanceof Input.Clicked at) {
            point(at.x(), at.y());
            if (ui.hasPointer()) {
                ui.click();
            } else if (hud.menu().isOpen() || hud.journal().isOpen()) {
                hud.closePanels();
            } else if (exploringOrFighting()) {
                orders.cursor().ifPresent(spot -> orders.click(world(), spot));
            }
        } else if (input instanceof Input.Dragged drag) {
            follow.drag(drag.dx(), drag.dy());
        } else if (input instanceof Input.Scrolled scroll) {
            if (hud.journal().isOpen()) {
                hud.journal().step((int) -Math.signum(scroll.notches()));
            } else if (hud.menu().isOpen()) {
                hud.menu().key(this, scroll);
            } else if (!hud.log().scroll(ui, scroll.notches())) {
                follow.zoom(scroll.notches(), ui.x(), ui.y());
            }
        } else if (input instanceof Input.Cancelled || input == Input.Key.BACK) {
            hud.closePanels();
            orders.cancel();
        } else if (input == Input.Key.JOURNAL) {
            hud.journal().setOpen(!hud.journal().isOpen());
        } else if (input instanceof Input.Stepped step && hud.journal().isOpen()) {
            hud.journal().step(step.direction().y());
        } else if (input == Input.Key.HISTORY) {
            hud.dialogue().toggleHistory();
        } else if (input == Input.Key.QUICK_SAVE) {
            ways().quickSave(saveFailures::add);
        } else if (input == Input.Key.TAKE_OVER) {
            setWatching(!session.isWatched());
        } else if (input == Input.Key.DEBUG) {
            orders.toggleDebug();
        } else if (input == Input.Key.QUICK_LOAD) {
            ways().quickLoad();
        } else if (waiting()) {
            key(input);
        } else if (state().battle().isEmpty() && typedAhead.size() < 2) {
            typedAhead.add(input);
        }
    }

    private void point(double x, double y) {
        hud.ui().point(x, y);
        orders.point(
                hud.ui().hasPointer() ? Optional.empty() : Optional.of(new Spot(camera().mapX(x), camera().mapY(y))));
    }

    private boolean exploringOrFighting() {
        return waiting() && state().conversation().isEmpty() && state().ending() == GameState.Ending.NONE;
    }

    private void key(Input input) {
        World world = world();
        int number = input instanceof Input.Numbered numbered ? numbered.index() : -1;
        boolean proceed = input == Input.Key.CONFIRM || input == Input.Key.PASS;
        follow.resume();
        if (state().conversation().isPresent()) {
            DialoguePanel.answer(world, input).ifPresent(this::issue);
        } else if (input == Input.Key.MENU && exploringOrFighting()) {
            orders.cancel();
            hud.menu().toggle();
        } else if (hud.menu().isOpen() && number < 0) {
            hud.menu().key(this, input);
        } else if (number >= 0) {
            hud.menu().close();
            (state().ending() == GameState.Ending.NONE ? actions() : restarts())
                    .stream()
                            .skip(number)
                            .findFirst()
                            .ifPresent(action -> action.run().run());
        } else if (input instanceof Input.Stepped step && exploringOrFighting()) {
            orders.step(world, step.direction());
        } else if (proceed && orders.isAiming()) {
            orders.cursor().ifPresent(spot -> orders.click(world, spot));
        } else if (input == Input.Key.PASS && world.battle().isPresent()) {
            issue(new EndTurn(active().id()));
        } else if (input == Input.Key.PASS && exploringOrFighting()) {
            issue(new Search(active().id()));
        } else if (input == Input.Key.NEXT) {
            orders.next(world);
        } else if (input == Input.Key.USE
                || (input == Input.Key.CONFIRM && world.battle().isEmpty())) {
            orders.useNearest(world);
        }
    }

    private void carryOut(Intent intent) {
        if (intent.leadsOn() && !trading) {
            hud.closePanels();
        }
        intent.refusal().ifPresent(hud.notices()::flash);
        if (intent.commands().stream().anyMatch(CastSpell.class::isInstance)) {
            orders.spellcraft().spent();
        }
        session.order(intent.commands());
        session.advance(View.now());
        follow.resume();
    }

    @Override
    public void issue(Command command) {
        orders.issue(command);
    }

    private Restarts ways() {
        return new Restarts(session, hud, loaded -> load(session.module(), loaded));
    }

    /** Whether the computer plays the party too, until this fight ends. */
    public void setWatching(boolean watching) {
        session.setWatched(watching);
        orders.cancel();
        hud.notices()
                .flash(session.isWatched() ? "The computer plays the party. T takes over." : "You have the party.");
    }

    /** The computer's latest commands, each with the state in which it was given. */
    public List<Map.Entry<GameState, Command>> decisions() {
        return session.decisions();
    }

    @Override
    public double draw(Frame frame) {
        double now = View.now();
        Ref<GameMap> mapBefore = world().mapRef();
        if (!held) {
            session.advance(now);
        }
        if (waiting() && !typedAhead.isEmpty()) {
            Input typed = typedAhead.remove();
            if (state().battle().isEmpty()) {
                key(typed);
            }
        }
        if (!world().mapRef().equals(mapBefore)) {
            follow.cut();
        }
        for (String failure = saveFailures.poll(); failure != null; failure = saveFailures.poll()) {
            notice(failure);
        }
        attend();
        session.stage().setActive(active().id());
        Token focus = token(active());
        boolean still = follow.advance(
                frame,
                world().map().bounds(),
                session.stage()
                        .curtain()
                        .focus()
                        .orElseGet(() ->
                                Follow.action(world(), active(), new Spot(focus.x(), focus.y()), session.interest())),
                now);
        String[] tip = {""};
        still &= session.stage()
                .draw(
                        frame,
                        camera(),
                        now,
                        pen -> tip[0] = exploringOrFighting() ? orders.mark(pen, camera(), world()) : "");
        if (exploringOrFighting()) {
            frame.vectors(pen -> orders.explain(pen, camera()));
        }
        String pointed = orders.cursor()
                .filter(at -> camera().box(Square.containing(at.x(), at.y()))
                        .inset(-2)
                        .contains(hud.ui().x(), hud.ui().y()))
                .map(at -> tip[0])
                .orElse("");
        frame.vectors(pen -> {
            session.stage().translate(pen);
            hud.draw(pen, frame, this, Hints.of(world(), hud.menu().isOpen(), orders.isAiming()), pointed);
        });
        if (held) {
            return still ? IDLE : 0;
        }
        return still && waiting() && typedAhead.isEmpty()
                ? Math.min(hud.notices().nextChange(), session.stage().nextChange())
                : 0;
    }

    /** Follows what scripts have asked for: their music, and a shop that has just opened. */
    private void attend() {
        if (!held) {
            Speaker.loop(world().module().find(Kind.SOUND, state().saga().music()));
        }
        boolean open = Trade.shop(world()).isPresent();
        if (open != trading) {
            hud.menu().setOpen(open);
        } else if (open && waiting() && !hud.menu().isOpen()) {
            issue(Trade.LEAVE);
        }
        trading = open;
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
        if (exploringOrFighting()) {
            orders.pick(world(), actor);
        } else if (state().conversation().isPresent()) {
            issue(new Nominate(actor.id()));
        }
    }

    @Override
    public List<Choice> restarts() {
        return ways().ways();
    }
}
