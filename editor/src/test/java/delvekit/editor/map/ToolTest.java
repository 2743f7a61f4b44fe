package delvekit.editor.map;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.GameMap;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.ModuleReader;
import delvekit.model.schema.Schema;
import delvekit.runtime.effects.Spot;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ToolTest {
    private static final GameModule MODULE = ModuleReader.empty("Test");
    private static final GameMap BLANK = Schema.defaults(GameMap.class);

    private static Gesture drag(String choice, boolean shift, double... points) {
        return new Gesture(
                MODULE,
                "map",
                IntStream.range(0, points.length / 2)
                        .mapToObj(i -> new Spot(points[i * 2], points[i * 2 + 1]))
                        .toList(),
                new Kit(
                        new Paint.Ground(Ref.to(choice)),
                        choice,
                        Ref.to("stone-wall"),
                        1,
                        100,
                        Selection.NONE,
                        Optional.empty(),
                        Optional.empty()),
                Ids.mint(),
                shift);
    }

    private static Tool tool(String name) {
        return Toolbox.TOOLS.stream()
                .filter(tool -> tool.card().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theBrushFillsTheGapBetweenSamplesAndKeepsToTheMap() {
        GameMap map = tool("Brush").apply(drag("lava", false, 2.5, 0.5, -3.5, 0.5), BLANK);
        assertThat(Schema.write(map)).contains("\"0\": \"lava*3\"");
    }

    @Test
    void theWallToolDragsOutARoom() {
        GameMap map = tool("Wall").apply(drag("stone-wall", true, 1, 1, 3, 2), BLANK);
        assertThat(Schema.write(map))
                .contains(
                        "\"1\": \"- stone-wall*2\"",
                        "\"2\": \"- stone-wall*2\"",
                        "\"1\": \"- stone-wall - stone-wall\"");
    }

    @Test
    void twoCreaturesAreNotPlacedOnOneSquare() {
        GameMap once = tool("Creature").apply(drag("ogre", false, 4.5, 4.5), BLANK);
        assertThat(once.things()).hasSize(1);
        assertThat(tool("Creature").apply(drag("goblin", false, 5.5, 5.5), once))
                .isEqualTo(once);
    }

    @Test
    void theEraserTakesADoorBeforeTheWallUnderIt() {
        Gesture onEdge = drag("stone-wall", false, 2.5, 3.05);
        GameMap walled = tool("Wall").apply(onEdge, BLANK);
        GameMap erased = tool("Eraser").apply(onEdge, tool("Door").apply(onEdge, walled));
        assertThat(erased).isEqualTo(walled);
        assertThat(tool("Eraser").apply(onEdge, erased)).isEqualTo(BLANK);
    }
}
