package delvekit.runtime.draw;

import delvekit.model.core.Lazy;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTruetype;

/** Which characters the game's typeface can draw. */
public final class Glyphs {
    /** Asked about without loading the font, which most modules then never need. */
    private static final String SURE = "‘’“”–—…•";

    /** The font's file, which must outlive what was read from it. */
    private record Face(ByteBuffer file, STBTTFontinfo info) {}

    private static final Lazy<Face> FACE = new Lazy<>(() -> {
        byte[] font = Pen.font("Regular");
        Face face = new Face(BufferUtils.createByteBuffer(font.length).put(font).flip(), STBTTFontinfo.create());
        STBTruetype.stbtt_InitFont(face.info(), face.file());
        return face;
    });

    private Glyphs() {}

    public static boolean canDraw(int character) {
        return character <= 0xff
                || SURE.indexOf(character) >= 0
                || STBTruetype.stbtt_FindGlyphIndex(FACE.get().info(), character) != 0;
    }
}
