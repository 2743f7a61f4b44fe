package delvekit.runtime.screen;

import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;

/** Saving, loading and the ways out. */
public record PauseMenu(Lobby lobby) implements Screen {
    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        List<Window.Way> ways = new ArrayList<>(List.of(
                new Window.Way(ScreenLabel.RESUME, lobby::close),
                new Window.Way(ScreenLabel.SAVE, () -> lobby.open(new SavesScreen(lobby, true))),
                new Window.Way(ScreenLabel.LOAD, () -> lobby.open(new SavesScreen(lobby, false))),
                new Window.Way(ScreenLabel.OPTIONS, () -> lobby.open(new OptionsScreen(lobby))),
                new Window.Way(ScreenLabel.AUTOSAVE_AND_GO_TO_TITLE, lobby::toTitle)));
        lobby.quit().ifPresent(quit -> ways.add(new Window.Way(ScreenLabel.AUTOSAVE_AND_QUIT, quit)));
        Box box = Window.plain(pen, ui, view, 320, 62 + ways.size() * (Window.BAR + 10));
        pen.text(
                pen.shortened(Text.of(lobby.module().manifest().name()), box.width(), Look.HEADING),
                box.centreX(),
                box.y() + 14,
                Look.HEADING,
                Pen.Align.CENTRE,
                Look.GOLD);
        Window.column(pen, ui, box.under(40), ways);
    }
}
