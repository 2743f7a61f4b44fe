package delvekit.runtime.widget;

import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.ArrayList;
import java.util.List;

/** Immediate-mode widgets. Drawing one records where it is, and a click goes to what the last frame showed there. */
public final class Ui {
    private static final double TIP_WIDTH = 300;

    private record Region(Box box, Runnable action) {}

    private final List<Region> regions = new ArrayList<>();
    private double x = -1;
    private double y = -1;
    private String tip = "";

    public void point(double atX, double atY) {
        x = atX;
        y = atY;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public boolean isOver(Box box) {
        return box.contains(x, y);
    }
    /** Whether the pointer is on a widget rather than the map. */
    public boolean hasPointer() {
        return regions.stream().anyMatch(region -> isOver(region.box()));
    }

    public void click() {
        regions.stream()
                .filter(region -> isOver(region.box()))
                .reduce((under, over) -> over)
                .ifPresent(region -> region.action().run());
    }

    public void beginFrame() {
        regions.clear();
        tip = "";
    }

    /** Makes a box clickable, and says whether the pointer is on it. */
    public boolean region(Box box, String tooltip, Runnable action) {
        regions.add(new Region(box, action));
        if (isOver(box)) {
            tip = tooltip;
        }
        return isOver(box);
    }

    /** Shows text at the pointer, unless a widget there has its own. Its first line is its title. */
    public void tip(String text) {
        tip = text;
    }

    public void panel(Pen pen, Box box) {
        region(box, "", () -> {});
        pen.box(box, 8).fill(Look.PANEL).stroke(Look.BORDER.faded(0.7), 1);
    }

    public void button(Pen pen, Box box, String label, boolean enabled, Runnable action) {
        boolean hot = region(box, "", action) && enabled;
        pen.box(box, 6)
                .fill(Look.RAISED.mix(Look.GOLD, hot ? 0.25 : 0))
                .stroke(enabled ? Look.GOLD.faded(0.7) : Look.BORDER, 1);
        pen.text(label, box.centreX(), box.centreY(), Look.STRONG, Pen.Align.CENTRE, enabled ? Look.TEXT : Look.MUTED);
    }

    /** Draws the tooltip, over everything else. */
    public void endFrame(Pen pen, Frame frame) {
        if (tip.isEmpty()) {
            return;
        }
        String title = tip.lines().findFirst().orElse("");
        String body = tip.substring(title.length()).strip();
        double width = Math.min(
                TIP_WIDTH,
                tip.lines()
                                .mapToDouble(line -> pen.width(line, Look.STRONG))
                                .max()
                                .orElse(0)
                        + 2);
        double titleHeight = pen.height(title, width, Look.STRONG);
        double height = titleHeight + (body.isEmpty() ? 0 : pen.height(body, width, Look.BODY) + 6);
        Box box = new Box(
                Math.min(x + 26, frame.width() - width - 16),
                y + height + 44 > frame.height() - 80 ? y - height - 40 : y + 30,
                width,
                height);
        pen.box(box.inset(-9), 6).fill(Ink.of(0x0d0e12).faded(0.95)).stroke(Look.BORDER, 1);
        pen.paragraph(title, box, Look.STRONG, Look.GOLD);
        pen.paragraph(body, box.moved(0, titleHeight + 6), Look.BODY, Look.TEXT);
    }
}
