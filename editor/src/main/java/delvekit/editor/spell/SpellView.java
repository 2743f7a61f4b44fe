package delvekit.editor.spell;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.FileDialogs;
import delvekit.editor.form.RecordEditor;
import delvekit.editor.form.SummaryView;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.area.Aim;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.magic.Usable;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.preview.PreviewRun;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.PreviewSubject;
import delvekit.runtime.preview.SpellPreview;
import delvekit.runtime.window.SpellStrip;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The live preview beside anything that has one: the cast in a loop, its timeline, and the controls of its stage. */
public final class SpellView implements EntryView {
    private static final int MOST_ROUNDS = 20;
    private final Workspace workspace;
    private final Kind<?> kind;
    private final String id;
    private final SpellPreview preview = new SpellPreview();
    private final Viewport viewport = new Viewport(preview);
    private final Label description = Controls.text("", "text-small");
    private final Slider timeline = new Slider(0, 1, 0);
    private final ToggleButton pause = new ToggleButton("", new FontIcon("mdi2p-pause"));
    private final ToggleButton slow = new ToggleButton("¼×");
    private final Label round = new Label();
    private final DamageChart chart;
    private final Tab chartTab;
    private final RecordEditor stage;
    private final VBox box;
    private final Tab usersTab;
    private final SummaryView summary;
    private final Optional<SampleBar> sample;
    private PreviewSettings set = PreviewSettings.USUAL;
    private UnaryOperator<GameModule> filter = module -> module;
    private Runnable recolored = () -> {};
    private DoubleConsumer playhead = seconds -> {};

    public SpellView(Workspace workspace, Kind<?> kind, String id) {
        this.workspace = workspace;
        this.kind = kind;
        this.id = id;
        viewport.setId("spell-preview");
        chart = new DamageChart(workspace, this::refresh);
        chartTab = new Tab("Damage", chart.node());
        summary = new SummaryView(workspace, kind, id);
        usersTab = new Tab("Used by", summary.usage());
        sample = kind.equals(Kind.PRESET) ? Optional.of(new SampleBar(() -> set, this::arrange)) : Optional.empty();
        RecordForm form = Schema.of(PreviewSettings.class);
        stage = new RecordEditor(
                form,
                new FieldEditor.Place(
                        workspace, "stage", (value, mergeKey) -> arrange((PreviewSettings) value), false));
        FlowPane uses = new FlowPane(4, 4);
        if (kind.equals(Kind.SPELL)) {
            uses.getChildren().addAll(SpellUses.buttons(workspace, id));
            uses.getChildren().add(Controls.button("Keep as example", "", this::keep, "small"));
        }
        uses.getChildren().add(Controls.button("Export frames…", "", this::export, "small"));
        TabPane tabs = Controls.styled(
                new TabPane(
                        new Tab("What it does", padded(new VBox(8, description, uses))),
                        new Tab("Stage", padded(stage.node())),
                        chartTab,
                        usersTab),
                "dense",
                "findings");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinHeight(190);
        tabs.setPrefHeight(190);
        chartTab.setOnSelectionChanged(event -> refresh());
        usersTab.setOnSelectionChanged(event -> refresh());
        box = new VBox(Controls.growing(viewport), timeline(), tabs);
        sample.ifPresent(bar -> {
            box.getChildren().add(0, bar.node());
            tabs.getTabs().remove(chartTab);
            tabs.setMinHeight(120);
            tabs.setPrefHeight(120);
        });
        viewport.setOnScroll(event -> {
            double notches = event.getDeltaY() / 40;
            viewport.update(() -> preview.zoom(notches));
        });
        box.setMinSize(0, 0);
        new PreviewDragging(
                        preview,
                        (what, to) -> arrange(set.moving(what, to)),
                        (shape, feet) -> workspace.edit(
                                "Resize", id + " handle " + shape, module -> resized(module, shape, feet)))
                .listenTo(viewport);
        viewport.setOnFrame(this::follow);
    }

    /** Shows the module as it would be after a change that is no edit. */
    void setFilter(UnaryOperator<GameModule> change) {
        filter = change;
    }

    /** Told, at each frame, how many seconds into the cast it is. */
    void setPlayhead(DoubleConsumer listener) {
        playhead = listener;
    }

    void setOnRecolor(Runnable listener) {
        recolored = listener;
    }

    /** Pauses at some seconds into the cast. */
    void scrub(double seconds) {
        pause.setSelected(true);
        viewport.update(() -> {
            preview.setSpeed(0);
            preview.seekSeconds(seconds);
        });
    }

    /** The colour that a preset is shown in. */
    Rgb color() {
        return subject(workspace.module()).what().visual().color();
    }

    private PreviewSubject subject(GameModule module) {
        return PreviewSubject.of(module, kind, id, set);
    }

    private GameModule staged() {
        return PreviewSubject.furnished(filter.apply(workspace.module()), kind, id, set);
    }

    /** What has no area of its own shows its zone's, so that is what is sized. */
    private GameModule resized(GameModule module, int shape, int feet) {
        Usable what = subject(module).what();
        if (what.aim().shapes().isEmpty()) {
            return what.effects().stream()
                    .filter(ConjureZoneEffect.class::isInstance)
                    .findFirst()
                    .map(effect -> module.update(
                            Kind.ZONE,
                            ((ConjureZoneEffect) effect).zone().id(),
                            zone -> zone.withShapes(PreviewDragging.resized(zone.shapes(), shape, feet))))
                    .orElse(module);
        }
        Aim aim = PreviewDragging.resized(what.aim(), shape, feet);
        return kind.equals(Kind.ACTION)
                ? module.update(Kind.ACTION, id, edited -> edited.withAim(aim))
                : module.update(Kind.SPELL, id, edited -> edited.withAim(aim));
    }

