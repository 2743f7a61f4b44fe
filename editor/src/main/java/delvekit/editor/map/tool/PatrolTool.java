package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Lists;
import javafx.scene.input.KeyCode;

/** Gives a creature a round to walk. */
public final class PatrolTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Patrol",
                KeyCode.Q,
                "mdi2m-map-marker-path",
                "Click a creature, then each point of its round. Shift takes the last point back. It walks as the party does.",
                Offer.INSPECTOR,
                "");
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return Picking.thingAt(gesture.module(), map, gesture.first())
                .filter(PlacedCreature.class::isInstance)
                .map(figure -> Selection.of(figure.id()))
                .orElse(gesture.settings().selection());
    }

    @Override
    public boolean previews(Gesture gesture) {
        return !gesture.shift();
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        if (!(map.thing(gesture.settings().selection().thing()).orElse(null) instanceof PlacedCreature placed)
                || Picking.thingAt(gesture.module(), map, gesture.first()).orElse(null) instanceof PlacedCreature) {
            return map;
        }
        return map.with(placed.withPatrol(
                gesture.shift()
                        ? placed.patrol().stream()
                                .limit(Math.max(0, placed.patrol().size() - 1))
                                .toList()
                        : Lists.plus(placed.patrol(), map.bounds().nearestTo(gesture.square()))));
    }
}
