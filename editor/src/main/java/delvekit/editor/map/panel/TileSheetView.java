package delvekit.editor.map.panel;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.Picture;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.PicturePyramid;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.scene.TileSheets;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** A tile sheet, with its tiles marked out. A drag picks a block of them. */
final class TileSheetView {
    private static final int LARGEST = 2048;
    private static final int COLLECTION_COLUMNS = 4;
    private static final int COLLECTION_CELL = 58;
    private static final int MOST_COLLECTED = 128;

    private final Consumer<List<List<Tile>>> onPick;
    private final ImageView picture = new ImageView();
    private final Pane marks = new Pane();
    private final Pane pane = new Pane(picture, marks);
    private final ScrollPane scroll = Controls.styled(new ScrollPane(pane), "sheet-view");
    private List<Object> shown = List.of();
    private Function<Square, Optional<Tile>> tileAt = cell -> Optional.empty();
    private Function<Square, Box> boxOf = cell -> new Box(0, 0, 1, 1);
    private Area cells = Area.of(new Square(0, 0), 1);
    private Square pressed = new Square(0, 0);
    private Optional<Area> picked = Optional.empty();
    private Runnable mark = () -> {};

    TileSheetView(Consumer<List<List<Tile>>> onPick) {
        this.onPick = onPick;
        pane.setId("sheet");
        // The marks are made anew during a drag, and a release on one that is gone would be lost.
        marks.setMouseTransparent(true);
        picture.setSmooth(false);
        pane.setOnMousePressed(event -> {
            pressed = cellAt(event);
            pane.getOnMouseDragged().handle(event);
        });
        pane.setOnMouseDragged(event -> {
            picked = Optional.of(Area.spanning(pressed, cellAt(event)));
            mark.run();
        });
        pane.setOnMouseReleased(event -> picked.ifPresent(this::pick));
    }

    Node node() {
        return scroll;
    }

    private Square cellAt(MouseEvent event) {
        Box first = boxOf.apply(new Square(0, 0));
        Box next = boxOf.apply(new Square(1, 1));
        return cells.nearestTo(Square.containing(
                (event.getX() - first.x()) / (next.x() - first.x()),
                (event.getY() - first.y()) / (next.y() - first.y())));
    }

    private void pick(Area block) {
        List<List<Tile>> rows = IntStream.range(0, block.height())
                .mapToObj(y -> IntStream.range(0, block.width())
                        .boxed()
                        .flatMap(x -> tileAt.apply(block.corner().plus(x, y)).stream())
                        .toList())
                .filter(row -> row.size() == block.width())
                .toList();
        onPick.accept(rows);
    }

    /** @param tilePixels how wide to show a tile */
    void show(GameModule module, Ref<Tileset> ref, double tilePixels, boolean withGrid) {
        Optional<Tileset> found = module.find(Kind.TILESET, ref);
        Optional<Picture> sheet = found.flatMap(set -> module.find(Kind.PICTURE, set.picture()));
        if (found.isEmpty() || shown.equals(List.of(ref, found, sheet))) {
            return;
        }
        picked = shown.contains(ref) ? picked : Optional.empty();
        shown = List.of(ref, found, sheet);
        Tileset set = found.get();
        sheet.ifPresentOrElse(whole -> showSheet(ref, set, whole, tilePixels), () -> showCollection(module, ref, set));
        Set<Integer> blocking = set.specials().stream()
                .filter(Tileset.Special::blocks)
                .map(Tileset.Special::number)
                .collect(Collectors.toSet());
        mark = () -> {
            marks.getChildren().clear();
            cells.squares().stream()
                    .limit(withGrid ? 4096 : 0)
                    .forEach(cell -> tileAt.apply(cell)
                            .ifPresent(tile -> outline(
                                    boxOf.apply(cell),
                                    blocking.contains(tile.number()) ? "tile-blocks" : "tile-grid")));
            picked.filter(unused -> !withGrid)
                    .ifPresent(block ->
                            outline(boxOf.apply(block.corner()).joined(boxOf.apply(block.farCorner())), "tile-picked"));
        };
        mark.run();
    }

    private void outline(Box box, String style) {
        marks.getChildren().add(Controls.styled(new Rectangle(box.x(), box.y(), box.width(), box.height()), style));
    }

    private void showSheet(Ref<Tileset> ref, Tileset set, Picture sheet, double tilePixels) {
        Bitmaps.Size size = PicturePyramid.of(sheet).size();
        double scale = Math.min(tilePixels / set.tileWidth(), LARGEST / (double) size.longest());
        int columns = set.columns(size.width());
        cells = new Area(new Square(0, 0), Math.max(1, columns), Math.max(1, set.rows(size.height())));
        tileAt = cell -> columns * set.rows(size.height()) == 0
                ? Optional.empty()
                : Optional.of(Tile.of(ref, cell.y() * columns + cell.x()));
        boxOf = cell -> new Box(
                (set.margin() + cell.x() * (set.tileWidth() + set.spacing())) * scale,
                (set.margin() + cell.y() * (set.tileHeight() + set.spacing())) * scale,
                set.tileWidth() * scale,
                set.tileHeight() * scale);
        paint(
                (int) Math.ceil(size.width() * scale),
                (int) Math.ceil(size.height() * scale),
                canvas -> canvas.drawImage(
                        Rasters.of(sheet, (int) Math.ceil(size.width() * Math.min(1, scale)), (int)
                                Math.ceil(size.height() * Math.min(1, scale))),
                        0,
                        0,
                        (int) Math.ceil(size.width() * scale),
                        (int) Math.ceil(size.height() * scale),
                        null));
    }

    private void showCollection(GameModule module, Ref<Tileset> ref, Tileset set) {
        List<Tile> tiles = set.specials().stream()
                .filter(special -> special.picture().isSet())
                .limit(MOST_COLLECTED * COLLECTION_COLUMNS)
                .map(special -> Tile.of(ref, special.number()))
                .toList();
        cells = new Area(new Square(0, 0), COLLECTION_COLUMNS, tiles.size() / COLLECTION_COLUMNS + 1);
        tileAt = cell -> tiles.stream()
                .skip((long) cell.y() * COLLECTION_COLUMNS + cell.x())
                .findFirst();
        boxOf = cell ->
                new Box(cell.x() * COLLECTION_CELL, cell.y() * COLLECTION_CELL, COLLECTION_CELL, COLLECTION_CELL);
        paint(cells.width() * COLLECTION_CELL, cells.height() * COLLECTION_CELL, canvas -> {
            TileSheets sheets = new TileSheets(module);
            canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            IntStream.range(0, tiles.size())
                    .forEach(i -> sheets.face(tiles.get(i)).ifPresent(face -> {
                        int width = (int) face.part().width();
                        int height = (int) face.part().height();
                        double fit = (COLLECTION_CELL - 4.0) / Math.max(width, height);
                        canvas.drawImage(
                                Rasters.image(
                                        face.picture()
                                                .region(
                                                        0,
                                                        (int) face.part().x(),
                                                        (int) face.part().y(),
                                                        width,
                                                        height),
                                        width,
                                        height),
                                i % COLLECTION_COLUMNS * COLLECTION_CELL + 2,
                                i / COLLECTION_COLUMNS * COLLECTION_CELL + 2,
                                (int) (width * fit),
                                (int) (height * fit),
                                null);
                    }));
        });
    }

    private void paint(int width, int height, Consumer<Graphics2D> drawing) {
        pane.setPrefSize(width, height);
        BackgroundWork.with(Thumbnails.drawn(width, height, drawing), picture::setImage);
    }
}
