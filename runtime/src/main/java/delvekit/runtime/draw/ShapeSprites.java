package delvekit.runtime.draw;

import delvekit.runtime.gl.Shader;
import delvekit.runtime.gl.Texture;

/**
 * Rounded boxes and circles as sprites. Without a graphics card, NanoVG's general shader costs several times as much for
 * each pixel, and it draws every shape with a call of its own.
 */
final class ShapeSprites {
    private final Sprites sprites;
    private final Shader flat = new Shader("sprite.frag", "FLAT");
    private final Shader shape = new Shader("sprite.frag", "SHAPE");
    private final Shader cutout = new Shader("sprite.frag", "CUTOUT");

    ShapeSprites(Sprites sprites) {
        this.sprites = sprites;
    }

    void tile(Box box, Ink ink) {
        sprites.use(flat, Texture.NONE, Sprites.Blend.OVER).draw(box, 0, ink, 0);
    }

    /** @param line the width of an outline, or 0 to fill */
    void draw(Box box, double corner, double blur, double line, double turn, Ink ink) {
        sprites.use(shape, Texture.NONE, Sprites.Blend.OVER).shape(box, corner, blur, line, turn, ink);
    }

    void cut(Texture picture, Box box, double corner, double blur, double turn, Ink tint) {
        sprites.use(cutout, picture, Sprites.Blend.OVER).shape(box, corner, blur, 0, turn, tint);
    }
}
