package delvekit.runtime.hud;

import delvekit.model.narration.Narration;
import delvekit.model.playtest.Timeline;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The log. A line with a roll behind it opens into its sum on a click, and shows it under the pointer. */
public final class LogPanel {
    private static final int KEPT = 500;
    private static final int LONGEST = 400;
    private final List<Narration.Note> notes = new ArrayList<>();
    private final Set<Narration.Note> opened = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<Narration.Note, Timeline.Point> points = new IdentityHashMap<>();
    private Timeline.@Nullable Point point;
    private Box shown = new Box(0, 0, 0, 0);
    private int scrolledBack;

    public List<Narration.Note> notes() {
        return List.copyOf(notes);
    }

    public void clear() {
        notes.clear();
        opened.clear();
        points.clear();
    }

    /** The moment that the lines from now on tell of. */
    public void moveTo(Timeline.Point now) {
        point = now;
    }

    /** Drops the lines that tell of what has been undone. */
    public void keepTo(Timeline timeline) {
        notes.removeIf(note -> points.containsKey(note) && !timeline.cameThrough(points.get(note)));
        points.values().removeIf(each -> !timeline.cameThrough(each));
        scrolledBack = 0;
    }

    public void carryOn(LogPanel earlier) {
        notes.addAll(earlier.notes);
        points.putAll(earlier.points);
    }

    public void add(Narration.Note note) {
        // A long speech would cover the screen. The conversation's history has all of it.
        notes.add(
                note.text() instanceof Text.Verbatim speech && speech.shown().length() > LONGEST
                        ? new Narration.Note(
                                Text.verbatim(speech.shown().substring(0, LONGEST) + "…"), note.detail(), note.tone())
                        : note);
        if (point != null) {
            points.put(notes.get(notes.size() - 1), point);
        }
        scrolledBack = 0;
        if (notes.size() > KEPT) {
            points.remove(notes.get(0));
            opened.remove(notes.remove(0));
        }
    }

    /** Scrolls if the pointer is on the log, and says whether it was. */
    public boolean scroll(Ui ui, int notches) {
        if (ui.isOver(shown)) {
            scrolledBack = Math.max(0, Math.min(notes.size() - 1, scrolledBack + notches * 2));
        }
        return ui.isOver(shown);
    }

    void draw(Pen pen, Ui ui, Box most) {
        Box inner = most.inset(10);
        List<Box> rows = new ArrayList<>();
        double top = inner.bottom();
        for (int i = notes.size() - 1 - scrolledBack; i >= 0; i--) {
            Narration.Note note = notes.get(i);
            double height = pen.height(note.text(), inner.width(), type(note))
                    + (opened.contains(note) ? pen.height(note.detail(), inner.width() - 10, Theme.SMALL) + 6 : 0)
                    + 5;
            if (top - height < inner.y() && !rows.isEmpty()) {
                break;
            }
            top -= height;
            rows.add(new Box(inner.x(), top + 4, inner.width(), height));
        }
        if (rows.isEmpty()) {
            return;
        }
        shown = new Box(most.x(), top - 6, most.width(), most.bottom() - top + 6);
        ui.panel(pen, shown);
        for (int i = 0; i < rows.size(); i++) {
            row(pen, ui, notes.get(notes.size() - 1 - scrolledBack - i), rows.get(i));
        }
    }

    private void row(Pen pen, Ui ui, Narration.Note note, Box box) {
        boolean open = opened.contains(note);
        if (ui.isOver(box)) {
            ui.light(note.about());
        }
        if (!note.detail().isEmpty()
                && ui.region(
                        box, open ? Text.NONE : Text.concat(note.text(), "\n", note.detail()), () -> toggle(note))) {
            pen.box(box.moved(0, -3), 3).fill(Theme.RAISED);
        }
        pen.paragraph(
                note.text(),
                box,
                type(note),
                switch (note.tone()) {
                    case PLAIN -> Theme.TEXT;
                    case QUIET -> Theme.MUTED;
                    case HARM -> Theme.HARM;
                    case HELP -> Theme.HELP;
                    case HEADING -> Theme.GOLD;
                });
        if (open) {
            pen.paragraph(
                    note.detail(),
                    new Box(
                            box.x() + 10,
                            box.y() + pen.height(note.text(), box.width(), type(note)) + 4,
                            box.width() - 10,
                            0),
                    Theme.SMALL,
                    Theme.MUTED);
        }
    }

    private void toggle(Narration.Note note) {
        if (!opened.remove(note)) {
            opened.add(note);
        }
    }

    private static Pen.Type type(Narration.Note note) {
        return note.tone() == Narration.Tone.HEADING ? Theme.STRONG : Theme.BODY;
    }
}
