package delvekit.editor.lab;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.balance.Roster;
import delvekit.model.check.Checker;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.BadInput;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabParty;
import delvekit.model.playtest.LabReport;
import delvekit.model.playtest.SimulatedFight;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import delvekit.model.state.GameState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Beside an encounter's form: fights it many times, and shows what came of them. */
public final class LabView implements EntryView {

    private static final int LEVELS_EITHER_WAY = 3;
    /** A sweep has many bars to fill, so each has this share of the fights. */
    private static final int SWEEP_SHARE = 4;

    private final Workspace workspace;
    private final Ref<Encounter> encounter;
    private final ComboBox<Integer> runs = new ComboBox<>(FXCollections.observableArrayList(100, 200, 500, 1000, 5000));
    private final Button run = Controls.button("Fight", "mdi2s-sword-cross", this::fight, "accent");
    private final Button sweep = Controls.button("Sweep…", "mdi2c-chart-bar", this::offerSweeps);
    private final LabWork work = new LabWork();
    private final LatestQuery staging = new LatestQuery();
    private final PartyChooser party;
    private final BalancePage balance;
    private final Label heroes = Controls.text("", "text-muted");
    private final Label headline = Controls.text(
            "Is it a fair fight? The lab plays it hundreds of times on its map, by the real rules.", "text-bold");
    private final Label comparison = Controls.text("", "text-muted");
    private final ListView<SimulatedFight.Result> fights = Controls.styled(new ListView<>(), "edge-to-edge");
    private final TabPane tabs = Controls.growing(Controls.styled(new TabPane(), "dense"));
    private final Map<String, Tab> pages = new LinkedHashMap<>();

    private final VBox box;
    private Optional<LabReport> last = Optional.empty();
    private Optional<GameModule> measured = Optional.empty();
    private String change = "";
    /** That of the fights on show. */
    private LabParty fielded = LabParty.USUAL;

    /** One bar of a sweep. */
    private record Trial(GameModule module, LabParty party) {}

    public LabView(Workspace workspace, String id) {
        this.workspace = workspace;
        encounter = Ref.to(id);
        runs.getSelectionModel().select(1);
        runs.setMinWidth(Region.USE_PREF_SIZE);
        run.setId("fight");
        headline.setId("verdict");
        heroes.setId("lab-heroes");
        party = new PartyChooser(workspace, this::refresh);
        balance = new BalancePage(workspace, encounter, party, work);
        Stream.of(run, sweep).forEach(button -> button.disableProperty().bind(work.busy()));
        pages.put("Roster", new Tab("Roster"));
        pages.put("Balance", new Tab("Balance for me"));
        fill("Balance", balance.node());
        Stream.of("Outcome", "Deaths", "Damage", "Resources", "Fights")
                .forEach(name -> pages.put(name, new Tab(name, Controls.text("Press Fight.", "text-muted", "side"))));
        pages.put(
                "Sweep",
                new Tab(
                        "Sweep",
                        Controls.text(
                                "Sweep… tries other party levels, difficulties or classes.", "text-muted", "side")));
        tabs.getTabs().addAll(pages.values());
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        fights.setCellFactory(Controls.cells(this::row));
        box = new VBox(
                Controls.styled(
                        new VBox(
                                8,
                                party.node(),
                                heroes,
                                Controls.row(run, runs, Controls.whole(new Label("times")), sweep, work.node()),
                                headline,
                                comparison),
                        "table-tools"),
                tabs,
                Controls.text(
                        "This measures the computer's play, on both sides. A person will usually do better.",
                        "text-muted",
                        "text-small",
                        "graph-help"));
    }

