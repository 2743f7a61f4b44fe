package delvekit.runtime.widget;

import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import java.util.ArrayList;
import java.util.List;

/** Text that wraps, and scrolls if it must. Its first line is its title. A line that begins with + is a gain, and with – a loss. */
public final class TextPanel {
    private static final double LINE = 19;
    private final ScrollList rows = new ScrollList();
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
        List<ListRow> lines = new ArrayList<>();
        for (String paragraph : pen.translated(text).strip().lines().toList()) {
            ListRow.Style style = lines.isEmpty()
                    ? ListRow.Style.HEADING
                    : paragraph.startsWith("– ") ? ListRow.Style.WRONG : ListRow.Style.PLAIN;
            pen.wrapped(Text.verbatim(paragraph), box.width() - 34, type(style))
                    .forEach(part -> lines.add(ListRow.of(part, Text.verbatim(paragraph.startsWith("+ ") ? "+" : ""))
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
                        line.style() == ListRow.Style.HEADING
                                ? Theme.GOLD
                                : line.style() == ListRow.Style.WRONG
                                        ? Theme.HARM
                                        : line.aside().isEmpty() ? Theme.TEXT : Theme.HELP));
    }

    private static Pen.Type type(ListRow.Style style) {
        return style == ListRow.Style.HEADING ? Theme.STRONG : Theme.BODY;
    }
}
