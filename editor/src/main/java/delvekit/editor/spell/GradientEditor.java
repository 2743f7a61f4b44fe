package delvekit.editor.spell;

import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.RecordEditor;
import delvekit.model.content.visual.Tint;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;

/** The colours of a particle's life: stops on a bar, and the fields of the one that is chosen. */
final class GradientEditor implements FieldEditor, HandlePane.Listener {
    private final Place place;
    private final Supplier<List<Tint>> stops;
    private final Supplier<Rgb> given;
    private final HandlePane pane = new HandlePane(34, this);
    private final Region bar = new Region();
    private final RecordEditor fields;
    private final VBox box;
    private int chosen;

    /** @param given the colour that the preset is being shown in */
    GradientEditor(Place place, Supplier<List<Tint>> stops, Supplier<Rgb> given) {
        this.place = place;
        this.stops = stops;
        this.given = given;
        bar.setManaged(false);
        pane.getChildren().add(bar);
        pane.setOnLayout(() -> bar.resizeRelocate(
                pane.pixel(0, 0).getX(),
                4,
                pane.pixel(1, 0).getX() - pane.pixel(0, 0).getX(),
                pane.getHeight() - 8));
        fields = new RecordEditor(
                Schema.of(Tint.class), place.child("stop", stop -> replaced(chosen, recolored((Tint) stop))));
        box = new VBox(6, pane, fields.node());
    }

    /** A colour that is picked is meant to be seen, whatever shade the stop had. */
    private Tint recolored(Tint stop) {
        Tint before = stops.get().get(chosen);
        boolean picked = !stop.color().equals(before.in(given.get()));
        return picked || stop.shade() == Tint.Shade.OWN
                ? stop.withShade(stop.shade() == before.shade() ? Tint.Shade.OWN : stop.shade())
                : stop.withColor(Rgb.WHITE);
    }

    private List<Tint> replaced(int index, Tint stop) {
        return Lists.changed(stops.get(), all -> all.set(index, stop));
    }

    @Override
    public int add(Point2D at, String mergeKey) {
        int index = (int)
                stops.get().stream().filter(each -> each.place() <= at.getX()).count();
        Tint like = stops.get().get(Math.max(0, index - 1));
        place.change()
                .set(
                        Lists.<Tint>changed(stops.get(), all -> all.add(index, like.withAt(Optional.of(at.getX())))),
                        mergeKey);
        return index;
    }

    /** A stop stays between its neighbours, so that it remains the one that is held. */
    @Override
    public void move(int index, Point2D to, String mergeKey) {
        List<Tint> all = stops.get();
        double at = Math.max(
                index > 0 ? all.get(index - 1).place() : 0,
                Math.min(index + 1 < all.size() ? all.get(index + 1).place() : 1, to.getX()));
        place.change().set(replaced(index, all.get(index).withAt(Optional.of(at))), mergeKey);
    }

    @Override
    public void remove(int index) {
        place.choose(Lists.<Tint>changed(stops.get(), all -> all.remove(index)));
    }

    @Override
    public void choose(int index) {
        chosen = index;
        show(stops.get());
    }

    @Override
    public Node node() {
        return box;
    }

    private Color colorOf(Tint stop, double opacity) {
        return Color.web(stop.in(given.get()).toString(), opacity);
    }

    @Override
    public void show(Object value) {
        List<Tint> all = stops.get();
        chosen = Math.min(chosen, all.size() - 1);
        bar.setBackground(Background.fill(new LinearGradient(
                0,
                0,
                1,
                0,
                true,
                CycleMethod.NO_CYCLE,
                all.stream()
                        .map(stop -> new javafx.scene.paint.Stop(stop.place(), colorOf(stop, stop.opacity())))
                        .toList())));
        pane.show(
                all.stream().map(stop -> new Point2D(stop.place(), 0.5)).toList(),
                index -> colorOf(all.get(index), 1),
                chosen);
        fields.show(all.get(chosen).withColor(all.get(chosen).in(given.get())));
    }
}
