package delvekit.runtime.screen;

import delvekit.model.text.ScreenLabel;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.Optional;
import java.util.function.Consumer;

/** Asks what went wrong, for a report. */
public record ReportScreen(ScreenHost host, TextBox note, Consumer<String> write) implements Screen {
    private static final int LONGEST_NOTE = 400;

    public ReportScreen(ScreenHost host, Consumer<String> write) {
        this(host, new TextBox("", LONGEST_NOTE), write);
    }

    @Override
    public Optional<TextBox> field() {
        return Optional.of(note);
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = ScreenFrame.open(pen, ui, view, ScreenLabel.WRITE_A_REPORT, 680, 176, host::close);
        pen.paragraph(ScreenLabel.ONE_FILE_WILL_HOLD_YOUR_NOTE, box.inset(4), Theme.BODY, Theme.MUTED);
        note.draw(pen, box.foot(ScreenFrame.BAR).across(0, 0.8), ScreenLabel.WHAT_WENT_WRONG);
        ui.button(pen, box.foot(ScreenFrame.BAR).across(0.8, 1), ScreenLabel.WRITE_IT, true, () -> {
            host.close();
            write.accept(note.text().strip());
        });
        ui.preferLast();
    }
}
