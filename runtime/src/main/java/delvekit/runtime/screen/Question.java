package delvekit.runtime.screen;

import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;

/** Asks before something is lost. */
public record Question(Lobby lobby, Text text, Text yes, Runnable action) implements Screen {
    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = Window.plain(pen, ui, view, 460, pen.height(text, 424, Look.SPEECH) + 100);
        pen.paragraph(text, box.inset(4), Look.SPEECH, Look.TEXT);
        ui.button(pen, box.foot(Window.BAR).column(1, 2), ScreenLabel.CANCEL, true, lobby::close);
        ui.preferLast();
        ui.button(pen, box.foot(Window.BAR).column(0, 2), yes, true, () -> {
            lobby.close();
            action.run();
        });
    }
}
