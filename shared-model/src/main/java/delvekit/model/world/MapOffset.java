package delvekit.model.world;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Layer;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import delvekit.model.state.PartyState;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Moves what a save holds of a map along with its ground, when squares have been added or cut at its left or top. */
public final class MapOffset {
    private MapOffset() {}

    private static Square since(GameModule module, MapState record) {
        Square now = module.find(Kind.MAP, record.map()).map(GameMap::origin).orElse(record.origin());
        return now.plus(-record.origin().x(), -record.origin().y());
    }

    /** A record with every square in it moved. */
    @SuppressWarnings("unchecked")
    public static <T> T moved(T record, Square by) {
        return by.equals(Square.ZERO)
                ? record
                : (T) Part.root(record)
                        .rewrite(part -> part.value() instanceof Square square ? part.with(square.plus(by)) : part)
                        .value();
    }

    static MapState fitted(GameModule module, MapState record) {
        Square by = since(module, record);
        if (by.equals(Square.ZERO)) {
            return record;
        }
        Layer.Draft<Integer> explored = Layer.<Integer>blank().draft();
        record.traces().explored().forEach((x, y, seen) -> explored.set(x + by.x(), y + by.y(), seen));
        MapState moved = moved(record, by);
        return moved.withTraces(moved.traces().withExplored(explored.build()));
    }

    /** The party's map, and the one that it is to go back to. Others are moved when the party comes to them, so that they need not be read now. */
    public static GameState fitted(GameModule module, GameState saved) {
        Optional<PartyState.Place> back = saved.expedition().wayBack();
        List<MapState> records = Stream.concat(Stream.of(saved.map()), back.map(PartyState.Place::map).stream())
                .distinct()
                .map(saved::recordOf)
                .toList();
        if (Lists.all(saved.heroes(), hero -> hero.at().isEmpty())
                || Lists.all(records, record -> since(module, record).equals(Square.ZERO))) {
            return saved;
        }
        Square by = since(module, saved.here());
        GameState state = saved.withHeroes(Lists.map(saved.heroes(), hero -> moved(hero, by)));
        state = state.withScene(moved(saved.scene(), by));
        state = state.withExpedition(saved.expedition()
                .withWayBack(back.map(place -> moved(place, since(module, saved.recordOf(place.map()))))));
        return state.withMaps(
                Lists.both(Lists.minus(saved.maps(), records), Lists.map(records, record -> fitted(module, record))));
    }
}