    private Node row(SimulatedFight.Result fight) {
        Label text =
                Controls.growing(new Label(Words.label(fight.verdict()) + " in " + Words.count(fight.rounds(), "round")
                        + fight.fallen().stream()
                                .filter(SimulatedFight.Use::party)
                                .map(SimulatedFight.Use::who)
                                .collect(Collectors.joining(", ", ", losing ", ""))
                                .replaceFirst(", losing $", "")));
        text.setMaxWidth(Double.MAX_VALUE);
        return Controls.row(
                text,
                Controls.button("Watch", "", () -> enter(fight, true), "flat", "add"),
                Controls.button("Take over", "", () -> enter(fight, false), "flat", "add"),
                Controls.button(
                        "Why?",
                        "",
                        () -> workspace.open(WhyView.ADDRESS.at(Schema.write(again(fight)))),
                        "flat",
                        "add"));
    }

    private LabFight again(SimulatedFight.Result fight) {
        return new LabFight(encounter, fielded, Long.toString(fight.seed()));
    }

    private void enter(SimulatedFight.Result fight, boolean watching) {
        try {
            GameModule module = workspace.module();
            Timeline begun = again(fight).begin(module);
            workspace.play(watching ? begun.apply(module, new PlayerSetting.Watch(true)) : begun);
        } catch (BadInput unstaged) {
            workspace.refuse(unstaged.getMessage());
        }
    }

    private void fight() {
        Trial trial = new Trial(workspace.module(), party.party());
        work(
                () -> Map.of("", () -> trial),
                runs.getValue(),
                reports -> reports.values().forEach(report -> show(trial, report)));
    }

    private void offerSweeps() {
        GameModule module = workspace.module();
        LabParty chosen = party.party();
        List<Picker.Option> options = new ArrayList<>();
        options.add(CommandBuilder.option(
                "The party's level", "three either way", () -> sweep(() -> levels(module, chosen), Optional.empty())));
        Map<String, Supplier<Trial>> difficulties = new LinkedHashMap<>();
        module.all(Kind.DIFFICULTY).entrySet().stream()
                .sorted(Comparator.comparingInt(each -> each.getValue().rank()))
                .forEach(each -> difficulties.put(
                        each.getValue().name(),
                        () -> new Trial(CombatLab.atDifficulty(module, each.getKey()), chosen)));
        if (!difficulties.isEmpty()) {
            options.add(CommandBuilder.option(
                    "The difficulty", "each in turn", () -> sweep(() -> difficulties, Optional.empty())));
        }
        for (Ref<Creature> hero : chosen.members(module)) {
            String name = module.of(Creature.class, hero);
            Map<String, Supplier<Trial>> classes = new LinkedHashMap<>();
            module.all(Kind.CLASS).forEach((ref, in) -> {
                if (in.sort() == CharacterClass.Sort.ADVENTURER) {
                    classes.put(in.name(), () -> new Trial(CombatLab.withClass(module, hero, ref), chosen));
                }
            });
            options.add(CommandBuilder.option(
                    "The class of " + name, "each in turn", () -> sweep(() -> classes, Optional.of(name))));
        }
        Picker.showBelow(sweep, "What should vary?", options);
    }

    private Map<String, Supplier<Trial>> levels(GameModule module, LabParty chosen) {
        int level = LabParty.levelIn(module, chosen.stage(module, encounter));
        Map<String, Supplier<Trial>> levels = new LinkedHashMap<>();
        IntStream.rangeClosed(
                        Math.max(1, level - LEVELS_EITHER_WAY),
                        Math.min(BuildRules.HIGHEST_LEVEL, level + LEVELS_EITHER_WAY))
                .forEach(each -> levels.put("Level " + each, () -> new Trial(module, chosen.withLevel(each))));
        return levels;
    }

    private void sweep(Supplier<Map<String, Supplier<Trial>>> variants, Optional<String> hero) {
        work(
                variants,
                runs.getValue() / SWEEP_SHARE,
                reports -> tabs.getSelectionModel().select(fill("Sweep", Charts.sweep(reports, hero))));
    }

