package delvekit.model.core;

import java.text.Normalizer;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;

/** Readable ids for entries, and short random ones for placed things and dialogue lines. */
public final class Ids {
    private static final long SHORT_IDS = 78_364_164_096L; // Seven digits in base 36.
    private static final int LONGEST_SLUG = 60;

    private Ids() {}

    /** A file name that is safe on every system, made from a name in any script. */
    public static String slug(String name) {
        String slug = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .replaceAll("[\\p{M}'’]", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        slug = slug.substring(0, Math.min(slug.length(), LONGEST_SLUG)).replaceAll("^-|-$", "");
        // Windows reserves these names for devices.
        return slug.isEmpty() ? "entry" : slug.matches("con|prn|aux|nul|(com|lpt)[0-9]") ? slug + "-1" : slug;
    }

    public static String free(String wanted, Predicate<String> taken) {
        String id = wanted;
        for (int number = 2; taken.test(id); number++) {
            id = wanted + "-" + number;
        }
        return id;
    }

    public static String mint() {
        return shorten(ThreadLocalRandom.current().nextLong());
    }

    /** A short id that is always the same for the same text. */
    public static String derive(String text) {
        return shorten(hash(0, text));
    }

    /** A well-mixed hash that is the same on every run and every machine. */
    public static long hash(long seed, String text) {
        long hash = seed ^ 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        hash = (hash ^ hash >>> 30) * 0xbf58476d1ce4e5b9L;
        hash = (hash ^ hash >>> 27) * 0x94d049bb133111ebL;
        return hash ^ hash >>> 31;
    }

    /** The same for the same bytes, and safe as a file's name. */
    public static String ofContent(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString();
    }

    private static String shorten(long bits) {
        return Long.toString(SHORT_IDS + Math.floorMod(bits, SHORT_IDS), 36).substring(1);
    }
}
