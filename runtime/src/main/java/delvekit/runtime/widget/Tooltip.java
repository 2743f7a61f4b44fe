package delvekit.runtime.widget;

import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.FreeSpace;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Words about what is pointed at. The first line is the title, and one that begins with – is a warning. */
final class Tooltip {
    private static final double WIDEST = 320;
    private static final double MARGIN = 9;

    private Tooltip() {}

    static void draw(Pen pen, Text tip, Box anchor, Box view, List<Box> taken) {
        List<Text> lines =
                pen.translated(tip).strip().lines().map(Text::verbatim).toList();
        double width = Math.min(
                WIDEST,
                lines.stream()
                                .mapToDouble(line -> pen.width(line, Theme.STRONG))
                                .max()
                                .orElse(0)
                        + 2);
        double[] heights = IntStream.range(0, lines.size())
                .mapToDouble(i -> pen.height(lines.get(i), width, i == 0 ? Theme.STRONG : Theme.BODY) + 4)
                .toArray();
        Box box = FreeSpace.beside(
                anchor, width + 2 * MARGIN, Arrays.stream(heights).sum() - 4 + 2 * MARGIN, view, taken);
        pen.box(box, 6).fill(Ink.of(0x0d0e12).faded(0.95)).stroke(Theme.BORDER, 1);
        Box row = box.inset(MARGIN);
        for (int i = 0; i < lines.size(); i++) {
            pen.paragraph(
                    lines.get(i),
                    row,
                    i == 0 ? Theme.STRONG : Theme.BODY,
                    i == 0 ? Theme.GOLD : lines.get(i).toString().startsWith("– ") ? Theme.HARM : Theme.TEXT);
            row = row.under(heights[i]);
        }
    }
}
