package delvekit.editor.map.tool;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.Spanning;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import java.util.List;
import javafx.scene.input.KeyCode;

/** Makes the creatures in a region one fight, which starts when a hero enters. */
public final class EncounterTool implements Tool {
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
                MapObject.blank(EncounterRegion.class, gesture.newId(), gesture.square()), gesture.dragged(map)));
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        GameMap map = module.find(Kind.MAP, gesture.mapId()).orElseThrow();
        if (!(map.thing(gesture.newId()).orElse(null) instanceof EncounterRegion region)) {
            return module;
        }
        List<PlacedCreature> band = map.all(PlacedCreature.class).stream()
                .filter(placed -> region.area().overlaps(MapGround.areaOf(module, placed))
                        && module.sideOf(placed) == Stance.HOSTILE)
                .toList();
        String name = band.stream()
                .findFirst()
                .map(first -> module.of(Creature.class, first.creature()) + (band.size() > 1 ? " band" : " fight"))
                .orElse("Fight in " + map.name());
        Ref<Encounter> encounter = band.stream()
                .map(PlacedCreature::encounter)
                .filter(Ref::isSet)
                .findFirst()
                .orElse(Ref.to(module.freeId(Kind.ENCOUNTER, name)));
        GameMap joined = map.with(region.withEncounter(encounter));
        for (PlacedCreature placed : band) {
            joined = joined.with(placed.withEncounter(encounter));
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
