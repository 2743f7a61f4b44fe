package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.grid.Area;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some things, by id, or a rectangle of the map with all that is on it, or nothing. */
public record Selection(List<String> ids, Optional<Area> area) {
    public static final Selection NONE = of(List.of());

    public static Selection of(String thing) {
        return of(thing.isEmpty() ? List.of() : List.of(thing));
    }

    public static Selection of(List<String> ids) {
        return new Selection(ids, Optional.empty());
    }

    public static Selection of(Area area) {
        return new Selection(List.of(), Optional.of(area));
    }

    /** Empty unless there is exactly one. */
    public String thing() {
        return ids.size() == 1 ? ids.get(0) : "";
    }

    /** Those that the map still has, in the order in which they were selected. */
    public List<MapObject> things(GameMap map) {
        if (ids.isEmpty()) {
            return List.of();
        }
        Set<String> wanted = Set.copyOf(ids);
        Map<String, MapObject> found = map.things().stream()
                .filter(thing -> wanted.contains(thing.id()))
                .collect(Collectors.toMap(MapObject::id, thing -> thing, (first, last) -> first));
        return ids.stream().flatMap(id -> Stream.ofNullable(found.get(id))).toList();
    }
}
