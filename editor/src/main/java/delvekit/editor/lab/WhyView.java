package delvekit.editor.lab;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FormPane;
import delvekit.editor.form.Picker;
import delvekit.model.ai.Decision;
import delvekit.model.ai.ScoredOption;
import delvekit.model.ai.Tactics;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.core.Threads;
import delvekit.model.core.Words;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ListedSpellRules;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastListedSpell;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Reload;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.UseItem;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Why a creature did what it did: the options that it weighed at one moment, scored again under the module as it is now. */
public final class WhyView implements EntryView {
    /** Its field is a {@link LabFight} as it is written, or empty for the last playtest. */
    public static final Address ADDRESS = Kind.MODULE.address("");

    private static final ExecutorService THREAD = Threads.background("why");

    private record Moment(GameState state, String who, Command command, String deed) {}

    private final Workspace workspace;
    private final ListView<Moment> moments = Controls.styled(new ListView<>(), "edge-to-edge", "two-line");
    private final ListView<ScoredOption> options = Controls.styled(new ListView<>(), "compact");
    private final Label verdict = Controls.text("", "text-bold");
    private final Label reason = Controls.text("", "text-muted");
    private final Label terms = Controls.text("", "text-small", "side");
    private final HeatMap map = Controls.growing(new HeatMap());
    private final BorderPane profile = new BorderPane();
    private final SplitPane split;
    private Optional<FormPane> form = Optional.empty();
    private String behaviour = "";
    private Optional<ScoredOption> chosen = Optional.empty();
    private Runnable redraw = () -> {};

    public WhyView(Workspace workspace) {
        this.workspace = workspace;
        moments.setId("moments");
        options.setId("options");
        verdict.setId("decision");
        moments.setPlaceholder(Controls.text(
                "No turns yet. Play a fight, or press Why? beside one of the lab's.", "text-muted", "side"));
        moments.setCellFactory(Controls.cells(moment -> new VBox(
                new Label(moment.deed()), Controls.styled(new Label(moment.who()), "text-muted", "text-small"))));
        moments.getSelectionModel().selectedItemProperty().addListener(change -> refresh());
        options.setPlaceholder(new Label("It scored nothing."));
        options.setCellFactory(Controls.cells(option -> Controls.row(
                Controls.whole(
                        Controls.styled(new Label(String.format(Locale.ROOT, "%.2f", option.total())), "text-bold")),
                Controls.styled(new Label(option.name()), chosen.equals(Optional.of(option)) ? "success" : "own"))));
        options.getSelectionModel().selectedItemProperty().addListener(change -> redraw.run());
        ScrollPane sum = Controls.scrolling(terms);
        Stream.of(options, sum).forEach(part -> Controls.growing(part).setPrefSize(100, 190));
        HBox ranks = new HBox(options, sum);
        ranks.setMinHeight(190);
        split = new SplitPane(
                moments, Controls.styled(new VBox(6, verdict, reason, ranks, map), "transcript"), profile);
        split.setDividerPositions(0.19, 0.74);
    }

    private static String describe(World world, Command command) {
        Function<Square, String> on = at -> world.actorAt(at)
                .map(actor -> actor.equals(world.current().orElseThrow()) ? "" : " on " + actor.name())
                .orElse(" at " + at);
        GameModule module = world.module();
        if (command instanceof Attack attack) {
            return "Attacks " + world.actor(attack.target()).map(Actor::name).orElse("");
        }
        if (command instanceof TakeAction act) {
            return module.of(Action.class, act.action()) + on.apply(act.aim());
        }
        if (command instanceof CastSpell cast) {
            return module.of(Spell.class, cast.spell()) + on.apply(cast.aim());
        }
        if (command instanceof UseItem use) {
            return module.of(Item.class, use.item()) + on.apply(use.aim());
        }
        if (command instanceof CastListedSpell cast) {
            return ListedSpellRules.entries(world, world.current().orElseThrow()).stream()
                            .filter(entry -> entry.key().equals(cast.entry()))
                            .map(entry -> module.of(Spell.class, entry.spell()))
                            .findFirst()
                            .orElse("")
                    + on.apply(cast.aim());
        }
        return command instanceof Move move
                ? "Moves to " + move.to()
                : command instanceof Reload ? "Reloads" : "Ends its turn";
    }

    /** The end of a turn is left out, unless it is all of that turn. */
    private static List<Moment> moments(GameModule module, List<Map.Entry<GameState, Command>> decided) {
        List<Moment> all = new ArrayList<>();
        decided.forEach(each -> fitted(module, each.getKey()).ifPresent(world -> {
            String who = "Round " + world.round() + " · "
                    + world.current().orElseThrow().name();
            if (!(each.getValue() instanceof EndTurn)
                    || all.isEmpty()
                    || !all.get(all.size() - 1)
                            .state()
                            .battle()
                            .map(Battle::place)
                            .equals(each.getKey().battle().map(Battle::place))) {
                all.add(new Moment(each.getKey(), who, each.getValue(), describe(world, each.getValue())));
            }
        }));
        return all;
    }

