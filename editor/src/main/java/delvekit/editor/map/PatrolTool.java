package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import javafx.scene.input.KeyCode;

/** Gives a creature a round to walk. */
final class PatrolTool implements Tool {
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
        return SelectTool.thingAt(gesture.module(), map, gesture.first())
                .filter(Thing.Figure.class::isInstance)
                .map(figure -> Selection.of(figure.id()))
                .orElse(gesture.kit().selection());
    }

    @Override
    public boolean previews(Gesture gesture) {
        return !gesture.shift();
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        if (!(map.thing(gesture.kit().selection().thing()).orElse(null) instanceof Thing.Figure figure)
                || SelectTool.thingAt(gesture.module(), map, gesture.first()).orElse(null) instanceof Thing.Figure) {
            return map;
        }
        return map.with(figure.withPatrol(
                gesture.shift()
                        ? figure.patrol().stream()
                                .limit(Math.max(0, figure.patrol().size() - 1))
                                .toList()
                        : Lists.plus(figure.patrol(), map.bounds().nearestTo(gesture.square()))));
    }
}
