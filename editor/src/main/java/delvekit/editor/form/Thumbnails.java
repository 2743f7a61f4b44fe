package delvekit.editor.form;

import delvekit.editor.document.BackgroundWork;
import delvekit.model.content.Picture;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.Stamp;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Caches;
import delvekit.model.core.Ref;
import delvekit.model.core.Threads;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.Schema;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.draw.View;
import delvekit.runtime.scene.MapOverview;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.window.RenderThread;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** Small pictures of entries. They are made off the JavaFX thread, and fill in when ready. */
public final class Thumbnails {
    private static final int KEPT = 600;
    private static final ExecutorService PAINTER = Threads.background("thumbnails");
    private static final Map<List<Object>, CompletableFuture<Image>> IMAGES = Caches.bounded(KEPT);

    private Thumbnails() {}

    /** The entry's own picture if it has one, or else its kind's icon. */
    public static Node of(GameModule module, Kind<?> kind, String id, int size) {
        StackPane frame = new StackPane();
        frame.setMinSize(size, size);
        frame.setMaxSize(size, size);
        if (size > 40 && module.find(kind, id).orElse(null) instanceof VisualEffect preset) {
            frame.getChildren().add(PresetFilms.of(module, id, preset, size));
            return frame;
        }
        // A map is not read for the sake of a picture too small to show it.
        image(
                        module,
                        kind.equals(Kind.MAP) && size <= 32
                                ? null
                                : module.find(kind, id).orElse(null),
                        size > 32 ? size * 2 : 48)
                .ifPresentOrElse(
                        future -> {
                            ImageView view =
                                    new ImageView(future.isCompletedExceptionally() ? null : future.getNow(null));
                            view.setFitWidth(size);
                            view.setFitHeight(size);
                            view.setPreserveRatio(true);
                            if (kind.equals(Kind.CREATURE)) {
                                view.setClip(new Circle(size / 2.0, size / 2.0, size / 2.0));
                            }
                            if (!future.isDone()) {
                                // Without OpenGL there are no swatches, and the painter says why.
                                BackgroundWork.with(
                                        future.exceptionally(failure -> new WritableImage(1, 1)), view::setImage);
                            }
                            frame.getChildren().add(view);
                        },
                        () -> frame.getChildren().add(Controls.icon(kind)));
        return frame;
    }

    /** A picture in a token's ring. */
    public static Node token(GameModule module, Ref<Picture> picture, int size) {
        Node face = of(module, Kind.PICTURE, picture.id(), size);
        face.setClip(new Circle(size / 2.0, size / 2.0, size / 2.0 - 1));
        StackPane ring = new StackPane(face, Controls.styled(new Circle(size / 2.0 - 1), "ring"));
        ring.setMaxSize(size, size);
        return ring;
    }

    private static Optional<CompletableFuture<Image>> image(GameModule module, @Nullable Object value, int pixels) {
        if (value instanceof Terrain || value instanceof Wall || value instanceof Opening) {
            return Optional.of(cached(List.of(value, pixels), () -> swatch(module, value, pixels)));
        }
        if (value instanceof Stamp stamp) {
            return stamp.piece()
                    .map(piece -> cached(
                            List.of(stamp, pixels),
                            () -> print(
                                    module,
                                    piece,
                                    new Camera(
                                            piece.width() / 2.0,
                                            piece.height() / 2.0,
                                            Math.max(4, pixels / (double) Math.max(piece.width(), piece.height())),
                                            pixels,
                                            pixels))));
        }
        if (value instanceof GameMap map) {
            return Optional.of(CompletableFuture.supplyAsync(() -> overview(module, map, pixels), PAINTER));
        }
        Optional<Picture> picture = value instanceof Picture own
                ? Optional.of(own)
                : value instanceof Record
                        ? Schema.of(value.getClass()).fields().stream()
                                .filter(field -> field.form() instanceof RefForm ref && ref.target() == Picture.class)
                                .findFirst()
                                .flatMap(field -> module.find(
                                        Kind.PICTURE, field.of(value).toString()))
                        : Optional.empty();
        Optional<Bitmaps.Size> shape = value instanceof Prop prop
                ? Optional.of(new Bitmaps.Size(prop.width(), prop.height()))
                : Optional.empty();
        return picture.map(found -> cached(
                List.of(found, pixels, shape),
                () -> CompletableFuture.supplyAsync(
                        () -> {
                            Bitmaps.Size size = shape.orElseGet(() -> Rasters.size(found));
                            int width = Math.max(1, pixels * size.width() / size.longest());
                            int height = Math.max(1, pixels * size.height() / size.longest());
                            return toImage(Rasters.pixels(Rasters.of(found, width, height)), width, height);
                        },
                        PAINTER)));
    }

