package delvekit.runtime.screen;

import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;

/** Saving, loading and the ways out. */
public record PauseMenu(ScreenHost host) implements Screen {
    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        List<ScreenFrame.Way> ways = new ArrayList<>(List.of(
                new ScreenFrame.Way(ScreenLabel.RESUME, host::close),
                new ScreenFrame.Way(ScreenLabel.SAVE, () -> host.open(new SavesScreen(host, true))),
                new ScreenFrame.Way(ScreenLabel.LOAD, () -> host.open(new SavesScreen(host, false))),
                new ScreenFrame.Way(ScreenLabel.OPTIONS, () -> host.open(new OptionsScreen(host))),
                new ScreenFrame.Way(ScreenLabel.AUTOSAVE_AND_GO_TO_TITLE, host::toTitle)));
        host.quit().ifPresent(quit -> ways.add(new ScreenFrame.Way(ScreenLabel.AUTOSAVE_AND_QUIT, quit)));
        Box box = ScreenFrame.plain(pen, ui, view, 320, 62 + ways.size() * (ScreenFrame.BAR + 10));
        pen.text(
                pen.shortened(Text.of(host.module().manifest().name()), box.width(), Theme.HEADING),
                box.centreX(),
                box.y() + 14,
                Theme.HEADING,
                Pen.Align.CENTRE,
                Theme.GOLD);
        ScreenFrame.column(pen, ui, box.under(40), ways);
    }
}
