package delvekit.runtime.widget;

import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;

/** One line of typed text. It takes whatever is typed while its screen is open. */
public final class TextBox {
    private final int longest;
    private String text;

    public TextBox(String text, int longest) {
        this.text = text;
        this.longest = longest;
    }

    public String text() {
        return text;
    }

    public void set(String now) {
        text = now;
    }

    public void type(String more) {
        if (text.length() + more.length() <= longest && more.codePoints().noneMatch(Character::isISOControl)) {
            text = (text + more).stripLeading();
        }
    }

    /** Says whether the key was one that edits. */
    public boolean press(String key) {
        if (key.equals("BACK_SPACE") && !text.isEmpty()) {
            text = text.substring(0, text.offsetByCodePoints(text.length(), -1));
        }
        return key.equals("BACK_SPACE");
    }

    public void draw(Pen pen, Box box, Text hint) {
        pen.box(box, 6).fill(Ink.BLACK.faded(0.5)).stroke(Theme.GOLD.faded(0.7), 1);
        pen.text(
                pen.shortened(text.isEmpty() ? hint : Text.NONE, box.width() - 24, Theme.BODY),
                box.x() + 14,
                box.centreY(),
                Theme.BODY,
                Pen.Align.LEFT,
                Theme.MUTED);

        String end = text;
        while (pen.width(Text.verbatim(end), Theme.SPEECH) > box.width() - 24) {
            end = end.substring(end.offsetByCodePoints(0, 1));
        }
        pen.text(Text.verbatim(end), box.x() + 10, box.centreY(), Theme.SPEECH, Pen.Align.LEFT, Theme.TEXT);
        pen.tile(
                new Box(
                        box.x() + 11 + pen.width(Text.verbatim(end), Theme.SPEECH),
                        box.y() + 7,
                        1.5,
                        box.height() - 14),
                Theme.GOLD);
    }
}
