package delvekit.runtime.screen;

import delvekit.model.content.Quest;
import delvekit.model.core.Words;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Clock;
import delvekit.model.rules.Journal;
import delvekit.model.rules.World;
import delvekit.model.state.GameState;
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
                        lobby.retry().stream().map(retry -> new Window.Way("Try the fight again", retry)),
                        Stream.of(
                                new Window.Way("Load a save", () -> lobby.open(new SavesScreen(lobby, false))),
                                new Window.Way("New game", () -> lobby.open(new PartyScreen(lobby))),
                                new Window.Way("Title screen", lobby::toTitle)))
                .toList();
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        World world = lobby.world();
        boolean won = world.progress().ending() == GameState.Ending.VICTORY;
        Journal journal = new Journal(world);
        Box box = Window.plain(pen, ui, view, 560, 280 + ways().size() * (Window.BAR + 10));
        pen.text(
                won ? "The End" : "Defeat",
                box.centreX(),
                box.y() + 30,
                Look.BANNER,
                Pen.Align.CENTRE,
                won ? Look.GOLD : Look.HARM);
        pen.text(
                pen.shortened(
                        won
                                ? "You have finished "
                                        + world.module().manifest().name() + "."
                                : world.heroes().stream().allMatch(Actor::isDown)
                                        ? "The whole party has fallen."
                                        : "The party has failed.",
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
                    pen.shortened(heroes.get(i).name(), step - 6, Look.SMALL),
                    x,
                    box.y() + 170,
                    Look.SMALL,
                    Pen.Align.CENTRE,
                    Look.TEXT);
            pen.text(
                    "Level " + heroes.get(i).sheet().level(),
                    x,
                    box.y() + 186,
                    Look.SMALL,
                    Pen.Align.CENTRE,
                    Look.MUTED);
        }
        pen.text(
                Clock.reading(world) + "  ·  "
                        + Words.count(world.progress().won().size(), "fight") + " won" + "  ·  "
                        + Words.count(
                                journal.quests().stream()
                                        .filter(quest -> journal.ending(quest) == Quest.Ending.DONE)
                                        .count(),
                                "quest")
                        + " done" + "  ·  " + world.progress().gold() + " gp",
                box.centreX(),
                box.y() + 222,
                Look.BODY,
                Pen.Align.CENTRE,
                Look.GOLD);
        Window.column(pen, ui, box.under(256).across(0.22, 0.78), ways());
    }
}
