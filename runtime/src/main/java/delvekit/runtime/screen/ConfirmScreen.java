package delvekit.runtime.screen;

import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;

/**
 * Asks before something is lost.
 *
 * @param usual Enter agrees; otherwise it cancels
 */
public record ConfirmScreen(ScreenHost host, Text text, Text yes, Runnable action, boolean usual) implements Screen {
    public ConfirmScreen(ScreenHost host, Text text, Text yes, Runnable action) {
        this(host, text, yes, action, false);
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = ScreenFrame.plain(pen, ui, view, 460, pen.height(text, 424, Theme.SPEECH) + 100);
        pen.paragraph(text, box.inset(4), Theme.SPEECH, Theme.TEXT);
        ui.button(pen, box.foot(ScreenFrame.BAR).column(1, 2), ScreenLabel.CANCEL, true, host::close);
        if (!usual) {
            ui.preferLast();
        }
        ui.button(pen, box.foot(ScreenFrame.BAR).column(0, 2), yes, true, () -> {
            host.close();
            action.run();
        });
        ui.preferLast();
    }
}