    /** Pixels to a square. */
    static final int DRAWN_FROM = 6;

    /** What a square camera sees; or below {@link #DRAWN_FROM}, where drawing would be slow, an overview of the whole map. */
    static CompletableFuture<Image> view(GameModule module, GameMap map, Camera camera) {
        return camera.zoom() < DRAWN_FROM
                ? CompletableFuture.supplyAsync(() -> overview(module, map, (int) camera.width()), PAINTER)
                : print(module, map, camera);
    }

    private static CompletableFuture<Image> cached(List<Object> key, Supplier<CompletableFuture<Image>> maker) {

        return IMAGES.computeIfAbsent(key, unused -> maker.get());
    }

    /** A few squares drawn by the game's own renderer, queued one at a time so that a view's frames get between them. */
    private static CompletableFuture<Image> swatch(GameModule module, Object value, int pixels) {
        String id = "~swatch";
        GameMap bare = Schema.defaults(GameMap.class)
                .withBase(value instanceof Terrain ? Ref.none() : DefaultEntries.road(module));
        if (value instanceof Opening opening) {
            Spot half = new Spot(opening.width() / 2.0, 0);
            Spot middle = new Spot(4, 4);
            return print(
                    module.with(Kind.OPENING, id, opening),
                    bare.with(Outlined.through(
                                            MapObject.blank(WallLine.class, "a", Square.ZERO),
                                            List.of(new Vertex(0, 4, false), new Vertex(8, 4, false)))
                                    .withWall(DefaultEntries.wall(module)))
                            .with(Outlined.through(
                                            MapObject.blank(PlacedOpening.class, "b", Square.ZERO),
                                            List.of(
                                                    Vertex.corner(middle.minus(half)),
                                                    Vertex.corner(middle.plus(half))))
                                    .withDesign(Ref.to(id))),
                    new Camera(4, 4, pixels / (opening.width() + 0.7), pixels, pixels));
        }
        GameModule staged = value instanceof Terrain terrain
                ? module.with(Kind.TERRAIN, id, terrain)
                : module.with(Kind.WALL, id, (Wall) value);
        GameMap map = value instanceof Terrain
                ? bare.withBase(Ref.to(id))
                : Area.of(new Square(4, 4), 1).grown(3).squares().stream()
                        .reduce(
                                bare,
                                (walled, square) -> walled.withWall(
                                                new Edge(new Square(square.x(), 4), Edge.Border.NORTH), Ref.to(id))
                                        .withWall(
                                                new Edge(new Square(4, Math.max(4, square.y())), Edge.Border.WEST),
                                                Ref.to(id)),
                                (a, b) -> b);
        Camera camera = new Camera(
                value instanceof Terrain ? 2 : 4,
                value instanceof Terrain ? 2 : 4,
                Math.max(32, pixels / 4.0),
                pixels,
                pixels);
        return print(staged, map, camera);
    }

    private static CompletableFuture<Image> print(GameModule module, GameMap map, Camera camera) {
        int pixels = (int) camera.width();
        return CompletableFuture.supplyAsync(
                () -> toImage(
                        RenderThread.snapshot(
                                        frame -> {
                                            new MapScene(module, map, true).print(frame, camera);
                                            return View.IDLE;
                                        },
                                        pixels,
                                        pixels)
                                .join(),
                        pixels,
                        pixels),
                PAINTER);
    }

    /** Slow for a map whose pictures are still being cut, so not for the JavaFX thread. */
    public static Image overview(GameModule module, GameMap map, int longest) {
        MapOverview overview = MapOverview.of(module, map, longest);
        return toImage(overview.pixels().array(), overview.width(), overview.height());
    }

    public static CompletableFuture<Image> drawn(int width, int height, Consumer<Graphics2D> drawing) {
        return painted(PAINTER, () -> {
            BufferedImage image = Rasters.image(new int[width * height], width, height);
            Graphics2D canvas = image.createGraphics();
            drawing.accept(canvas);
            canvas.dispose();
            return image;
        });
    }

    static CompletableFuture<Image> painted(ExecutorService painter, Supplier<BufferedImage> painting) {
        return CompletableFuture.supplyAsync(painting, painter)
                .thenApply(image -> toImage(Rasters.pixels(image), image.getWidth(), image.getHeight()));
    }

    private static Image toImage(int[] argb, int width, int height) {
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), argb, 0, width);
        return image;
    }
}
