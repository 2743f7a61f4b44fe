package delvekit.runtime.widget;

import delvekit.model.grid.Square;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.List;
import java.util.Optional;

/** A list or grid that scrolls, by the wheel, its bar or the focus. */
public final class ScrollList {
    private static final double ROW = 30;
    private static final double BAR = 10;

    /** Draws one of them. */
    @FunctionalInterface
    public interface Painter {
        void draw(ListRow line, Box box);
    }

    record Place(ScrollList rows, int index) implements Ui.Linked {
        @Override
        public Optional<Object> next(Square way) {
            int column = index % rows.columns + way.x();
            int next = index + way.x() + way.y() * rows.columns;
            return column >= 0 && column < rows.columns && next >= 0 && next < rows.count
                    ? Optional.of(new Place(rows, next))
                    : Optional.empty();
        }

        boolean isFirstShown() {
            return index == rows.first * rows.columns;
        }
    }

    private int columns = 1;
    private int count;
    private boolean inert;
    /** The top row on show. */
    private int first;

    public void rewind() {
        first = 0;
    }

    public void list(Pen pen, Ui ui, Box box, List<ListRow> lines) {
        grid(pen, ui, box, 1, ROW, lines, (line, place) -> row(pen, line, place));
    }

    /** A list whose first row has the focus to begin with. */
    public void leadingList(Pen pen, Ui ui, Box box, List<ListRow> lines) {
        grid(pen, ui, box, 1, ROW, lines, (line, place) -> {
            ui.preferLast();
            row(pen, line, place);
        });
    }

    /** For text, whose lines take the focus only when there are too many to see. */
    public void page(Pen pen, Ui ui, Box box, double height, List<ListRow> lines, Painter painter) {
        inert = true;
        grid(pen, ui, box, 1, height, lines, painter);
    }

    public void grid(Pen pen, Ui ui, Box box, int across, double height, List<ListRow> lines, Painter painter) {
        columns = across;
        count = lines.size();
        pen.box(box, 6).fill(Ink.BLACK.faded(0.28));
        int fit = Math.max(1, (int) ((box.height() - 6) / height));
        int total = (count + across - 1) / across;
        // A row that has gone passes the focus to the last one.
        if (ui.keyFocus().orElse("") instanceof Place place && place.rows() == this) {
            int row = Math.min(place.index(), count - 1) / across;
            first = Math.max(row - fit + 1, Math.min(first, row));
            if (place.index() >= count && count > 0) {
                ui.focus(new Place(this, count - 1));
            }
        }
        first = Math.max(0, Math.min(total - fit, first));
        double width = (box.width() - 6 - (total > fit ? BAR : 0)) / across;
        for (int i = first * across; i < Math.min(count, (first + fit) * across); i++) {
            ListRow line = lines.get(i);
            int row = i / across - first;
            Box place = new Box(box.x() + 3 + i % across * width, box.y() + 3 + row * height, width, height);
            boolean hot = (!inert || total > fit)
                    && ui.control(
                            new Place(this, i),
                            place,
                            line.cargo().map(what -> new Ui.Cargo(what, line.icon())),
                            line.action())
                    && (!inert || ui.keyFocus().isPresent());
            if (hot || line.style() == ListRow.Style.CHOSEN) {
                pen.box(place.inset(1), 5).fill(Theme.RAISED).stroke(hot ? Theme.TEXT.faded(0.7) : Theme.GOLD, 1);
            }
            if (hot) {
                ui.tip(line.tip().get());
            }
            line.subject().ifPresent(entry -> ui.about(place, entry));
            painter.draw(line, place);
        }
        ui.wheel(box, notches -> first += notches * Math.max(1, fit / 4));
        if (total > fit) {
            Box track = new Box(box.right() - BAR, box.y() + 3, BAR - 2, box.height() - 6);
            ui.region(
                    track.inset(-2),
                    Text.NONE,
                    () -> first = (int) ((ui.y() - track.y()) / track.height() * total - fit / 2.0));
            pen.box(
                            new Box(
                                    track.x(),
                                    track.y() + track.height() * first / total,
                                    track.width(),
                                    Math.max(8, track.height() * fit / total)),
                            4)
                    .fill(Theme.BORDER);
        }
    }

    private static void row(Pen pen, ListRow line, Box place) {
        double indent = line.icon().isPresent() ? 34 : 8;
        Pen.Type type = line.style() == ListRow.Style.HEADING ? Theme.STRONG : Theme.BODY;
        Ink ink = switch (line.style()) {
            case HEADING, CHOSEN -> Theme.GOLD;
            case DIM -> Theme.MUTED.faded(0.8);
            case WRONG -> Theme.HARM;
            case PLAIN -> Theme.TEXT;
        };
        Text aside = pen.shortened(line.aside(), place.width() * 0.6, Theme.BODY);
        line.icon()
                .ifPresent(icon -> pen.box(new Box(place.x() + 3, place.y() + 3, 24, 24), 4)
                        .fill(icon, line.style() == ListRow.Style.DIM ? 0.4 : 1));
        pen.text(
                pen.shortened(line.text(), place.width() - indent - 14 - pen.width(aside, Theme.BODY), type),
                place.x() + indent,
                place.centreY(),
                type,
                Pen.Align.LEFT,
                ink);
        pen.text(
                aside,
                place.right() - 8,
                place.centreY(),
                Theme.BODY,
                Pen.Align.RIGHT,
                line.style() == ListRow.Style.PLAIN ? Theme.GOLD : ink);
    }
}
