package delvekit.editor.viewport;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.CrashLog;
import delvekit.runtime.draw.View;
import delvekit.runtime.gl.NoGraphics;
import delvekit.runtime.window.RenderThread;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** A node that the render thread draws a view into. It draws only while it is on screen and something has changed. */
public final class Viewport extends Region {
    /** JavaFX may still be painting the frame before the one on show, so a third is drawn into. */
    private static final int SURFACES = 3;

    private record Surface(ByteBuffer bytes, PixelBuffer<IntBuffer> pixels, WritableImage image) {
        static Surface of(int width, int height) {
            ByteBuffer bytes = ByteBuffer.allocateDirect(width * height * 4).order(ByteOrder.LITTLE_ENDIAN);
            PixelBuffer<IntBuffer> pixels =
                    new PixelBuffer<>(width, height, bytes.asIntBuffer(), PixelFormat.getIntArgbPreInstance());
            return new Surface(bytes, pixels, new WritableImage(pixels));
        }
    }

    private final View view;
    private final ImageView screen = new ImageView();
    private final Label trouble = new Label();
    private final Deque<Surface> surfaces = new ArrayDeque<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private final PauseTransition alarm = new PauseTransition();
    private final AnimationTimer nextPulse = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            draw();
        }
    };
    private Consumer<Throwable> onFailure = failure -> {};
    private Runnable onFrame = () -> {};
    private boolean busy;
    private boolean paused;
    private boolean stale = true;

    public Viewport(View view) {
        this.view = view;

        screen.setManaged(false);
        screen.setSmooth(false);
        trouble.setWrapText(true);
        trouble.setAlignment(Pos.CENTER);
        getChildren().addAll(screen, trouble);
        setMinSize(0, 0);
        setPrefSize(400, 300);
        alarm.setOnFinished(event -> redraw());
        layoutBoundsProperty().addListener(change -> redraw());
    }

    public View view() {
        return view;
    }

    /** Told, on the JavaFX thread, when the view throws or there is no OpenGL. */
    public void setOnFailure(Consumer<Throwable> handler) {
        onFailure = handler;
    }

    public void setOnFrame(Runnable handler) {
        onFrame = handler;
    }

    /** Changes the view on the render thread, and draws it again. */
    public void update(Runnable change) {
        RenderThread.run(change, failure -> Platform.runLater(() -> fail(failure)));
        redraw();
    }

    public void redraw() {
        stale = true;
        nextPulse.start();
    }

    /** Draws a frame that fell due while it was out of sight. */
    public void catchUp() {
        nextPulse.start();
    }

    /** Whether the frame that it has is not the last word. */
    public boolean isStale() {
        return stale;
    }

    /** Draws no more frames until it is asked for one. */
    public void pause() {
        paused = true;
    }

    /** Draws a frame at once, on screen or not, and then runs the action, even if drawing failed. */
    public void drawThen(Runnable action) {
        waiting.add(action);
        paused = false;
        stale = true;
        draw();
    }

    @Override
    protected void layoutChildren() {
        trouble.resizeRelocate(24, 0, Math.max(0, getWidth() - 48), getHeight());
    }

    private boolean onScreen() {
        for (javafx.scene.Node node = this; node != null; node = node.getParent()) {
            if (!node.isVisible()) {
                return false;
            }
        }
        return !BackgroundWork.isClosed(this);
    }

    private void draw() {
        if (busy || !stale || (waiting.isEmpty() && (paused || !onScreen()))) {
            return;
        }
        double scale = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
        int width = (int) Math.max(1, Math.round(getWidth() * scale));
        int height = (int) Math.max(1, Math.round(getHeight() * scale));
        surfaces.removeIf(
                old -> old.pixels().getWidth() != width || old.pixels().getHeight() != height);
        Surface surface = surfaces.size() < SURFACES ? Surface.of(width, height) : surfaces.remove();
        surfaces.add(surface);
        List<Runnable> actions = List.copyOf(waiting);
        waiting.clear();
        busy = true;
        stale = false;
        CompletableFuture<Runnable> drawn = RenderThread.draw(view, width, height, scale, surface.bytes())
                .<Runnable>thenApply(wait -> () -> present(surface, scale, wait))
                .exceptionally(failure -> () -> fail(RenderThread.cause(failure)));
        BackgroundWork.with(drawn, outcome -> {
            busy = false;
            outcome.run();
            actions.forEach(Runnable::run);
            if (!waiting.isEmpty()) {
                draw();
            } else if (stale) {
                nextPulse.start();
            }
        });
    }

    private void present(Surface surface, double scale, double wait) {
        surface.pixels().updateBuffer(unused -> null);
        screen.setImage(surface.image());
        screen.setFitWidth(surface.pixels().getWidth() / scale);
        screen.setFitHeight(surface.pixels().getHeight() / scale);
        trouble.setText("");
        stale |= wait == 0;
        alarm.stop();
        if (wait > 0 && wait < View.IDLE) {
            alarm.setDuration(Duration.seconds(wait));
            alarm.play();
        }
        onFrame.run();
    }

    private void fail(Throwable failure) {

        screen.setImage(null);
        trouble.setText(
                failure instanceof NoGraphics ? failure.getMessage() : "This view stopped. " + CrashLog.log(failure));
        onFailure.accept(failure);
    }
}
