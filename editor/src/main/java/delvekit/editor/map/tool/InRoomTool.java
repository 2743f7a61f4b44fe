package delvekit.editor.map.tool;

import delvekit.editor.map.generate.Enclosure;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.BadInput;
import delvekit.model.grid.Square;
import java.util.List;

/** A tool that works on the room that is clicked in, or on a box that is dragged out, once the button is let go. */
interface InRoomTool extends Tool {
    @Override
    default List<Square> squares(Gesture gesture, GameMap map) {
        return gesture.room(map);
    }

    @Override
    default GameMap apply(Gesture gesture, GameMap map) {
        return map;
    }

    /** Throws {@link BadInput} where there is none. */
    default List<Square> room(Gesture gesture, GameMap map, String verb) {
        List<Square> room = gesture.room(map);
        if (room.isEmpty()) {
            throw new BadInput("That is no room of up to " + Enclosure.MOST_SQUARES + " squares. Drag out a box to "
                    + verb + " a part of it.");
        }
        return room;
    }
}
