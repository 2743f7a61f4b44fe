package delvekit.runtime.game;

import delvekit.model.content.item.Item;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.creation.Recruiting;
import delvekit.model.engine.Outcome;
import delvekit.model.engine.Recruit;
import delvekit.model.playtest.Timeline;
import delvekit.model.query.Camp;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.Trade;
import delvekit.model.rules.command.TravelOn;
import delvekit.model.save.SaveFolder;
import delvekit.model.save.SavedGame;
import delvekit.model.state.GameState;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.hud.HudModel;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.hud.PlayerOptions;
import delvekit.runtime.saves.QuickSave;
import delvekit.runtime.screen.ConfirmScreen;
import delvekit.runtime.screen.EndingScreen;
import delvekit.runtime.screen.Screen;
import delvekit.runtime.screen.ScreenHost;
import delvekit.runtime.screen.ShopScreen;
import delvekit.runtime.screen.TitleScreen;
import delvekit.runtime.screen.TransferScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The screens that are open over the game, and what they ask of it: saves, loads and new games. */
final class ScreenStack implements ScreenHost {
    private final Player player;
    private final Session session;
    private final GameHost host;
    private final GameSaving saving;
    private final Deque<Screen> screens = new ArrayDeque<>();
    private boolean trading;

    ScreenStack(Player player, GameHost host) {
        this.player = player;
        session = player.session();
        this.host = host;
        saving = new GameSaving(player.hud(), session, host.saves(), this::isAtTitle);
    }

    GameSaving saving() {
        return saving;
    }

    Optional<Screen> top() {
        return Optional.ofNullable(screens.peek());
    }

    boolean isAtTitle() {
        return screens.peekLast() instanceof TitleScreen;
    }

    /** After a rewind or an edit, an ending that no longer holds is taken off the screen. */
    void catchUp() {
        if (screens.peekLast() instanceof EndingScreen && session.state().ending() == GameState.Ending.NONE) {
            closeAll();
        }
    }

    /** Opens and closes what the state of the game calls for. */
    void attend() {
        if (!session.waiting() || isAtTitle()) {
            return;
        }
        List<Event> news = session.takeNews();
        if (session.state().ending() != GameState.Ending.NONE
                && session.state().conversation().isEmpty()) {
            if (!(screens.peekLast() instanceof EndingScreen)) {
                closeAll();
                open(new EndingScreen(this));
            }
            return;
        }
        if (news.stream()
                .anyMatch(event -> event instanceof Event.Travelled
                        || event instanceof Event.Rested
                        || event instanceof Event.BattleEnded)) {
            saving.auto();
        }
        news.stream().filter(event -> session.state().conversation().isEmpty()).forEach(event -> {
            if (event instanceof Event.Opened opened) {
                open(new TransferScreen(this, opened.container()));
            }
        });
        boolean open = Trade.shop(world()).isPresent();
        if (open && !trading) {
            open(new ShopScreen(this));
        } else if (open && screens.isEmpty()) {
            player.issue(Trade.LEAVE);
        }
        screens.removeIf(screen -> !open && screen instanceof ShopScreen);
        trading = open;
    }

    @Override
    public HudModel model() {
        return player;
    }

    @Override
    public void open(Screen screen) {
        player.hud().menu().close();
        screens.push(screen);
        player.hud().ui().forgetFocus();
    }

    @Override
    public void close() {
        screens.poll();
        player.hud().ui().forgetFocus();
    }

    @Override
    public void closeAll() {
        screens.clear();
    }

    @Override
    public void say(Text text) {
        player.hud().refuse(text);
    }

    @Override
    public void setOptions(PlayerOptions options) {
        if (options.fullScreen() != player.options().fullScreen()) {
            host.fullScreen().accept(options.fullScreen());
        }
        player.adopt(options);
        try {
            options.write();
        } catch (IOException failure) {
            player.hud().notice(HudLabel.OPTIONS_COULD_NOT_BE_STORED.with(Disk.explain(failure)));
        }
    }

    @Override
    public void begin(List<Recruit> party) {
        Outcome.Done start = new Recruiting(module())
                .begin(party, session.state().seed() + session.state().clock());

        play(new Outcome.Done(
                start.state()
                        .withExpedition(start.state()
                                .expedition()
                                .withDifficulty(session.state().expedition().difficulty()))
                        .withSaga(start.state()
                                .saga()
                                .withLanguage(session.state().saga().language())),
                start.events()));
    }

    private void play(Outcome.Done from) {
        closeAll();
        player.hud().log().clear();
        trading = false;
        player.resume(module(), Timeline.of(module(), from), from.events());
    }

    @Override
    public List<SaveFolder.Slot> saves() {
        return saving.slots();
    }

    @Override
    public boolean hasSave(String name) {
        return Files.exists(saving.saves().named(name));
    }

    @Override
    public void save(String name) {
        closeAll();
        saving.named(name);
    }

    void travelOn(TravelOn onward) {
        if (LootInReach.loose(world()).isEmpty()) {
            player.issue(onward);
        } else {
            open(new ConfirmScreen(this, HudLabel.LOOT_HERE, HudLabel.TRAVEL_ON_ANYWAY, () -> player.issue(onward)));
        }
    }

    /** Says what it will cost, and asks. */
    void rest(Rest rest) {
        rest.refusal(world()).ifPresentOrElse(this::say, () -> {
            Camp camp = Camp.of(world(), player.active());
            Text question = Stream.of(
                            HudLabel.REST_QUESTION,
                            camp.safe() ? HudLabel.REST_IS_SAFE : Text.NONE,
                            camp.supplies() > 0
                                    ? HudLabel.REST_USES.with(
                                            camp.supplies(),
                                            module().shownName(Item.class, camp.supply()),
                                            LootInReach.count(world().progress().pack(), camp.supply()))
                                    : Text.NONE,
                            camp.risk() > 0 ? HudLabel.REST_RISK.with(camp.risk()) : Text.NONE)
                    .filter(part -> !part.isEmpty())
                    .collect(Text.joining(" "));
            open(new ConfirmScreen(this, question, HudLabel.REST, () -> player.issue(rest), true));
        });
    }

    void quickLoad() {
        try {
            QuickSave.read(saving.saves())
                    .ifPresentOrElse(
                            this::load,
                            () -> say(HudLabel.NO_QUICK_SAVE_YET.with(
                                    player.options().cap(KeyAction.QUICK_SAVE))));
        } catch (IOException failure) {
            player.hud().notice(Text.of(SavedGame.explain(failure)));
        }
    }

    @Override
    public void load(GameState saved) {
        try {
            Outcome.Done fitted = SavedGame.reconcile(module(), saved);

            play(fitted);
        } catch (BadInput unplayable) {
            player.hud().notice(HudLabel.SAVE_CANNOT_BE_LOADED.with(unplayable.getMessage()));
        }
    }

    @Override
    public Optional<Runnable> retry() {
        return Optional.of(session.timeline().resumable().now())
                .filter(start -> session.state().ending() == GameState.Ending.DEFEAT
                        && start.battle().isPresent())
                .map(start -> () -> load(start.withSeed(start.seed() + 1)));
    }

    @Override
    public void toTitle() {
        saving.auto();
        closeAll();
        open(new TitleScreen(this));
    }

    @Override
    public Optional<Runnable> quit() {
        return host.quit().map(quit -> () -> saving.auto(quit));
    }

    @Override
    public Optional<Consumer<Path>> other() {
        return host.other();
    }
}