    /** One that is cancelled shows as much as it has done. */
    private void work(
            Supplier<Map<String, Supplier<Trial>>> variants, int each, Consumer<Map<String, LabReport>> then) {
        AtomicInteger all = new AtomicInteger(each);
        work.start(
                lab -> {
                    Map<String, Supplier<Trial>> trials = variants.get();
                    Map<String, LabReport> reports = new LinkedHashMap<>();
                    all.set(each * trials.size());
                    trials.forEach((name, variant) -> {
                        if (!lab.isCancelled()) {
                            Trial trial = variant.get();
                            reports.put(
                                    name,
                                    lab.run(trial.module(), trial.party().stage(trial.module(), encounter), each, 0));
                        }
                    });
                    reports.values().removeIf(report -> report.runs() == 0);
                    return () -> then.accept(reports);
                },
                lab -> lab.finished() / (double) all.get(),
                headline::setText);
    }

    private Tab fill(String page, Node content) {
        Tab tab = Objects.requireNonNull(pages.get(page));
        tab.setContent(content instanceof ListView<?> ? content : Controls.scrolling(Controls.styled(content, "side")));
        return tab;
    }

    private void show(Trial trial, LabReport report) {
        GameModule module = trial.module();
        fielded = trial.party();
        if (tabs.getSelectionModel().getSelectedIndex() < 2) {
            tabs.getSelectionModel().select(pages.get("Outcome"));
        }
        Charts charts = new Charts(report, last);
        headline.setText(report.headline());
        change = last.map(before -> String.format(
                        Locale.ROOT,
                        "The run before, in grey: %.0f%% in %.1f rounds.%s ",
                        100 * before.winRate(),
                        before.meanRounds(),
                        report.equals(before)
                                ? " Every fight went exactly as it did then."
                                : report.bound(-1) > before.bound(1) || report.bound(1) < before.bound(-1)
                                        ? ""
                                        : " The difference could be chance."))
                .orElse("");
        change += report.turns().stream().map(turn -> turn + ". ").collect(Collectors.joining());
        change += module.entry(Kind.ENCOUNTER, encounter.id()).stream()
                .flatMap(entry -> Checker.check(module, entry).stream())
                .filter(Problem::isError)
                .map(problem -> "Left out: " + problem.message() + " ")
                .collect(Collectors.joining());
        fill("Outcome", charts.outcome());
        fill("Deaths", charts.deaths());
        fill("Damage", charts.damage());
        fill("Resources", charts.resources());
        fill("Fights", fights);
        fights.getItems().setAll(report.fights());
        last = Optional.of(report);
        measured = Optional.of(module);
        refresh();
    }

    @Override
    public Node node() {
        return box;
    }

    /** Off the JavaFX thread. */
    private Runnable roster(GameModule module, LabParty chosen) {
        try {
            GameState set = chosen.stage(module, encounter);
            String who = LabParty.describe(module, set);
            int level = LabParty.levelIn(module, set);
            int count = LabParty.heroesIn(module, set).size();
            Roster roster = Roster.of(module, encounter);
            return () -> {
                heroes.setText("It fights with " + who + ".");
                fill("Roster", RosterTable.of(workspace, roster, level, count));
            };
        } catch (BadInput unstaged) {
            return () -> {
                heroes.setText("");
                fill("Roster", Controls.text(String.valueOf(unstaged.getMessage()), "text-muted"));
            };
        }
    }

    @Override
    public void refresh() {
        GameModule now = workspace.module();
        LabParty chosen = party.party();
        staging.ask(() -> roster(now, chosen), Runnable::run);
        balance.refresh();
        comparison.setText((last.isPresent() && !chosen.equals(fielded) ? "That was with another party. " : "")
                + change
                + (measured.filter(module -> !module.equals(workspace.module())).isPresent()
                        ? "The module has been edited since, so Watch and Why? may now show other fights."
                        : ""));
        Controls.setShown(comparison, !comparison.getText().isEmpty());
    }
}
