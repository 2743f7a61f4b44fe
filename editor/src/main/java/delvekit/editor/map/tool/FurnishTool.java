package delvekit.editor.map.tool;

import delvekit.editor.map.generate.Furnisher;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.StagedMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** Fills a room with what its purpose calls for. */
public final class FurnishTool implements InRoomTool {
    @Override
    public Card card() {
        return new Card(
                "Furnish",
                KeyCode.DIGIT7,
                "mdi2s-sofa-outline",
                "Choose a purpose and click in a room; out of doors, drag out a box. Every door stays usable. With Shift, it takes out the old furniture first.",
                Offer.INSPECTOR,
                "");
    }

    @Override
    public List<List<Enum<?>>> options() {
        return List.of(Arrays.stream(Prop.Haunt.values())
                .sorted(Comparator.comparing(purpose -> purpose == Prop.Haunt.DUNGEON || purpose == Prop.Haunt.CAVE))
                .<Enum<?>>map(purpose -> purpose)
                .toList());
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        return module.update(Kind.MAP, gesture.mapId(), map -> {
            Set<Square> room = new LinkedHashSet<>(room(gesture, map, "furnish"));
            GameMap bare = StagedMap.only(
                    map,
                    thing -> !(gesture.shift()
                            && thing instanceof PlacedProp
                            && thing.scripting().equals(ObjectScripts.NONE)
                            && !map.locked().contains(thing.id())
                            && room.contains(MapGround.floorplanOf(module, map)
                                    .squareOf(Arranging.centre(module, thing))
                                    .orElse(thing.at()))));
            return bare.plus(Furnisher.furnish(
                    module, bare, room, gesture.settings().option(Prop.Haunt.TAVERN), gesture.newId()));
        });
    }
}
