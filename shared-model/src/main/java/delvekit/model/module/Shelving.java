package delvekit.model.module;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How an entry is filed in a module: as its own, as a favourite, and under tags. */
public record Shelving(boolean own, boolean favourite, List<String> tags) {
    public static Shelving of(GameModule module, Entry<?> entry) {
        Manifest.Shelved found =
                module.manifest().shelving().isEmpty() ? null : index(module).get(entry.textKey());
        return new Shelving(
                module.owns(entry), found != null && found.favourite(), found == null ? List.of() : found.tags());
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Manifest.Shelved> index(GameModule module) {
        return module.derive(
                Shelving.class,
                Map.class,
                () -> module.manifest().shelving().stream()
                        .collect(Collectors.toMap(Manifest.Shelved::id, each -> each, (first, last) -> last)));
    }

    /** Every tag in use, in order. */
    public static List<String> tagsIn(GameModule module) {
        return module.manifest().shelving().stream()
                .flatMap(each -> each.tags().stream())
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    public static GameModule withFavourite(GameModule module, List<Entry<?>> entries, boolean favourite) {
        return changed(module, entries, old -> new Manifest.Shelved(old.id(), favourite, old.tags()));
    }

    /** A tag that differs from one in use only by its case is that one. */
    public static GameModule withTags(
            GameModule module, List<Entry<?>> entries, List<String> removed, List<String> added) {
        Map<String, String> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(
                        tagsIn(module).stream().filter(tag -> !removed.contains(tag) || added.contains(tag)),
                        added.stream())
                .forEach(tag -> known.putIfAbsent(tag, tag));
        return changed(
                module,
                entries,
                old -> new Manifest.Shelved(
                        old.id(),
                        old.favourite(),
                        Stream.concat(
                                        Lists.without(old.tags(), removed::contains).stream(),
                                        added.stream().map(tag -> known.getOrDefault(tag, tag)))
                                .distinct()
                                .sorted(String.CASE_INSENSITIVE_ORDER)
                                .toList()));
    }

    /** For entries that are being deleted, so that a new one with the same id starts afresh. */
    public static GameModule forgetting(GameModule module, List<Entry<?>> entries) {
        return changed(module, entries, old -> new Manifest.Shelved(old.id(), false, List.of()));
    }

    static GameModule following(GameModule module, String was, String now) {
        return module.withManifest(settings -> settings.withShelving(settings.shelving().stream()
                .map(each -> each.id().equals(was) ? new Manifest.Shelved(now, each.favourite(), each.tags()) : each)
                .sorted(Comparator.comparing(Manifest.Shelved::id))
                .toList()));
    }

    private static GameModule changed(
            GameModule module, List<Entry<?>> entries, UnaryOperator<Manifest.Shelved> change) {
        Map<String, Manifest.Shelved> all = new TreeMap<>(index(module));
        entries.stream()
                .map(Entry::textKey)
                .forEach(key ->
                        all.put(key, change.apply(all.getOrDefault(key, new Manifest.Shelved(key, false, List.of())))));
        return module.withManifest(settings -> settings.withShelving(all.values().stream()
                .filter(each -> each.favourite() || !each.tags().isEmpty())
                .toList()));
    }

    /** Such as "#undead #crypt", to show and to search in. */
    public String words() {
        return tags.stream().map(tag -> "#" + tag).collect(Collectors.joining(" "));
    }

    /** Favourites come first, and then the module's own. */
    public int rank() {
        return favourite ? 0 : own ? 1 : 2;
    }
}
