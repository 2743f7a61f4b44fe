package delvekit.runtime.widget;

import delvekit.model.content.Picture;
import delvekit.model.core.Address;
import java.util.Optional;
import java.util.function.Supplier;

/** One row of a list. */
public record Row(
        String text,
        String aside,
        Optional<Picture> icon,
        Supplier<String> tip,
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

    public static Row of(String text, String aside) {
        return new Row(
                text, aside, Optional.empty(), () -> "", Style.PLAIN, () -> {}, Optional.empty(), Optional.empty());
    }

    public static Row heading(String text, String aside) {
        return of(text, aside).styled(Style.HEADING);
    }

    public Row styled(Style now) {
        return new Row(text, aside, icon, tip, now, action, cargo, subject);
    }

    public Row showing(Optional<Picture> picture) {
        return new Row(text, aside, picture, tip, style, action, cargo, subject);
    }

    /** @param words asked for only while it is lit */
    public Row telling(Supplier<String> words) {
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
