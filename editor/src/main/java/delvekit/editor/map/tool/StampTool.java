package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.runtime.draw.Box;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Puts down a copy of what was copied, or of a saved stamp. */
public final class StampTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Stamp",
                KeyCode.Z,
                "mdi2s-stamper",
                KeyWords.of(
                        "Click to put down what you copied, or a stamp. Ctrl+R turns it and Ctrl+F flips it. To make a stamp, select a part of any map and save it."),
                Offer.STAMP,
                "");
    }

    private static Area place(Gesture gesture, GameMap piece) {
        return new Area(gesture.square().plus(-piece.width() / 2, -piece.height() / 2), piece.width(), piece.height());
    }

    @Override
    public boolean previews(Gesture gesture) {
        return true;
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return List.of();
    }

    @Override
    public Optional<Box> box(Gesture gesture) {
        return gesture.settings()
                .piece()
                .map(piece -> place(gesture, piece))
                .map(area -> new Box(area.corner().x(), area.corner().y(), area.width(), area.height()));
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        return gesture.settings()
                .piece()
                .map(piece -> MapPieces.pasted(
                        gesture.module(),
                        map,
                        MapPieces.renewed(piece, gesture.newId()),
                        place(gesture, piece).corner()))
                .orElse(map);
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        return gesture.settings()
                .piece()
                .map(piece -> Copies.setApart(
                        module,
                        gesture.mapId(),
                        MapPieces.renewed(piece, gesture.newId()).things(),
                        true))
                .orElse(module);
    }
}