    private static Node padded(Node content) {
        return Controls.scrolling(Controls.styled(new VBox(content), "table-tools"));
    }

    private Node timeline() {
        pause.setTooltip(Controls.tooltip("Pause"));
        slow.setTooltip(Controls.tooltip("Slow motion"));
        pause.setId("pause");
        timeline.setId("timeline");
        Runnable pace = () -> {
            double speed = pause.isSelected() ? 0 : slow.isSelected() ? 0.25 : 1;
            viewport.update(() -> preview.setSpeed(speed));
        };
        pause.setOnAction(event -> pace.run());
        slow.setOnAction(event -> pace.run());
        timeline.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            pause.setSelected(true);
            pace.run();
        });
        timeline.setBlockIncrement(0.02);
        timeline.valueProperty().addListener(change -> {
            double share = timeline.getValue();
            if (pause.isSelected()) {
                viewport.update(() -> preview.seek(share));
            }
        });
        ToggleButton debug = new ToggleButton("Debug");
        debug.setTooltip(Controls.tooltip("Shapes, bounding box, hits, and the reason for each miss"));
        debug.setOnAction(event -> arrange(set.withDebug(debug.isSelected())));
        ToggleButton sound = new ToggleButton("", new FontIcon("mdi2v-volume-high"));
        sound.setTooltip(Controls.tooltip("Play its sounds"));
        sound.setOnAction(event -> {
            boolean muted = !sound.isSelected();
            viewport.update(() -> preview.setMuted(muted));
        });
        Stream.of(pause, slow, sound, debug).forEach(button -> {
            button.getStyleClass().add("small");
            button.setMinWidth(Region.USE_PREF_SIZE);
        });
        round.setMinWidth(Region.USE_PREF_SIZE);
        timeline.setMinWidth(40);
        return Controls.styled(
                Controls.row(
                        pause,
                        slow,
                        sound,
                        Controls.growing(timeline),
                        Controls.iconButton("mdi2c-chevron-left", "The round before", () -> step(-1)),
                        round,
                        Controls.iconButton("mdi2c-chevron-right", "The next round", () -> step(1)),
                        debug,
                        Controls.iconButton(
                                "mdi2r-restore",
                                "Put back what was dragged. Drag a creature to move it, or the floor to aim. The wheel zooms.",
                                () -> arrange(set.withMoved(List.of())))),
                "entry-tools");
    }

    private void step(int by) {
        arrange(set.withRound(Math.max(0, Math.min(MOST_ROUNDS, set.round() + by))));
    }

    private void arrange(PreviewSettings next) {
        if (!next.equals(set)) {
            set = next;
            refresh();
            recolored.run();
        }
    }

    private void follow() {
        preview.shown().ifPresent(shown -> playhead.accept(shown.seconds()));
        preview.shown().filter(unused -> !pause.isSelected()).ifPresent(shown -> timeline.setValue(shown.share()));
    }

    private void keep() {
        workspace.askName("Name the example").ifPresent(name -> {
            GameModule module = workspace.module();
            String made = module.freeId(Kind.EXAMPLE, name);
            try {
                ExampleFile file = PreviewRun.asExample(
                        module, Ref.to(id), module.find(Kind.SPELL, id).orElseThrow(), set, name);
                workspace.edit("Keep an example", Document.ALONE, edited -> edited.with(Kind.EXAMPLE, made, file));
                workspace.open(Kind.EXAMPLE.address(made));
                workspace.say("It expects what the spell does now. Check that those are the numbers that you meant.");
            } catch (BadInput refused) {
                workspace.refuse(String.valueOf(refused.getMessage()));
            }
        });
    }

    private void export() {
        Optional<Path> file = FileDialogs.target("Export the frames", id + ".png");
        GameModule module = staged();
        try {
            if (file.isPresent()) {
                Disk.write(
                        file.get(),
                        Rasters.png(SpellStrip.of(module, subject(module), set, false))
                                .bytes());
                workspace.say("Exported to " + file.get());
            }
        } catch (IOException | BadInput failure) {
            workspace.refuse(
                    failure instanceof IOException io ? Disk.explain(io) : String.valueOf(failure.getMessage()));
        }
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        GameModule module = staged();
        PreviewSubject subject = subject(module);
        sample.ifPresent(bar -> bar.show(set, color()));
        if (usersTab.isSelected()) {
            summary.refresh();
        }
        boolean sized = !kind.equals(Kind.PRESET) && !kind.equals(Kind.ITEM);
        PreviewSettings now = set;
        stage.show(now);
        round.setText(now.round() == 0 ? "Cast" : "Round " + now.round());
        description.setText(
                kind.equals(Kind.PRESET)
                        ? module.find(Kind.PRESET, id).orElseThrow().description()
                        : String.join("\n", RulesText.of(module.find(kind, id).orElseThrow(), module)));
        viewport.update(() -> {
            preview.show(module, subject, now);
            preview.setHandles(preview.run()
                    .filter(unused -> sized)
                    .map(PreviewDragging::handles)
                    .orElse(List.of()));
        });
        if (chartTab.isSelected()) {
            chart.show(module, subject, now);
        }
    }
}
