package delvekit.editor.map.view;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Threads;
import delvekit.model.grid.Spot;
import delvekit.model.module.GameModule;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The whole map in a corner, with the part in view framed. A click or drag goes there. */
final class PainterMinimap {
    private static final int SIDE = 132;
    private static final ExecutorService THREAD = Threads.background("minimap");

    private final ImageView picture = new ImageView();
    private final Rectangle frame = Controls.styled(new Rectangle(), "minimap-frame");
    private final Pane pane = Controls.styled(new Pane(picture, frame), "minimap");
    private final PauseTransition pause = new PauseTransition(Duration.millis(300));
    private @Nullable GameMap drawn;
    private double scale = 1;

    PainterMinimap(Consumer<Spot> goTo) {
        pane.setId("minimap");
        frame.setManaged(false);
        pane.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane.setAlignment(pane, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(pane, new Insets(8));
        pane.setOnMousePressed(event -> goTo.accept(new Spot(event.getX() / scale, event.getY() / scale)));
        pane.setOnMouseDragged(pane.getOnMousePressed());
    }

    Node node() {
        return pane;
    }

    /** It keeps out of the way while the whole map is in view. */
    void show(GameModule module, GameMap map, Camera camera, boolean wanted) {
        scale = SIDE / (double) Math.max(map.width(), map.height());
        Box whole = new Box(0, 0, map.width() * scale, map.height() * scale);
        Box seen = new Box(
                        camera.mapX(0) * scale,
                        camera.mapY(0) * scale,
                        camera.width() / camera.zoom() * scale,
                        camera.height() / camera.zoom() * scale)
                .within(whole);
        pane.setVisible(wanted && (seen.width() < whole.width() - 1 || seen.height() < whole.height() - 1));
        frame.setX(Math.min(seen.x(), whole.width()));
        frame.setY(Math.min(seen.y(), whole.height()));
        frame.setWidth(seen.width());
        frame.setHeight(seen.height());
        if (pane.isVisible() && !map.equals(drawn)) {
            drawn = map;
            pause.setOnFinished(event -> BackgroundWork.with(
                    CompletableFuture.supplyAsync(() -> Thumbnails.overview(module, map, SIDE), THREAD),
                    picture::setImage));
            pause.playFromStart();
        }
    }
}
