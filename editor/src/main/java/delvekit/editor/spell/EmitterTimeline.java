package delvekit.editor.spell;

import delvekit.editor.document.Document;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.runtime.effects.ParticleLayout;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A preset's emitters as rows, each under the one that it is born from, with a bar for when it plays. */
final class EmitterTimeline {
    @FunctionalInterface
    interface Edit {
        void replace(int index, Emitter emitter, String mergeKey);
    }

    private static final double NAMES = 196;
    private static final double ROW = 24;
    private static final double INDENT = 12;

    /** How far a flight is taken to be, in squares. */
    private static final double USUAL_FLIGHT = 6;

    private final IntConsumer choose;
    private final Edit edit;
    private final Runnable onSolo;
    private final List<Row> rows = new ArrayList<>();
    private final Set<Integer> solo = new HashSet<>();
    private final Set<Integer> folded = new HashSet<>();
    private final VBox list = new VBox();
    private final Pane ruler = Controls.styled(Controls.growing(new Pane()), "ruler");
    private final Region playhead = Controls.styled(new Region(), "playhead");
    private final Label empty = Controls.text(
            "It has no emitters yet. Add one, and then change it until it is what you want.", "text-muted", "side");
    private final DoubleProperty pixelsASecond = new SimpleDoubleProperty(100);
    private final Node node;
    private Runnable reshow = () -> {};
    private VisualEffect preset = Schema.defaults(VisualEffect.class);
    private double span = 2;

    EmitterTimeline(IntConsumer choose, Edit edit, Runnable onSolo, DoubleConsumer scrub) {
        this.choose = choose;
        this.edit = edit;
        this.onSolo = onSolo;
        ruler.setId("ruler");
        ruler.setMinHeight(ROW + 2);
        ruler.setOnMousePressed(event -> scrub.accept(Math.max(0, event.getX() / pixelsASecond.get())));
        ruler.setOnMouseDragged(ruler.getOnMousePressed());
        ruler.widthProperty().addListener(change -> reshow.run());
        Controls.clip(ruler);
        HBox head = new HBox(ruler);
        head.setPadding(new Insets(0, 12, 0, NAMES));
        head.setMinHeight(Region.USE_PREF_SIZE);
        VBox box = new VBox(head, Controls.growing(Controls.scrolling(new VBox(list, empty))));
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        box.getChildren().add(playhead);
        box.heightProperty().addListener(change -> playhead.resize(1, box.getHeight()));
        box.setMinSize(0, 0);
        node = box;
    }

    Node node() {
        return node;
    }

    void setPlayhead(double seconds) {
        playhead.setVisible(seconds <= span);
        playhead.setLayoutX(NAMES + Math.round(seconds * pixelsASecond.get()));
    }

    /** Solo and folds go by place, so they end when the rows move. */
    void forget() {
        solo.clear();
        folded.clear();
    }

    VisualEffect soloed(VisualEffect whole) {
        return solo.isEmpty()
                ? whole
                : whole.withEmitters(IntStream.range(0, whole.emitters().size())
                        .mapToObj(i -> whole.emitters().get(i).withMuted(!solo.contains(i)))
                        .toList());
    }

    private double start(VisualEffect.Stage stage) {
        double impact = ParticleLayout.WIND_UP + ParticleLayout.flightTime(preset, USUAL_FLIGHT);
        return switch (stage) {
            case CAST -> 0;
            case TRAVEL -> ParticleLayout.WIND_UP;
            case IMPACT, LOOP -> impact;
            case LINGER -> impact + ParticleLayout.LINGER;
        };
    }

    /** The moment from which its delay counts. */
    private double origin(Emitter emitter) {
        return preset.parentOf(emitter)
                .filter(parent -> preset.rootOf(emitter).isPresent())
                .map(parent -> origin(parent) + parent.delay() + (emitter.onDeath() ? life(parent) : 0))
                .orElseGet(() -> start(emitter.stage()));
    }

    private double life(Emitter emitter) {
        return isInFlight(emitter) ? ParticleLayout.flightTime(preset, USUAL_FLIGHT) : emitter.life();
    }

    private static boolean isInFlight(Emitter emitter) {
        return emitter.style() == Emitter.Style.MISSILE && emitter.stage() != VisualEffect.Stage.LOOP;
    }

    void show(GameModule module, VisualEffect shown, int chosen) {
        preset = shown;
        reshow = () -> show(module, shown, chosen);
        List<Emitter> all = shown.emitters();
        solo.removeIf(index -> index >= all.size());
        // The scale holds still under a bar that is being dragged.
        if (rows.stream().noneMatch(row -> row.bar.isDragged())) {
            span = Math.ceil(all.stream()
                    .mapToDouble(each -> origin(each) + each.delay() + each.spread() + life(each) + 0.2)
                    .reduce(2, Math::max));
        }
        pixelsASecond.set(Math.max(1, ruler.getWidth()) / span);
        rule();
        while (rows.size() < all.size()) {
            rows.add(new Row(rows.size()));
        }
        List<Node> ordered = new ArrayList<>();
        IntStream.range(0, all.size())
                .filter(i -> all.get(i).parent().isBlank()
                        || shown.rootOf(all.get(i)).isEmpty())
                .forEach(i -> place(module, i, 0, chosen, ordered));
        if (!ordered.equals(list.getChildren())) {
            list.getChildren().setAll(ordered);
        }
        Controls.setShown(empty, all.isEmpty());
    }

