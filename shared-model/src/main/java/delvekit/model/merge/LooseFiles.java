package delvekit.model.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import delvekit.model.core.Disk;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.schema.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Three files as git hands them to a merge driver: under names that do not say what kind of entry they hold. */
public final class LooseFiles {
    /** What the places of its differences begin with. */
    public static final String NAME = "the file";

    private final byte[] base;
    private final byte[] ours;
    private final byte[] theirs;

    public LooseFiles(byte[] base, byte[] ours, byte[] theirs) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
    }

    /** @param path where the file lives in its repository, or empty if that is not known */
    public ThreeVersions versions(String path) {
        List<String> folders = List.of(path.replace('\\', '/').split("/", -1));
        return Stream.of(2, 1)
                .map(depth -> String.join("/", folders.subList(Math.max(0, folders.size() - depth), folders.size())))
                .flatMap(file -> Kind.holding(file).stream())
                .map(this::as)
                .findFirst()
                .orElseGet(this::byContent);
    }

    private ThreeVersions as(Kind<?> kind) {
        Function<byte[], Optional<Entry<?>>> entry = bytes -> Optional.of(Entry.read(kind, "", NAME, bytes));
        return new ThreeVersions(
                base.length == 0 ? Optional.empty() : entry.apply(base), entry.apply(ours), entry.apply(theirs), true);
    }

    /** As a kind whose fields they have. Those of no kind are merged as lines. */
    private ThreeVersions byContent() {
        if (!new String(ours, UTF_8).matches("(?s)\\uFEFF?\\s*\\{.*")) {
            return as(Kind.SCRIPT);
        }
        List<ThreeVersions> fitting = Kind.ALL.stream()
                .filter(Kind::hasForm)
                .map(this::as)
                .filter(versions -> entries(versions).noneMatch(Entry::isBroken))
                .toList();
        // Kinds that share a field may differ in its default, so one that would write each file as it is comes first.
        return fitting.stream()
                .filter(versions ->
                        entries(versions).allMatch(entry -> json(entry).equals(json(entry.canonical()))))
                .findFirst()
                .or(() -> fitting.stream().findFirst().filter(first -> fitting.size() == 1 || agree(fitting)))
                // What does not read whole is merged as lines.
                .orElseGet(() -> Kind.ALL.stream()
                        .filter(Kind::hasForm)
                        .map(this::as)
                        .filter(versions -> entries(versions).anyMatch(Entry::isBroken))
                        .findFirst()
                        .orElseThrow());
    }

    private static boolean agree(List<ThreeVersions> readings) {
        return readings.stream()
                        .map(versions ->
                                json(versions.merge(place -> false).entry().orElseThrow()))
                        .distinct()
                        .count()
                == 1;
    }

    private static Stream<Entry<?>> entries(ThreeVersions versions) {
        return Stream.of(versions.ours(), versions.theirs(), versions.base()).flatMap(Optional::stream);
    }

    private static JsonElement json(Entry<?> entry) {
        return Json.parse(Disk.text(entry.bytes()));
    }
}
