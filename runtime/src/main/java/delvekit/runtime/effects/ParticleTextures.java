package delvekit.runtime.effects;

import delvekit.model.content.visual.Emitter;
import delvekit.runtime.gl.Texture;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** The texture of each sort of particle, made when it is first wanted. */
final class ParticleTextures {
    private static final int SIDE = 64;
    private final Map<Emitter.Speck, Texture> textures = new EnumMap<>(Emitter.Speck.class);

    Texture of(Emitter.Speck speck) {
        return textures.computeIfAbsent(speck, ParticleTextures::texture);
    }

    private static Texture texture(Emitter.Speck speck) {
        int side = speck == Emitter.Speck.RING ? SIDE * 4 : SIDE;
        int[] pixels = new int[side * side];
        Arrays.setAll(pixels, i -> {
            double density =
                    density(speck, (i % side + 0.5) / side * 2 - 1, (Math.floorDiv(i, side) + 0.5) / side * 2 - 1);
            int alpha = (int) (255 * Math.max(0, Math.min(1, density)));
            return alpha * 0x01010101;
        });
        return Texture.of(side, side, pixels);
    }

    private static double density(Emitter.Speck speck, double x, double y) {
        double inward = Math.max(0, 1 - Math.hypot(x, y));
        return switch (speck) {
            case GLOW -> inward * inward * (2.2 - 1.2 * inward);
            case RING -> Math.min(inward / 0.04, Math.pow(1 - inward, 12) * 1.6);
            case PUFF ->
                Math.min(1, inward * 2.2)
                        * (inward * 1.1
                                + 0.3
                                + 0.22
                                        * Math.sin(x * 7 + 2 * Math.sin(y * 5))
                                        * Math.sin(y * 8 + 2 * Math.sin(x * 6 + 1))
                                + 0.1 * Math.sin(x * 17 + y * 5) * Math.sin(y * 15 - x * 7));
        };
    }
}
