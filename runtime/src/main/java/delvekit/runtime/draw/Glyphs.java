package delvekit.runtime.draw;

import delvekit.model.core.Lazy;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.BufferUtils;

/** Which characters the game can draw. */
public final class Glyphs {
    /** Asked about without loading the font, which most modules then never need. */
    private static final String SURE = "‘’“”–—…•";

    /** Each character of these is one glyph, left to right, and a player who reads them has a font for them. */
    private static final Set<Character.UnicodeScript> BORROWED = EnumSet.of(
            Character.UnicodeScript.HAN,
            Character.UnicodeScript.HIRAGANA,
            Character.UnicodeScript.KATAKANA,
            Character.UnicodeScript.HANGUL,
            Character.UnicodeScript.BOPOMOFO);

    private static final Set<Character.UnicodeBlock> THEIR_SIGNS = Set.of(
            Character.UnicodeBlock.CJK_SYMBOLS_AND_PUNCTUATION,
            Character.UnicodeBlock.HALFWIDTH_AND_FULLWIDTH_FORMS,
            Character.UnicodeBlock.HIRAGANA,
            Character.UnicodeBlock.KATAKANA);

    private static final Lazy<FontFile> OWN = new Lazy<>(() -> {
        byte[] font = Pen.font("Regular");
        return FontFile.of(BufferUtils.createByteBuffer(font.length).put(font).flip())
                .orElseThrow();
    });

    private Glyphs() {}

    static boolean isInOwnFont(int character) {
        return character <= 0xff || SURE.indexOf(character) >= 0 || OWN.get().has(character);
    }

    /** On a player's machine, whatever fonts this one has. */
    public static boolean canDraw(int character) {
        return isInOwnFont(character)
                || BORROWED.contains(Character.UnicodeScript.of(character))
                || Optional.ofNullable(Character.UnicodeBlock.of(character))
                        .filter(THEIR_SIGNS::contains)
                        .isPresent();
    }
}
