package delvekit.model.world;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.state.MapState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** The records of the maps that the party is not on. */
public final class MapArchive {
    private final List<MapState> maps;

    MapArchive(List<MapState> saved) {
        maps = new ArrayList<>(saved);
    }

    /** Takes a map's record out, for as long as the party is there. */
    @Mutator
    MapState open(GameModule module, Ref<GameMap> map) {
        int index = Lists.indexOf(maps, each -> each.map().equals(map));
        return MapOffset.fitted(module, index < 0 ? MapState.untouched(map) : maps.remove(index));
    }

    @Mutator
    void close(MapState record) {
        maps.add(record);
    }

    /** Makes a map as it was drawn. */
    @Mutator
    public void renew(Ref<GameMap> map) {
        maps.removeIf(each -> each.map().equals(map));
    }

    @Mutator
    public void amend(UnaryOperator<MapState> change) {
        maps.replaceAll(change);
    }

    /** All that a save holds of maps. */
    List<MapState> with(MapState here) {
        return Lists.<MapState>changed(Lists.plus(maps, here), all -> {
            all.removeIf(each -> each.actors().isEmpty() && each.equals(MapState.untouched(each.map())));
            all.sort(Comparator.comparing(each -> each.map().id()));
        });
    }
}
