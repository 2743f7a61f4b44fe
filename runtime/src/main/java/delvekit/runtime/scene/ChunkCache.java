package delvekit.runtime.scene;

import delvekit.runtime.draw.Graphics;
import delvekit.runtime.gl.Texture;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The baked chunks of one OpenGL context; the least recently seen are dropped past a budget of memory. */
final class ChunkCache {
    /** The pixels to a square that chunks are baked at. The first is quick enough to do for a whole view at once. */
    private static final int[] DETAILS = {12, 32, 64, 128};

    private static final long BUDGET_PIXELS = 20L << 20;

    /** The textures of one plan. Scenes hold on to it, so that a frame need not hash plans. */
    static final class Slot {
        private final ChunkPlan plan;
        private final @Nullable Texture[] textures = new Texture[DETAILS.length];

        private Slot(ChunkPlan plan) {
            this.plan = plan;
        }
    }

    private final ChunkBaker chunkBaker = new ChunkBaker();

    private record Key(ChunkPlan plan) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && plan.equals(key.plan);
        }

        @Override
        public int hashCode() {
            return plan.quickHash();
        }
    }

    private final Map<Key, Slot> slots = new HashMap<>();

    /** What was last shown in each place, at each detail. */
    private final Map<List<Object>, Slot> latest = new HashMap<>();

    private final Set<Slot> byAge = new LinkedHashSet<>();
    private long pixels;

    Slot slot(ChunkPlan plan) {
        return slots.computeIfAbsent(new Key(plan), key -> new Slot(key.plan()));
    }

    /** The lowest detail that is hardly stretched at a zoom. */
    static int detailFor(double zoom) {
        return (int) Math.min(
                DETAILS.length - 1,
                Arrays.stream(DETAILS).filter(detail -> detail * 1.2 < zoom).count());
    }

    static boolean isBlank(Slot slot) {
        return Arrays.stream(slot.textures).allMatch(Objects::isNull);
    }

    static boolean has(Slot slot, int detail) {
        return slot.textures[detail] != null;
    }

    /** The texture at a detail. With no time to bake it, the nearest that there is, or else a coarse one. */
    Texture texture(Graphics graphics, Slot slot, int wanted, boolean timeToBake) {
        int detail = timeToBake
                ? wanted
                : IntStream.range(0, DETAILS.length)
                        .filter(each -> has(slot, each))
                        .boxed()
                        .min(Comparator.comparingDouble(each -> Math.abs(each - wanted - 0.1)))
                        .orElse(0);
        Texture texture = slot.textures[detail];
        Slot last = latest.put(List.of(slot.plan.area(), detail), slot);
        if (texture == null) {
            Texture earlier = last == null ? null : last.textures[detail];
            texture = last == null || earlier == null
                    ? chunkBaker.bake(graphics, slot.plan, DETAILS[detail])
                    : chunkBaker.rebake(graphics, slot.plan, DETAILS[detail], last.plan, earlier);
            slot.textures[detail] = texture;
            pixels += (long) texture.width() * texture.height();
        }
        byAge.remove(slot);
        byAge.add(slot);
        return texture;
    }

    /** Baked at any detail, and the caller's to delete. */
    Texture once(Graphics graphics, ChunkPlan plan, int perSquare) {
        return chunkBaker.bake(graphics, plan, perSquare);
    }

    /** Called between frames, so that nothing about to be drawn is dropped. */
    void trim(int inUse) {
        for (Iterator<Slot> oldest = byAge.iterator(); pixels > BUDGET_PIXELS && byAge.size() > inUse; ) {
            Slot slot = oldest.next();
            oldest.remove();
            slots.remove(new Key(slot.plan), slot);
            IntStream.range(0, DETAILS.length)
                    .forEach(detail -> latest.remove(List.of(slot.plan.area(), detail), slot));
            for (Texture texture : slot.textures) {
                if (texture != null) {
                    pixels -= (long) texture.width() * texture.height();
                    texture.delete();
                }
            }
            Arrays.fill(slot.textures, null);
        }
    }
}
