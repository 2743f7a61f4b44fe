package delvekit.runtime.screen;

import delvekit.model.content.story.Quest;
import delvekit.model.query.GameTime;
import delvekit.model.query.Journal;
import delvekit.model.state.GameState;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.stream.Stream;

/** Victory or defeat, with what the party did, and the ways to go on. */
public record EndingScreen(ScreenHost host) implements Screen {
    @Override
    public boolean isOptional() {
        return false;
    }

    private List<ScreenFrame.Way> ways() {
        return Stream.concat(
                        host.retry().stream().map(retry -> new ScreenFrame.Way(ScreenLabel.TRY_FIGHT_AGAIN, retry)),
                        Stream.of(
                                new ScreenFrame.Way(
                                        ScreenLabel.LOAD_A_SAVE, () -> host.open(new SavesScreen(host, false))),
                                new ScreenFrame.Way(ScreenLabel.NEW_GAME, () -> host.open(new PartyScreen(host))),
                                new ScreenFrame.Way(ScreenLabel.TITLE_SCREEN, host::toTitle)))
                .toList();
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        World world = host.world();
        boolean won = world.progress().ending() == GameState.Ending.VICTORY;
        Journal journal = new Journal(world);
        Box box = ScreenFrame.plain(pen, ui, view, 560, 280 + ways().size() * (ScreenFrame.BAR + 10));
        pen.text(
                won ? ScreenLabel.THE_END : ScreenLabel.DEFEAT,
                box.centreX(),
                box.y() + 30,
                Theme.BANNER,
                Pen.Align.CENTRE,
                won ? Theme.GOLD : Theme.HARM);
        pen.text(
                pen.shortened(
                        won
                                ? ScreenLabel.YOU_HAVE_FINISHED.with(
                                        world.module().manifest().name())
                                : world.heroes().stream().allMatch(Actor::isDown)
                                        ? ScreenLabel.WHOLE_PARTY_HAS_FALLEN
                                        : ScreenLabel.PARTY_HAS_FAILED,
                        box.width(),
                        Theme.SPEECH),
                box.centreX(),
                box.y() + 72,
                Theme.SPEECH,
                Pen.Align.CENTRE,
                Theme.TEXT);
        List<Actor> heroes = world.heroes();
        double step = Math.min(100, box.width() / heroes.size());
        for (int i = 0; i < heroes.size(); i++) {
            double x = box.centreX() + (i + 0.5 - heroes.size() / 2.0) * step;
            host.model().token(heroes.get(i)).portrait(pen, x, box.y() + 128, 29, 1);
            pen.text(
                    pen.shortened(Text.of(heroes.get(i).name()), step - 6, Theme.SMALL),
                    x,
                    box.y() + 170,
                    Theme.SMALL,
                    Pen.Align.CENTRE,
                    Theme.TEXT);
            pen.text(
                    ScreenLabel.LEVEL.with(heroes.get(i).sheet().level()),
                    x,
                    box.y() + 186,
                    Theme.SMALL,
                    Pen.Align.CENTRE,
                    Theme.MUTED);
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
                Theme.BODY,
                Pen.Align.CENTRE,
                Theme.GOLD);
        ScreenFrame.column(pen, ui, box.under(256).across(0.22, 0.78), ways());
    }
}
