package delvekit.editor.map;

import delvekit.model.content.Creature;
import delvekit.model.content.Device;
import delvekit.model.content.Encounter;
import delvekit.model.content.GameMap;
import delvekit.model.content.Spanning;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import java.util.List;
import javafx.scene.input.KeyCode;

/** Makes the creatures in a region one fight, which starts when a hero enters. */
final class EncounterTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Encounter",
                KeyCode.U,
                "mdi2s-sword-cross",
                "Drag a region round some enemies. They fight together, when they notice the party or a hero steps in.",
                Offer.INSPECTOR,
                "");
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return gesture.dragged(map).squares();
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return Selection.of(gesture.newId());
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        return map.with(Spanning.over(
                Thing.blank(Device.Fight.class, gesture.newId(), gesture.square()), gesture.dragged(map)));
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        GameMap map = module.find(Kind.MAP, gesture.mapId()).orElseThrow();
        if (!(map.thing(gesture.newId()).orElse(null) instanceof Device.Fight fight)) {
            return module;
        }
        List<Thing.Figure> band = map.all(Thing.Figure.class).stream()
                .filter(figure -> fight.area().overlaps(MapGround.areaOf(module, figure))
                        && module.sideOf(figure) == Stance.HOSTILE)
                .toList();
        String name = band.stream()
                .findFirst()
                .map(first -> module.of(Creature.class, first.creature()) + (band.size() > 1 ? " band" : " fight"))
                .orElse("Fight in " + map.name());
        Ref<Encounter> encounter = band.stream()
                .map(Thing.Figure::encounter)
                .filter(Ref::isSet)
                .findFirst()
                .orElse(Ref.to(module.freeId(Kind.ENCOUNTER, name)));
        GameMap joined = map.with(fight.withEncounter(encounter));
        for (Thing.Figure figure : band) {
            joined = joined.with(figure.withEncounter(encounter));
        }
        return (module.entry(Kind.ENCOUNTER, encounter.id()).isPresent()
                        ? module
                        : module.with(
                                Kind.ENCOUNTER,
                                encounter.id(),
                                Schema.defaults(Encounter.class).withName(name)))
                .with(Kind.MAP, gesture.mapId(), joined);
    }
}
