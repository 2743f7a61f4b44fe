package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.sheet.CreatureFacts;
import java.util.List;
import java.util.Optional;

/**
 * What the author has chosen for the tool in hand.
 *
 * @param choice the id chosen in its palette
 * @param density the percentage of squares that a stroke covers
 * @param piece what the stamp tool holds
 * @param link the map and id of an exit that awaits its other end
 * @param options one from each of the tool's own lists
 * @param theme the creatures from which a room is filled
 */
public record ToolSettings(
        Paint paint,
        String choice,
        Ref<Wall> wall,
        int size,
        int density,
        Selection selection,
        Optional<GameMap> piece,
        Optional<Address> link,
        List<Enum<?>> options,
        List<CreatureFacts> theme) {
    <E extends Enum<E>> E option(E usual) {
        return options.stream()
                .filter(usual.getDeclaringClass()::isInstance)
                .map(usual.getDeclaringClass()::cast)
                .findFirst()
                .orElse(usual);
    }
}
