package delvekit.runtime.widget;

import delvekit.model.content.Picture;
import delvekit.model.core.Address;
import delvekit.model.text.Text;
import java.util.Optional;
import java.util.function.Supplier;

/** One row of a list. */
public record Row(
        Text text,
        Text aside,
        Optional<Picture> icon,
        Supplier<Text> tip,
        Style style,
        Runnable action,
        Optional<Object> cargo,
        Optional<Address> subject) {
    public enum Style {
        PLAIN,
        HEADING,
        CHOSEN,
        DIM,
        WRONG
    }

    public static Row of(Text text, Text aside) {
        return new Row(
                text,
                aside,
                Optional.empty(),
                () -> Text.NONE,
                Style.PLAIN,
                () -> {},
                Optional.empty(),
                Optional.empty());
    }

    public static Row heading(Text text, Text aside) {
        return of(text, aside).styled(Style.HEADING);
    }

    public Row styled(Style now) {
        return new Row(text, aside, icon, tip, now, action, cargo, subject);
    }

    public Row showing(Optional<Picture> picture) {
        return new Row(text, aside, picture, tip, style, action, cargo, subject);
    }

    /** @param words asked for only while it is lit */
    public Row telling(Supplier<Text> words) {
        return new Row(text, aside, icon, words, style, action, cargo, subject);
    }

    public Row doing(Runnable deed) {
        return new Row(text, aside, icon, tip, style, deed, cargo, subject);
    }

    /** It can then be dragged. */
    public Row carrying(Object what) {
        return new Row(text, aside, icon, tip, style, action, Optional.of(what), subject);
    }

    public Row about(Address entry) {
        return new Row(text, aside, icon, tip, style, action, cargo, Optional.of(entry));
    }
}
