package delvekit.runtime.screen;

import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The frame, and the rows of buttons, that the screens share. */
final class ScreenFrame {
    static final double BAR = 34;
    static final double BAR_AND_GAP = BAR + 8;

    /** A button. */
    record Way(Text label, Runnable action) {}

    private ScreenFrame() {}

    /** Gives the room inside it. */
    static Box open(Pen pen, Ui ui, Box view, Text title, double width, double height, Runnable close) {
        Box box = plain(pen, ui, view, width, height);
        pen.text(
                pen.shortened(title, box.width() - 110, Theme.HEADING),
                box.x() + 4,
                box.y() + 14,
                Theme.HEADING,
                Pen.Align.LEFT,
                Theme.GOLD);
        ui.button(pen, new Box(box.right() - 96, box.y(), 96, 28), ScreenLabel.CLOSE_ESC, true, close);
        return box.under(38);
    }

    static Box plain(Pen pen, Ui ui, Box view, double width, double height) {
        ui.region(view, Text.NONE, () -> {});
        pen.tile(view, Ink.BLACK.faded(0.45));
        Box box = Box.around(
                view.centreX(),
                view.centreY() - 26,
                Math.min(width, view.width() - 20),
                Math.min(height, view.height() - 70));
        pen.box(box, 10).fill(Ink.of(0x1a1c24)).stroke(Theme.BORDER, 1);
        return box.inset(14);
    }

    /** One under another. The first has the focus to begin with. */
    static void column(Pen pen, Ui ui, Box box, List<Way> ways) {
        for (int i = 0; i < ways.size(); i++) {
            ui.button(
                    pen,
                    box.top(BAR + 2).moved(0, i * (BAR + 10)),
                    ways.get(i).label(),
                    true,
                    ways.get(i).action());
            ui.preferLast();
        }
    }

    static void tabs(Pen pen, Ui ui, Box box, List<Text> names, int chosen, IntConsumer choose) {
        IntStream.range(0, names.size())
                .forEach(i ->
                        ui.toggle(pen, box.column(i, names.size()), names.get(i), i == chosen, () -> choose.accept(i)));
    }

    /** A label, and a value between buttons that lower and raise it. */
    static void stepper(Pen pen, Ui ui, Box box, Text label, Text value, IntConsumer step) {
        double middle = Math.min(150, box.width() * 0.42);
        Box less = new Box(box.right() - 68 - middle, box.y(), 34, box.height());
        pen.text(
                pen.shortened(label, less.x() - box.x() - 8, Theme.BODY),
                box.x() + 4,
                box.centreY(),
                Theme.BODY,
                Pen.Align.LEFT,
                Theme.TEXT);
        ui.button(pen, less, Text.of("–"), true, () -> step.accept(-1));
        ui.button(pen, less.moved(middle + 34, 0), Text.of("+"), true, () -> step.accept(1));
        pen.text(
                pen.shortened(value, middle - 6, Theme.STRONG),
                less.right() + middle / 2,
                box.centreY(),
                Theme.STRONG,
                Pen.Align.CENTRE,
                Theme.GOLD);
    }

    static void caption(Pen pen, Box box, Text text) {
        pen.text(
                pen.shortened(text, box.width() - 8, Theme.STRONG),
                box.x() + 4,
                box.y() + 11,
                Theme.STRONG,
                Pen.Align.LEFT,
                Theme.MUTED);
    }
}