    private void place(GameModule module, int index, int depth, int chosen, List<Node> ordered) {
        List<Emitter> all = preset.emitters();
        List<Integer> children = IntStream.range(0, all.size())
                .filter(i -> preset.rootOf(all.get(i)).isPresent()
                        && preset.parentOf(all.get(i)).map(all::indexOf).orElse(-1) == index)
                .boxed()
                .toList();
        rows.get(index).show(module, depth, !children.isEmpty(), index == chosen);
        ordered.add(rows.get(index).line);
        if (!folded.contains(index)) {
            children.forEach(child -> place(module, child, depth + 1, chosen, ordered));
        }
    }

    private void rule() {
        ruler.getChildren().clear();
        for (double seconds = 0; seconds < span; seconds += span > 4 ? 1 : 0.5) {
            tick(Words.number(seconds) + " s", seconds, 0);
        }
        tick("Cast", 0, ROW / 2);
        tick("Impact", start(VisualEffect.Stage.IMPACT), ROW / 2);
    }

    private void tick(String text, double seconds, double y) {
        Label label = Controls.styled(new Label(text), "tick");
        label.relocate(seconds * pixelsASecond.get(), y);
        ruler.getChildren().add(label);
    }

    void mark(List<Problem> problems) {
        rows.forEach(row -> row.name.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("danger"),
                problems.stream()
                        .anyMatch(problem -> problem.isError()
                                && problem.address().field().startsWith("emitters/" + row.index + "/"))));
    }

    private final class Row {
        private final int index;
        private final Button fold;
        private final Label name = Controls.styled(Controls.growing(new Label()), "emitter-name");
        private final ToggleButton mute = toggle("M", "Mute: it is not played, here or in the game");
        private final ToggleButton alone = toggle("S", "Solo: the preview shows only this");
        private final HBox head;
        private final EmitterBar bar;
        private final HBox line;
        private String pictured = "";

        Row(int index) {
            this.index = index;
            fold = Controls.iconButton("mdi2c-chevron-down", "Fold away those that are born from it", () -> {
                flip(folded);
                reshow.run();
            });
            fold.setPadding(Insets.EMPTY);
            name.setMaxWidth(Double.MAX_VALUE);
            name.setMnemonicParsing(false);
            mute.getStyleClass().add("mute");
            alone.getStyleClass().add("solo");
            mute.setOnAction(event -> edit.replace(index, emitter().withMuted(mute.isSelected()), Document.ALONE));
            alone.setOnAction(event -> {
                flip(solo);
                onSolo.run();
                reshow.run();
            });
            head = Controls.row(fold, name, mute, alone);
            head.setSpacing(2);
            head.setMinWidth(NAMES);
            head.setMaxWidth(NAMES);
            bar = new EmitterBar(
                    pixelsASecond::get,
                    (emitter, mergeKey) -> edit.replace(index, emitter, mergeKey),
                    () -> reshow.run());
            line = Controls.styled(new HBox(head, Controls.growing(bar.node())), "emitter-row");
            line.setId("emitter-" + index);
            line.setMinHeight(ROW);
            line.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> choose.accept(index));
        }

        private static ToggleButton toggle(String text, String tip) {
            ToggleButton button = Controls.styled(new ToggleButton(text), "switch");
            button.setTooltip(Controls.tooltip(tip));
            button.setMinWidth(Region.USE_PREF_SIZE);
            return button;
        }

        private void flip(Set<Integer> among) {
            if (!among.remove(index)) {
                among.add(index);
            }
        }

        private Emitter emitter() {
            return preset.emitters().get(index);
        }

        void show(GameModule module, int depth, boolean isParent, boolean isChosen) {
            Emitter emitter = emitter();
            head.setPadding(new Insets(0, 6, 0, 2 + depth * INDENT));
            fold.setVisible(isParent);
            fold.setRotate(folded.contains(index) ? -90 : 0);
            name.setText(emitter.name().isBlank() ? "Emitter " + (index + 1) : emitter.name());
            if (!pictured.equals(emitter.image().id())) {
                pictured = emitter.image().id();
                name.setGraphic(
                        emitter.frames() > 1 || pictured.isEmpty()
                                ? null
                                : Thumbnails.of(module, Kind.PICTURE, pictured, 16));
            }
            mute.setSelected(emitter.muted());
            alone.setSelected(solo.contains(index));
            line.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), isChosen);
            bar.node().setOpacity((solo.isEmpty() ? emitter.muted() : !solo.contains(index)) ? 0.3 : 1);
            bar.show(
                    emitter,
                    preset.rootOf(emitter).orElse(emitter).stage(),
                    origin(emitter),
                    life(emitter),
                    !isInFlight(emitter));
        }
    }
}
