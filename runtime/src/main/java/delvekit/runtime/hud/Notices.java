package delvekit.runtime.hud;

import delvekit.model.core.Lists;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.View;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Passing messages near the top: what was adjusted or left out, why something was refused, and banners. */
public final class Notices {
    private static final int MOST = 5;
    private static final double WIDTH = 560;
    private static final double LONG_SECONDS = 12;
    private static final double BRIEF_SECONDS = 2.5;

    private record Notice(Text text, double until, boolean brief, double since) {
        Notice(Text text, double until, boolean brief) {
            this(text, until, brief, View.now());
        }
    }

    private final List<Notice> notices = new ArrayList<>();
    private Notice banner = new Notice(Text.NONE, Double.NEGATIVE_INFINITY, true);

    public List<String> texts() {
        return notices.stream().map(notice -> notice.text().toString()).toList();
    }

    public void clear() {
        notices.clear();
        announce(Text.NONE);
    }

    /** Gives each notice its full time from now, for a game that was loaded before it was shown. */
    public void restart() {
        notices.replaceAll(notice -> new Notice(
                notice.text(), View.now() + (notice.brief() ? BRIEF_SECONDS : LONG_SECONDS), notice.brief()));
        announce(banner.text());
    }

    /** Stays long enough to be read by someone who was not expecting it. */
    public void post(Text text) {
        notices.removeIf(notice -> notice.text().equals(text));
        notices.add(new Notice(text, View.now() + LONG_SECONDS, false));
    }

    /** An answer to what the player just did; it replaces the last one. */
    public void flash(Text text) {
        answer(text, BRIEF_SECONDS);
    }

    private void answer(Text text, double seconds) {
        notices.removeIf(Notice::brief);
        notices.add(0, new Notice(text, View.now() + seconds, true));
    }

    /** As {@link #flash}, for what takes longer to read. */
    public void linger(Text text) {
        answer(text, 3 * BRIEF_SECONDS);
    }

    /** Brief, but beside any others. */
    public void mention(Text text) {
        notices.add(new Notice(text, View.now() + 2 * BRIEF_SECONDS, true));
    }

    public void announce(Text text) {
        banner = new Notice(text, text.isEmpty() ? Double.NEGATIVE_INFINITY : View.now() + 1.6, true);
    }

    /** Seconds until one of them is due to go. */
    public double nextChange() {
        return Stream.concat(notices.stream(), Stream.of(banner))
                .mapToDouble(notice -> notice.until() - View.now())
                .filter(left -> left > -0.1)
                .map(left -> Math.max(0, left) + 0.1)
                .min()
                .orElse(View.IDLE);
    }

    /** Only the newest, at the foot of the window, so as not to cover a screen. */
    public void drawLatest(Pen pen, Ui ui, Frame frame) {
        notices.removeIf(notice -> notice.until() <= View.now());
        Lists.<Notice>changed(notices, Collections::reverse).stream()
                .max(Comparator.comparingDouble(Notice::since))
                .ifPresent(notice -> show(
                        pen,
                        ui,
                        frame,
                        notice,
                        notice.text(),
                        frame.height() - 36 - pen.height(notice.text(), WIDTH, Theme.BODY)));
    }

    /** Gives its height. */
    private double show(Pen pen, Ui ui, Frame frame, Notice notice, Text text, double y) {
        double width = Math.min(WIDTH, pen.width(text, Theme.BODY) + 2);
        Box box = new Box((frame.width() - width) / 2, y, width, pen.height(text, width, Theme.BODY));
        ui.region(box.inset(-9), Text.NONE, () -> notices.remove(notice));
        pen.box(box.inset(-9), 6).fill(Ink.of(0x2e2512).faded(0.96)).stroke(Theme.GOLD, 1);
        pen.paragraph(text, box, Theme.BODY, Theme.TEXT);
        return box.height();
    }

    public void draw(Pen pen, Ui ui, Frame frame) {
        notices.removeIf(notice -> notice.until() <= View.now());
        if (banner.until() > View.now()) {
            pen.caption(banner.text(), frame.width() / 2, frame.height() * 0.27, Theme.BANNER, Theme.GOLD);
        }
        double y = 88;
        for (int i = 0; i < Math.min(MOST, notices.size()); i++) {
            Notice notice = notices.get(i);
            Text text = i == MOST - 1 && notices.size() > MOST
                    ? HudLabel.AND_MORE_IN_LOG.with((notices.size() - i))
                    : notice.text();
            y += show(pen, ui, frame, notice, text, y) + 24;
        }
    }
}
