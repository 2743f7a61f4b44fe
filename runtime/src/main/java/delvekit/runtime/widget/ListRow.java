package delvekit.runtime.widget;

import delvekit.model.content.Picture;
import delvekit.model.core.Address;
import delvekit.model.text.Text;
import java.util.Optional;
import java.util.function.Supplier;

/** One row of a list. */
public record ListRow(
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

    public static ListRow of(Text text, Text aside) {
        return new ListRow(
                text,
                aside,
                Optional.empty(),
                () -> Text.NONE,
                Style.PLAIN,
                () -> {},
                Optional.empty(),
                Optional.empty());
    }

    public static ListRow heading(Text text, Text aside) {
        return of(text, aside).styled(Style.HEADING);
    }

    public ListRow styled(Style now) {
        return new ListRow(text, aside, icon, tip, now, action, cargo, subject);
    }

    public ListRow showing(Optional<Picture> picture) {
        return new ListRow(text, aside, picture, tip, style, action, cargo, subject);
    }

    /** @param words asked for only while it is lit */
    public ListRow telling(Supplier<Text> words) {
        return new ListRow(text, aside, icon, words, style, action, cargo, subject);
    }

    public ListRow doing(Runnable deed) {
        return new ListRow(text, aside, icon, tip, style, deed, cargo, subject);
    }

    /** It can then be dragged. */
    public ListRow carrying(Object what) {
        return new ListRow(text, aside, icon, tip, style, action, Optional.of(what), subject);
    }

    public ListRow about(Address entry) {
        return new ListRow(text, aside, icon, tip, style, action, cargo, Optional.of(entry));
    }
}
