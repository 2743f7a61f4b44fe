package delvekit.runtime.window;

import static java.util.Objects.requireNonNullElse;

import delvekit.model.core.Threads;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Graphics;
import delvekit.runtime.draw.View;
import delvekit.runtime.gl.Displays;
import delvekit.runtime.gl.Framebuffer;
import delvekit.runtime.gl.NoGraphics;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.lwjgl.BufferUtils;

/** The one thread that owns the offscreen context. Every embedded view is changed and drawn on it, in order. */
public final class RenderThread {
    private static final ExecutorService THREAD = Threads.background("render");

    private static final int PUMP_MILLIS = 100;

    private record Context(Graphics graphics, Framebuffer target) {}

    private static final CompletableFuture<Context> CONTEXT = CompletableFuture.supplyAsync(
            () -> {
                Displays.openOffscreen();
                return new Context(new Graphics(), new Framebuffer());
            },
            THREAD);

    static {
        if (Displays.needsPumping()) {
            THREAD.execute(() -> {
                if (!CONTEXT.isCompletedExceptionally()) {
                    keepPumping();
                }
            });
        }
    }

    private RenderThread() {}

    /** @param onFailure told, on the render thread, of whatever the work throws */
    public static void run(Runnable work, Consumer<Throwable> onFailure) {
        CompletableFuture.runAsync(work, THREAD).exceptionally(failure -> {
            onFailure.accept(cause(failure));
            return null;
        });
    }

    /** Opens OpenGL while the caller reads what it will draw. */
    public static void start() {
        THREAD.execute(() -> {});
    }

    private static void keepPumping() {
        Displays.pump();
        CompletableFuture.delayedExecutor(PUMP_MILLIS, TimeUnit.MILLISECONDS, THREAD)
                .execute(RenderThread::keepPumping);
    }

    /** What a failed future's work really threw. */
    public static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException ? requireNonNullElse(failure.getCause(), failure) : failure;
    }

    public static <T> CompletableFuture<T> call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, THREAD);
    }

    /**
     * Draws a view into a direct buffer, as BGRA from the top left, and gives the seconds until it wants drawing again.
     * It fails with {@link NoGraphics} where there is no OpenGL.
     */
    public static CompletableFuture<Double> draw(
            View view, int pixelWidth, int pixelHeight, double scale, ByteBuffer into) {
        return call(() -> {
            Context context = CONTEXT.join();
            context.graphics().pictureTextures().trim();
            double wait = view.draw(new Frame(
                    context.graphics(),
                    context.target().reserve(pixelWidth, pixelHeight),
                    pixelWidth / scale,
                    pixelHeight / scale,
                    scale));
            context.graphics().sprites().flush();
            context.target().read(pixelWidth, pixelHeight, into);
            return wait;
        });
    }

    /** One frame of a view, as ARGB. */
    public static CompletableFuture<int[]> snapshot(View view, int width, int height) {
        ByteBuffer buffer = BufferUtils.createByteBuffer(width * height * 4);
        return draw(view, width, height, 1, buffer).thenApply(unused -> {
            int[] pixels = new int[width * height];
            buffer.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(pixels);
            return pixels;
        });
    }
}
