package delvekit.runtime.effects;

import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.gl.Shader;
import delvekit.runtime.gl.Texture;
import java.util.List;

/** Cuts what is drawn to some squares, with a soft edge, so that a ring stays in its cone and out of the next room. */
final class AreaMask {
    private final Shader shader = new Shader("sprite.frag", "MASKED");

    /** @param drawing adds quads to the batch, and changes none of its settings */
    void draw(Sprites sprites, Camera camera, List<Square> squares, Texture picture, Runnable drawing) {
        Area box = squares.stream()
                .map(square -> Area.of(square, 1))
                .reduce(Area::joined)
                .orElseThrow()
                .grown(1);
        int[] pixels = new int[box.width() * box.height()];
        squares.forEach(square -> pixels[
                (square.y() - box.corner().y()) * box.width()
                        + square.x()
                        - box.corner().x()] = -1);
        sprites.use(shader, picture, Sprites.Blend.OVER);
        Texture mask = Texture.of(box.width(), box.height(), pixels);
        Box place = camera.box(box);
        shader.set("maskBox", (float) place.x(), (float) place.y(), (float) place.width(), (float) place.height());
        shader.setSecondTexture("mask", mask);
        drawing.run();
        sprites.flush();
        mask.delete();
    }
}
