package delvekit.editor.form;

import delvekit.editor.document.BackgroundWork;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Caches;
import delvekit.model.core.Threads;
import delvekit.model.module.GameModule;
import delvekit.runtime.window.PresetFilm;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.stage.Window;
import javafx.util.Duration;

/** Moving thumbnails of presets. Each is filmed once, by the game's own renderer, and then only flipped through. */
final class PresetFilms {
    static final int SIDE = 112;

    private static final int KEPT = 120;
    private static final Map<Object, CompletableFuture<Image>> FILMS = Caches.bounded(KEPT);

    /** Its own thread, so that still pictures do not wait behind a gallery. */
    private static final ExecutorService STUDIO = Threads.background("preset films");

    private static final PresetFilm CAMERA = new PresetFilm();

    private PresetFilms() {}

    static Node of(GameModule module, String id, VisualEffect preset, int size) {
        ImageView view = Controls.styled(new ImageView(), "film");
        view.setFitWidth(size);
        view.setFitHeight(size);
        IntegerProperty frame = new SimpleIntegerProperty();
        view.viewportProperty()
                .bind(frame.map(shown -> new Rectangle2D(shown.intValue() % PresetFilm.FRAMES * SIDE, 0, SIDE, SIDE)));
        javafx.animation.Timeline reel = new javafx.animation.Timeline(
                new KeyFrame(Duration.seconds(PresetFilm.SECONDS_A_FRAME), event -> frame.set(frame.get() + 1)));
        reel.setCycleCount(Animation.INDEFINITE);
        // A running animation would keep the view alive after its window had closed.
        view.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .addListener((observed, before, showing) -> {
                    if (showing) {
                        reel.play();
                    } else {
                        reel.stop();
                    }
                });
        BackgroundWork.with(
                FILMS.computeIfAbsent(
                        List.of(id, preset),
                        unused -> Thumbnails.painted(STUDIO, () -> CAMERA.of(module, id, SIDE))
                                .exceptionally(failure -> new WritableImage(1, 1))),
                view::setImage);
        return view;
    }
}
