package delvekit.editor.spell;

import delvekit.editor.viewport.Viewport;
import delvekit.model.content.area.Aim;
import delvekit.model.content.area.Shape;
import delvekit.model.core.Lists;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.schema.Field;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.Schema;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import delvekit.runtime.preview.PreviewRun;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.SpellPreview;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;

/** The pointer on the preview: it drags creatures, the aim point, and the handles that size each shape. */
final class PreviewDragging {
    private static final double GRIP_PIXELS = 12;

    @FunctionalInterface
    interface Resize {
        void to(int shape, int feet);
    }

    private final SpellPreview preview;
    private final BiConsumer<String, Square> onMove;
    private final Resize onResize;
    private Consumer<Spot> held = at -> {};

    PreviewDragging(SpellPreview preview, BiConsumer<String, Square> onMove, Resize onResize) {
        this.preview = preview;
        this.onMove = onMove;
        this.onResize = onResize;
    }

    void listenTo(Viewport viewport) {
        viewport.setOnMousePressed(event -> preview.shown().ifPresent(shown -> press(shown, spot(shown, event))));
        viewport.setOnMouseDragged(event -> preview.shown().ifPresent(shown -> held.accept(spot(shown, event))));
    }

    private static Spot spot(SpellPreview.Shown shown, MouseEvent event) {
        return new Spot(shown.camera().mapX(event.getX()), shown.camera().mapY(event.getY()));
    }
    /** Each shape as it starts. */
    private static List<Footprint.Placed> shapes(PreviewRun run) {
        List<Footprint.Placed> parts = run.hit().footprint().parts();
        return IntStream.range(0, parts.size())
                .filter(i -> i == 0 || parts.get(i).shape() != parts.get(i - 1).shape())
                .mapToObj(parts::get)
                .toList();
    }

    static List<Spot> handles(PreviewRun run) {
        return shapes(run).stream().map(PreviewDragging::handle).toList();
    }

    private static Spot handle(Footprint.Placed part) {
        return origin(part)
                .moved(
                        part.heading(),
                        length(part.outline())
                                        .map(field -> (int) field.of(part.outline()))
                                        .orElse(0)
                                * part.scale()
                                / Square.FEET);
    }

    private static Spot origin(Footprint.Placed part) {
        return new Spot(part.x() / Square.FEET, part.y() / Square.FEET);
    }

    private static Optional<Field> length(Object sized) {
        return Stream.of("radius", "outer", "length")
                .flatMap(name -> Schema.of(sized.getClass()).field(name).stream())
                .findFirst();
    }
    /** With the length or radius of one shape changed. */
    static Aim resized(Aim aim, int shape, int feet) {
        return aim instanceof Aim.Shapes drawn
                ? new Aim.Shapes(resized(drawn.shapes(), shape, feet), drawn.anchor(), drawn.affects())
                : lengthened(aim, feet);
    }

    static List<Shape> resized(List<Shape> shapes, int shape, int feet) {
        return shape >= shapes.size()
                ? shapes
                : Lists.changed(
                        shapes,
                        all -> all.set(
                                shape,
                                all.get(shape)
                                        .withOutline(lengthened(all.get(shape).outline(), feet))));
    }

    private static <T> T lengthened(T sized, int feet) {
        return length(sized)
                .map(field -> Schema.with(sized, field.name(), (int)
                        Math.min(((NumberForm) field.form()).max(), Math.max(Square.FEET, feet))))
                .orElse(sized);
    }

    private void press(SpellPreview.Shown shown, Spot at) {
        Optional<Footprint.Placed> sized = shapes(shown.run()).stream()
                .filter(part -> shown.handles().contains(handle(part))
                        && handle(part).distanceTo(at) * shown.camera().zoom() < GRIP_PIXELS)
                .findFirst();
        String what = shown.run()
                .before()
                .actorAt(Square.containing(at.x(), at.y()))
                .map(Actor::id)
                .orElse(PreviewSettings.AIM);
        held = to -> sized.ifPresentOrElse(
                part -> onResize.to(
                        part.shape(), (int) Math.round(origin(part).distanceTo(to) / part.scale()) * Square.FEET),
                () -> onMove.accept(what, Square.containing(to.x(), to.y())));
        if (sized.isEmpty() && what.equals(PreviewSettings.AIM)) {
            held.accept(at);
        }
    }
}
