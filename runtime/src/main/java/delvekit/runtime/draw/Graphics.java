package delvekit.runtime.draw;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Everything that belongs to one OpenGL context. Made and used on that context's thread. */
public final class Graphics {
    private final Sprites sprites = new Sprites();
    private final PictureTextures pictureTextures = new PictureTextures();
    private final Pen pen = new Pen(sprites, pictureTextures);
    private final Map<Class<?>, Object> shared = new HashMap<>();

    public Sprites sprites() {
        return sprites;
    }

    public PictureTextures pictureTextures() {
        return pictureTextures;
    }

    Pen pen() {
        return pen;
    }

    /** The context's one instance of a cache, so that the game, the painter and the previews all draw from it. */
    public <T> T shared(Class<T> type, Supplier<T> maker) {
        return type.cast(shared.computeIfAbsent(type, unused -> maker.get()));
    }
}
