package delvekit.runtime.screen;

import delvekit.model.content.Quest;
import delvekit.model.rules.Actor;
import delvekit.model.rules.GameTime;
import delvekit.model.rules.Journal;
import delvekit.model.rules.World;
import delvekit.model.state.GameState;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.stream.Stream;

/** Victory or defeat, with what the party did, and the ways to go on. */
public record EndingScreen(Lobby lobby) implements Screen {
    @Override
    public boolean isOptional() {
        return false;
    }

    private List<Window.Way> ways() {
        return Stream.concat(
                        lobby.retry().stream().map(retry -> new Window.Way(ScreenLabel.TRY_FIGHT_AGAIN, retry)),
                        Stream.of(
                                new Window.Way(
                                        ScreenLabel.LOAD_A_SAVE, () -> lobby.open(new SavesScreen(lobby, false))),
                                new Window.Way(ScreenLabel.NEW_GAME, () -> lobby.open(new PartyScreen(lobby))),
                                new Window.Way(ScreenLabel.TITLE_SCREEN, lobby::toTitle)))
                .toList();
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        World world = lobby.world();
        boolean won = world.progress().ending() == GameState.Ending.VICTORY;
        Journal journal = new Journal(world);
        Box box = Window.plain(pen, ui, view, 560, 280 + ways().size() * (Window.BAR + 10));
        pen.text(
                won ? ScreenLabel.THE_END : ScreenLabel.DEFEAT,
                box.centreX(),
                box.y() + 30,
                Look.BANNER,
                Pen.Align.CENTRE,
                won ? Look.GOLD : Look.HARM);
        pen.text(
                pen.shortened(
                        won
                                ? ScreenLabel.YOU_HAVE_FINISHED.with(
                                        world.module().manifest().name())
                                : world.heroes().stream().allMatch(Actor::isDown)
                                        ? ScreenLabel.WHOLE_PARTY_HAS_FALLEN
                                        : ScreenLabel.PARTY_HAS_FAILED,
                        box.width(),
                        Look.SPEECH),
                box.centreX(),
                box.y() + 72,
                Look.SPEECH,
                Pen.Align.CENTRE,
                Look.TEXT);
        List<Actor> heroes = world.heroes();
        double step = Math.min(100, box.width() / heroes.size());
        for (int i = 0; i < heroes.size(); i++) {
            double x = box.centreX() + (i + 0.5 - heroes.size() / 2.0) * step;
            lobby.table().token(heroes.get(i)).portrait(pen, x, box.y() + 128, 29, 1);
            pen.text(
                    pen.shortened(Text.of(heroes.get(i).name()), step - 6, Look.SMALL),
                    x,
                    box.y() + 170,
                    Look.SMALL,
                    Pen.Align.CENTRE,
                    Look.TEXT);
            pen.text(
                    ScreenLabel.LEVEL.with(heroes.get(i).sheet().level()),
                    x,
                    box.y() + 186,
                    Look.SMALL,
                    Pen.Align.CENTRE,
                    Look.MUTED);
        }
        pen.text(
                Text.concat(
                        GameTime.reading(world),
                        "  ·  ",
                        ScreenLabel.FIGHTS_WON.with(world.progress().won().size()),
                        "  ·  ",
                        ScreenLabel.QUESTS_DONE.with(journal.quests().stream()
                                .filter(quest -> journal.ending(quest) == Quest.Ending.DONE)
                                .count()),
                        "  ·  ",
                        ScreenLabel.GP.with(world.progress().gold())),
                box.centreX(),
                box.y() + 222,
                Look.BODY,
                Pen.Align.CENTRE,
                Look.GOLD);
        Window.column(pen, ui, box.under(256).across(0.22, 0.78), ways());
    }
}
