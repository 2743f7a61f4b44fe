package delvekit.runtime.screen;

import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.Ui;
import java.util.Optional;
import java.util.function.Consumer;

/** Asks what went wrong, for a report. */
public record ReportScreen(Lobby lobby, TextBox note, Consumer<String> write) implements Screen {
    private static final int LONGEST_NOTE = 400;

    public ReportScreen(Lobby lobby, Consumer<String> write) {
        this(lobby, new TextBox("", LONGEST_NOTE), write);
    }

    @Override
    public Optional<TextBox> field() {
        return Optional.of(note);
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = Window.open(pen, ui, view, "Write a report", 680, 176, lobby::close);
        pen.paragraph(
                "One file will hold your note, a picture of this moment, and every step that led to it. The module's author can open the game right here.",
                box.inset(4),
                Look.BODY,
                Look.MUTED);
        note.draw(pen, box.foot(Window.BAR).across(0, 0.8), "What went wrong?");
        ui.button(pen, box.foot(Window.BAR).across(0.8, 1), "Write it", true, () -> {
            lobby.close();
            write.accept(note.text().strip());
        });
        ui.preferLast();
    }
}
