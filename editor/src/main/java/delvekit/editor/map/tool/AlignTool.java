package delvekit.editor.map.tool;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;

/** Scales and shifts the top backdrop so that the squares drawn in it are the map's. */
public final class AlignTool implements Tool {

    /** How far out a careful drag may be, as a share of its length. */
    private static final double SLACK = 0.04;

    @Override
    public Card card() {
        return new Card(
                "Align backdrop",
                KeyCode.DIGIT2,
                "mdi2g-grid",
                "Drag exactly over a few of the picture's own squares, from corner to corner. Say below how many across. The map's grid then lies on the picture's.",
                Offer.INSPECTOR,
                "Squares");
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return List.of();
    }

    @Override
    public Optional<Box> box(Gesture gesture) {
        return Optional.of(new Box(gesture.first().x(), gesture.first().y(), 0, 0)
                .joined(new Box(gesture.last().x(), gesture.last().y(), 0, 0)));
    }

    /** The picture must hold still while it is measured. */
    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        return map;
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        Box box = box(gesture).orElseThrow();
        return box.width() < 0.1
                ? module
                : module.update(
                        Kind.MAP,
                        gesture.mapId(),
                        map -> aligned(map, box, gesture.settings().size()));
    }

    private static GameMap aligned(GameMap map, Box box, int squares) {
        ArtLayer.Backdrop old = map.layers().stream()
                .filter(layer -> layer instanceof ArtLayer.Backdrop && !layer.hidden())
                .map(ArtLayer.Backdrop.class::cast)
                .reduce((under, over) -> over)
                .orElseThrow(() -> new BadInput(
                        "This map has no backdrop. Add one under Layers, or drop a picture on the window."));
        double measured = squares / box.width();
        if (Math.max(old.width(), old.height()) * measured > Limits.MAP_SIDE) {
            throw new BadInput(
                    "Squares that small would take the map past the limit of " + Limits.MAP_SIDE + " a side.");
        }
        // Most battle maps are a whole number of squares each way, which says more exactly than a drag can how large
        // one is.
        Optional<Double> whole = IntStream.rangeClosed(-3, 3)
                .mapToObj(more -> (Math.rint(old.width() * measured) + more) / old.width())
                .filter(scale -> Math.abs(scale / measured - 1) < SLACK
                        && isWhole(old.height() * scale, 0.02)
                        && isWhole((box.x() - old.x()) * scale, 0.15)
                        && isWhole((box.y() - old.y()) * scale, 0.15))
                .min(Comparator.comparingDouble(scale -> Math.abs(scale - measured)));
        double scale = whole.orElse(measured);
        double x = whole.isPresent() ? 0 : overhang((box.x() - old.x()) * scale);
        double y = whole.isPresent() ? 0 : overhang((box.y() - old.y()) * scale);
        ArtLayer.Backdrop moved = new ArtLayer.Backdrop(
                old.id(),
                old.name(),
                false,
                old.opacity(),
                old.tint(),
                old.picture(),
                x,
                y,
                Math.max(ArtLayer.Backdrop.SMALLEST, rounded(old.width() * scale)),
                Math.max(ArtLayer.Backdrop.SMALLEST, rounded(old.height() * scale)),
                old.repeatsAcross(),
                old.repeatsDown(),
                old.upright());
        boolean bare = map.things().isEmpty()
                && map.terrain().count()
                                + map.northWalls().count()
                                + map.westWalls().count()
                        == 0
                && map.tileLayers().isEmpty();
        GameMap sized = map.with(moved)
                .withWidth(Math.max(bare ? 1 : map.width(), (int) Math.round(x + moved.width())))
                .withHeight(Math.max(bare ? 1 : map.height(), (int) Math.round(y + moved.height())));
        return sized.withStart(sized.bounds()
                .nearestTo(
                        !bare
                                ? map.start()
                                : Square.containing(
                                        x + (map.start().x() + 0.5 - old.x()) * scale,
                                        y + (map.start().y() + 0.5 - old.y()) * scale)));
    }

    private static boolean isWhole(double number, double within) {
        return Math.abs(number - Math.rint(number)) <= within;
    }

    /** Where the picture must begin, within half a square of the map's edge, for a point this far into it to be on a grid line. */
    private static double overhang(double into) {
        return rounded(Math.rint(into) - into);
    }

    private static double rounded(double squares) {
        return Math.round(squares * 1e4) / 1e4;
    }
}
