package delvekit.runtime.game;

import delvekit.model.engine.Engine;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.ChooseRoller;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.SetLanguage;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.state.GameState;
import delvekit.model.text.HudLabel;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.View;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.hud.HudModel;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.hud.PlayerOptions;
import delvekit.runtime.input.ClickIntent;
import delvekit.runtime.input.Orders;
import delvekit.runtime.scene.Token;
import delvekit.runtime.stage.CameraController;
import java.util.List;
import java.util.Optional;

/** The player's seat at a game: what they see of it, their options, and the way from an order to the rules. */
public final class Player implements HudModel {
    private final Hud hud = new Hud();
    private final KeyState keys = new KeyState();
    private final CameraController cameraController = new CameraController();
    private final Orders orders =
            new Orders(this::carryOut, keys::request, name -> hud.menu().open(this, name));
    private final Session session;
    private PlayerOptions options = PlayerOptions.USUAL;
    private double magnification = 1;

    /** The time that animations run by, at the player's speed; and the real time when it was last moved on. */
    private double now;

    private double realNow = View.now();

    Player(GameModule module, Timeline start) {
        session = new Session(hud, module, start);
    }

    Hud hud() {
        return hud;
    }

    KeyState keys() {
        return keys;
    }

    CameraController cameraController() {
        return cameraController;
    }

    Orders orders() {
        return orders;
    }

    Session session() {
        return session;
    }

    /** Takes over another's zoom and leader, and its log unless this is a fresh playtest. */
    void succeed(Player earlier, boolean withLog) {
        earlier.session.skipAnimation();
        if (withLog) {
            hud.log().carryOn(earlier.hud.log());
        }
        session.succeed(earlier.session);
        cameraController.succeed(earlier.cameraController);
        orders.pick(world(), earlier.active());
    }

    /** Nothing that was moving, aimed or typed ahead survives. */
    void resume(GameModule module, Timeline from, List<Event> events) {

        boolean rewound = from.past().size() < session.timeline().past().size()
                && !from.ahead().isEmpty();
        session.load(module, from, events);
        if (rewound) {
            hud.notices().flash(HudLabel.REWOUND);
        }
        orders.castingSettings().spent();
        orders.cancel();
        orders.point(Optional.empty());
        keys.forget();
        cameraController.cut();
        hud.menu().close();
    }

    void adopt(PlayerOptions chosen) {
        options = chosen;
        Speaker.setVolumes(chosen.volume() * chosen.music() / 1e4, chosen.volume() * chosen.effects() / 1e4);
    }

    /** The window's frame in the HUD's units. */
    Frame fit(Frame window) {
        magnification = options.magnification(window.width(), window.height());
        return window.magnified(magnification);
    }

    double magnification() {
        return magnification;
    }

    /** Moves the animations' time on to the present. */
    double time() {
        now += (View.now() - realNow) * options.speed() / 100;
        realNow = View.now();
        return now;
    }

    /** Whether the player could give a hero an order. */
    boolean isInCommand() {
        return waiting()
                && session.state().conversation().isEmpty()
                && session.state().ending() == GameState.Ending.NONE;
    }

    private void carryOut(ClickIntent intent) {
        if (intent.leadsOn()) {
            hud.menu().close();
        }
        intent.refusal().ifPresent(hud::refuse);
        if (intent.commands().stream().anyMatch(CastSpell.class::isInstance)) {
            orders.castingSettings().spent();
        }
        session.order(intent.commands());
        session.advance(time());
        cameraController.resume();
    }

    void toggleWatching() {
        boolean on = !PlayerSetting.Watch.isOn(Engine.world(session.module(), session.state()));
        orders.cancel();
        issue(new PlayerSetting.Watch(on));
    }

    @Override
    public void issue(Command command) {
        if (command instanceof PlayerSetting || command instanceof TesterCommand || command instanceof SetLanguage) {
            session.interject(command);
        } else {
            orders.issue(command);
        }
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
    public List<Choice> prompts() {
        return isInCommand() ? orders.prompts(world()) : List.of();
    }

    @Override
    public void pick(Actor actor) {
        if (isInCommand()) {
            orders.pick(world(), actor);
        } else if (session.state().conversation().isPresent()) {
            issue(new ChooseRoller(actor.id()));
        }
    }

    @Override
    public void perform(KeyAction control) {
        keys.request(control);
    }

    @Override
    public boolean isHeld(KeyAction control) {
        return keys.isHeld(control);
    }

    @Override
    public PlayerOptions options() {
        return options;
    }
}