    /** Empty where an edit has ended that fight. */
    private static Optional<World> fitted(GameModule module, GameState state) {
        try {
            return Optional.of(Engine.world(
                            module, SavedGame.reconcile(module, state).state()))
                    .filter(world -> world.current().isPresent());
        } catch (BadInput unplayable) {
            return Optional.empty();
        }
    }

    @Override
    public void reveal(String field) {
        GameModule module = workspace.module();
        List<Map.Entry<GameState, Command>> played = workspace.decisions();
        BackgroundWork.with(
                CompletableFuture.supplyAsync(
                        () -> moments(module, field.isEmpty() ? played : replay(module, field)), THREAD),
                found -> {
                    moments.getItems().setAll(found);
                    moments.getSelectionModel().select(field.isEmpty() ? found.size() - 1 : 0);
                    moments.scrollTo(moments.getSelectionModel().getSelectedIndex());
                });
    }

    private static List<Map.Entry<GameState, Command>> replay(GameModule module, String field) {
        List<Map.Entry<GameState, Command>> decided = new ArrayList<>();

        try {
            Schema.read(LabFight.class, field).play(module, world -> {
                Command command = Tactics.next(world);
                decided.add(Map.entry(world.origin(), command));
                return command;
            });
        } catch (BadInput unstaged) {
            return List.of();
        }
        return decided;
    }

    @Override
    public Node node() {
        return split;
    }

    @Override
    public void refresh() {
        Moment moment = moments.getSelectionModel().getSelectedItem();
        World world = moment == null
                ? null
                : fitted(workspace.module(), moment.state()).orElse(null);
        if (moment == null || world == null) {
            redraw = map::clear;
            redraw.run();
            options.getItems().clear();
            terms.setText("");
            reason.setText("");
            verdict.setText(moment == null ? "" : "After your edits, there is no fight at that moment.");
            return;
        }
        Decision decision = Tactics.explain(world);
        Actor self = world.current().orElseThrow();
        verdict.setText(self.name() + ": " + moment.deed()
                + (decision.command().equals(moment.command())
                        ? ""
                        : ". Now it would choose: " + describe(world, decision.command())));
        reason.setText(self.hitPoints() + " of " + self.maxHitPoints() + " hit points"
                + (self.creature().phases().isEmpty() ? "" : ", in phase " + self.phase()) + ". " + decision.reason());
        chosen = decision.chosen();
        redraw = () -> {
            Optional<ScoredOption> shown =
                    Optional.ofNullable(options.getSelectionModel().getSelectedItem());
            terms.setText(shown.map(option -> option.score().terms().stream()
                            .map(Object::toString)
                            .collect(Collectors.joining("\n")))
                    .orElse(""));
            map.show(
                    world,
                    shown.map(ScoredOption::heat).orElse(Map.of()),
                    shown.map(ScoredOption::command).orElse(decision.command()));
        };
        options.getItems().setAll(decision.options());
        chosen.ifPresent(options.getSelectionModel()::select);
        redraw.run();
        showProfile(self);
    }

    private String sharers(Actor self) {
        long others = workspace.module().all(Kind.CREATURE).values().stream()
                        .filter(creature ->
                                self.behaviour().isSet() && creature.behaviour().equals(self.behaviour()))
                        .count()
                - 1;
        return others <= 0
                ? ""
                : ", and to the " + Words.count(others, "other creature") + " with this behaviour, friend or foe";
    }

    private void showProfile(Actor self) {
        String id = workspace
                .module()
                .find(Kind.BEHAVIOUR, self.behaviour())
                .map(unused -> self.behaviour().id())
                .orElse("");
        if (id.isEmpty() || !id.equals(behaviour)) {
            behaviour = id;
            form = Optional.of(id)
                    .filter(found -> !found.isEmpty())
                    .map(found -> FormPane.ofEntry(workspace, Kind.BEHAVIOUR, found));
            profile.setCenter(form.map(FormPane::node).orElse(null));
        }
        Button choose = Controls.button(
                id.isEmpty() ? "Give it a behaviour to tune…" : "Use another behaviour…", "", () -> {}, "flat", "add");
        choose.setOnAction(event -> Picker.showBelow(
                choose,
                Picker.choices(
                        workspace,
                        Behaviour.class,
                        picked -> workspace.edit(
                                "Set the behaviour",
                                Document.ALONE,
                                module -> module.update(
                                        Kind.CREATURE,
                                        self.placed().creature().id(),
                                        creature -> creature.withBehaviour(Ref.to(picked)))))));
        profile.setTop(Controls.styled(
                new VBox(
                        2,
                        Controls.text(
                                "Change a weight, and this turn is scored again. The change is to the module"
                                        + sharers(self) + ".",
                                "text-muted",
                                "text-small"),
                        choose),
                "graph-help"));
        form.ifPresent(
                pane -> pane.show(workspace.module().find(Kind.BEHAVIOUR, id).orElseThrow()));
    }
}
