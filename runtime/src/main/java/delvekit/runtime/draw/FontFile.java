package delvekit.runtime.draw;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTruetype;

/** A font, and its bytes, which must outlive what was read from them. Of a collection, it is the first. */
final class FontFile {
    private static final int SHORTEST = 16;

    final ByteBuffer bytes;
    private final STBTTFontinfo info = STBTTFontinfo.create();

    private FontFile(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** Empty for one that has no outlines, as a font of coloured emoji has not. */
    static Optional<FontFile> of(ByteBuffer bytes) {
        int offset = bytes.remaining() < SHORTEST ? -1 : STBTruetype.stbtt_GetFontOffsetForIndex(bytes, 0);
        return Optional.of(new FontFile(bytes))
                .filter(font -> offset >= 0 && STBTruetype.stbtt_InitFont(font.info, bytes, offset));
    }

    boolean has(int character) {
        return STBTruetype.stbtt_FindGlyphIndex(info, character) != 0;
    }
}
