package delvekit.editor.spell;

import delvekit.editor.form.Controls;
import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Ids;
import delvekit.model.core.Words;
import delvekit.model.schema.Schema;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** When one emitter plays. Its body drags its delay, its first handle how long births go on, and its end each particle's life. */
final class EmitterBar {
    private static final double STEP = 0.05;
    private static final double TOP = 4;
    private static final double HEIGHT = 16;
    private static final double GRIP = 7;

    private final DoubleSupplier pixelsASecond;
    private final BiConsumer<Emitter, String> change;
    private final Runnable onDrop;
    private final Label body = new Label();
    private final Region births = Controls.styled(new Region(), "births");
    private final Region birthsEnd = Controls.styled(new Region(), "grip", "births-end");
    private final Region end = Controls.styled(new Region(), "grip", "life-end");
    private final Pane track = new Pane(body, births, birthsEnd, end);
    private Emitter emitter = Schema.defaults(Emitter.class);
    private Optional<Emitter> grabbed = Optional.empty();
    private double grabbedAt;
    private String drag = "";

    EmitterBar(DoubleSupplier pixelsASecond, BiConsumer<Emitter, String> change, Runnable onDrop) {
        this.pixelsASecond = pixelsASecond;
        this.change = change;
        this.onDrop = onDrop;
        track.getChildren().forEach(part -> part.setManaged(false));
        track.setMinWidth(0);
        Controls.clip(track);
        births.setMouseTransparent(true);
        drags(
                body,
                "Drag to delay it",
                (from, by) -> from.withDelay(snapped(from.delay() + by, 0, Emitter.LONGEST_WAIT)));
        drags(
                birthsEnd,
                "Drag to spread its births",
                (from, by) -> from.withSpread(snapped(from.spread() + by, 0, Emitter.LONGEST_WAIT)));
        drags(
                end,
                "Drag to lengthen each particle's life",
                (from, by) -> from.withLife(snapped(from.life() + by, Emitter.SHORTEST_LIFE, Emitter.LONGEST_LIFE)));
    }

    private static double snapped(double seconds, double least, double most) {
        return Math.max(least, Math.min(most, Math.round(seconds / STEP) / (1 / STEP)));
    }

    private void drags(Node part, String tip, BiFunction<Emitter, Double, Emitter> moved) {
        Tooltip.install(part, Controls.tooltip(tip));
        part.setOnMousePressed(event -> {
            grabbed = Optional.of(emitter);
            grabbedAt = event.getSceneX();
            drag = Ids.mint();
        });
        part.setOnMouseDragged(event -> grabbed.ifPresent(from ->
                change.accept(moved.apply(from, (event.getSceneX() - grabbedAt) / pixelsASecond.getAsDouble()), drag)));
        part.setOnMouseReleased(event -> {
            grabbed = Optional.empty();
            onDrop.run();
        });
    }

    Node node() {
        return track;
    }

    boolean isDragged() {
        return grabbed.isPresent();
    }

    /** @param origin the second from which its delay counts */
    void show(Emitter shown, VisualEffect.Stage stage, double origin, double life, boolean hasOwnLife) {
        emitter = shown;
        double scale = pixelsASecond.getAsDouble();
        double left = (origin + shown.delay()) * scale;
        double width = Math.max(3 * GRIP, (shown.spread() + life) * scale);
        body.getStyleClass().setAll("label", "bar", Words.id(stage));
        body.setText(Words.label(stage));
        body.resizeRelocate(left, TOP, width, HEIGHT);
        births.resizeRelocate(left, TOP, shown.spread() * scale, HEIGHT);
        birthsEnd.resizeRelocate(left + shown.spread() * scale, TOP, GRIP, HEIGHT);
        end.resizeRelocate(left + width - GRIP, TOP, GRIP, HEIGHT);
        end.setVisible(hasOwnLife);
    }
}
