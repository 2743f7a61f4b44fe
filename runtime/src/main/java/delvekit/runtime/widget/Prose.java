package delvekit.runtime.widget;

import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import java.util.ArrayList;
import java.util.List;

/** Text that wraps, and scrolls if it must. Its first line is its title. A line that begins with + is a gain, and with – a loss. */
public final class Prose {
    private static final double LINE = 19;
    private final Rows rows = new Rows();
    private Text shown = Text.NONE;

    /** Shows the tip of whatever was lit last, so that the pointer can come over to scroll it. It is drawn after the controls. */
    public void details(Pen pen, Ui ui, Box box, Text atFirst) {
        Text tip = ui.takeTip();
        draw(pen, ui, box, !tip.isEmpty() ? tip : shown.isEmpty() ? atFirst : shown);
    }

    public void draw(Pen pen, Ui ui, Box box, Text text) {
        if (!text.equals(shown)) {
            shown = text;
            rows.rewind();
        }
        List<Row> lines = new ArrayList<>();
        for (String paragraph : pen.translated(text).strip().lines().toList()) {
            Row.Style style = lines.isEmpty()
                    ? Row.Style.HEADING
                    : paragraph.startsWith("– ") ? Row.Style.WRONG : Row.Style.PLAIN;
            pen.wrapped(Text.verbatim(paragraph), box.width() - 34, type(style))
                    .forEach(part -> lines.add(Row.of(part, Text.verbatim(paragraph.startsWith("+ ") ? "+" : ""))
                            .styled(style)));
        }
        rows.page(
                pen,
                ui,
                box,
                LINE,
                lines,
                (line, place) -> pen.text(
                        line.text(),
                        place.x() + 8,
                        place.centreY() + 2,
                        type(line.style()),
                        Pen.Align.LEFT,
                        line.style() == Row.Style.HEADING
                                ? Look.GOLD
                                : line.style() == Row.Style.WRONG
                                        ? Look.HARM
                                        : line.aside().isEmpty() ? Look.TEXT : Look.HELP));
    }

    private static Pen.Type type(Row.Style style) {
        return style == Row.Style.HEADING ? Look.STRONG : Look.BODY;
    }
}
