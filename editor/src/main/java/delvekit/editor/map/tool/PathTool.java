package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.Outlined;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Square;
import java.util.List;
import javafx.scene.input.KeyCode;

/** Lays a road or a river along a line. */
public final class PathTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Path",
                KeyCode.DIGIT4,
                "mdi2r-road-variant",
                "Draw a road or a river, or click each point and then the last again. Fences and cliffs are under Wall.",
                Offer.ROAD,
                "Width");
    }

    @Override
    public List<List<Enum<?>>> options() {
        return List.of(List.of(Figure.CURVE, Figure.CORNERS));
    }

    @Override
    public boolean takesPoints(ToolSettings settings) {
        return true;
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
    public Selection selects(Gesture gesture, GameMap map) {
        return Selection.of(gesture.newId());
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Curve curve = gesture.settings().option(Figure.CURVE).of(gesture, map, 0.5);
        return curve.legs() == 0
                ? map
                : map.with(Outlined.through(
                                MapObject.blank(MapPath.class, gesture.newId(), gesture.square()),
                                curve.closed()
                                        ? Lists.plus(
                                                curve.vertices(),
                                                curve.vertices().get(0))
                                        : curve.vertices())
                        .withTerrain(Ref.to(gesture.settings().choice()))
                        .withWidth(gesture.settings().size())
                        .withOrder(Arranging.topOrder(gesture.whole(map)) + 1));
    }
}
