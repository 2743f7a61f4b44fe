package delvekit.model.text;

import delvekit.model.core.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One of the game's own phrases: a key, and its English as a pattern of ICU's MessageFormat. With no blanks it is a text as it stands. */
public interface Message extends Text {
    /** What every key begins with. */
    String PREFIX = "game/";

    String name();

    String pattern();

    /** For the translator. */
    String where();

    static List<Message> all() {
        return Stream.<Message[]>of(
                        ScreenLabel.values(),
                        HudLabel.values(),
                        KeyLabel.values(),
                        LogLine.values(),
                        Refusal.values(),
                        AnswerNote.values(),
                        LoadNotice.values(),
                        SheetLabel.values(),
                        SumTerm.values())
                .flatMap(Arrays::stream)
                .toList();
    }

    /** Translations are stored under it, so renaming a constant needs a migration. */
    default String key() {
        return PREFIX + Words.id(getClass().getSimpleName()) + "." + Words.id(name());
    }

    /** @param arguments texts, numbers, and strings, which are taken for an author's wordings */
    default Text with(Object... arguments) {
        return new Filled(this, List.of(arguments));
    }

    @Override
    default String in(Language language) {
        return language.format(this, List.of());
    }
}
