package delvekit.editor.map.tool;

import delvekit.editor.map.generate.RoomFiller;
import delvekit.model.balance.Hardness;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.BuildRules;
import java.util.List;
import javafx.scene.input.KeyCode;

/** Makes an encounter and its treasure in a room. */
public final class FillRoomTool implements InRoomTool {
    @Override
    public Card card() {
        return new Card(
                "Fill this room",
                KeyCode.DIGIT8,
                "mdi2a-account-multiple-plus-outline",
                "The theme is what the list shows, so search or narrow it. Click in a room, or drag out a box. A creature that you choose leads.",
                Offer.THEME,
                "Party level");
    }

    @Override
    public int largestSize() {
        return BuildRules.HIGHEST_LEVEL;
    }

    @Override
    public List<List<Enum<?>>> options() {
        return List.of(List.of(Hardness.FAIR, Hardness.EASY, Hardness.HARD, Hardness.DEADLY));
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        ToolSettings settings = gesture.settings();
        List<Square> room = room(gesture, module.find(Kind.MAP, gesture.mapId()).orElseThrow(), "fill");
        return new RoomFiller(module, gesture.mapId(), room, gesture.newId())
                .fill(settings.theme(), settings.choice(), settings.size(), settings.option(Hardness.FAIR));
    }
}
