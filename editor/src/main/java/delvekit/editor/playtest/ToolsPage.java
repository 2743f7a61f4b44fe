package delvekit.editor.playtest;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.check.ThingNames;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.playtest.PlaytestStart;
import delvekit.model.playtest.StepCaptions;
import delvekit.model.playtest.Timeline;
import delvekit.model.query.GameTime;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.save.SaveFolder;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A tester's powers, re-arming, checkpoints and presets. */
final class ToolsPage implements TesterContext.Page {
    private static final int GOLD = 100;

    private final TesterContext tester;
    private final Workspace workspace;
    private final PlayFromHere playFromHere;
    private final Button win;
    private final Button luck;
    private final CheckBox calm = new CheckBox("No wandering encounters");
    private final ScrollPane pane;
    private @Nullable World shown;

    ToolsPage(TesterContext tester, PlayFromHere playFromHere) {
        this.tester = tester;
        this.playFromHere = playFromHere;
        workspace = tester.workspace();
        win = command(
                "Win this fight",
                "mdi2t-trophy-outline",
                "Its phases, any surrender, its loot and its experience all follow.",
                new TesterCommand.Win());
        luck = TesterContext.chooser(
                "",
                "mdi2d-dice-d20-outline",
                "Fixes how the checks in conversations fall.",
                () -> List.of(
                        fix("Checks are rolled", List.of()),
                        fix("Checks pass", List.of(DiceOverrides.BEST)),
                        fix("Checks fail", List.of(1))));
        calm.setFocusTraversable(false);
        calm.setOnAction(event ->
                tester.issue(new TesterCommand.Rig(new DiceOverrides(rigging().luck(), calm.isSelected()))));
        pane = Controls.scrolling(Controls.styled(
                new VBox(
                        4,
                        TesterContext.heading("The party"),
                        flow(
                                win,
                                command(
                                        "Heal",
                                        "mdi2h-heart-plus-outline",
                                        "Raises, cures and refreshes every hero.",
                                        new TesterCommand.Heal()),
                                command(
                                        "Reveal",
                                        "mdi2e-eye-outline",
                                        "Lifts this map's fog, and finds its traps and secret doors.",
                                        new TesterCommand.Reveal()),
                                teleporter(),
                                TesterContext.chooser(
                                        "Give…",
                                        "mdi2g-gift-outline",
                                        "An item, gold, or the experience for a level.",
                                        this::gifts),
                                TesterContext.chooser(
                                        "Run a node…",
                                        "mdi2f-forum-outline",
                                        "Starts any conversation here.",
                                        () -> Picker.nodes(
                                                workspace.module(),
                                                title -> tester.issue(new TesterCommand.Say(Ref.to(title), ""))))),
                        TesterContext.heading("Sandbox"),
                        flow(new SandboxTools(tester, this::world).buttons().toArray(Node[]::new)),
                        TesterContext.heading("Chance"),
                        flow(luck, calm),
                        TesterContext.heading("Re-arm"),
                        rearming(),
                        TesterContext.aside("The party keeps what it has gained. Triggers are re-armed under Why?"),
                        TesterContext.heading("Checkpoints"),
                        flow(
                                TesterContext.button(
                                        "Save one…",
                                        "mdi2c-content-save-outline",
                                        "A named save, which opens under any later edit.",
                                        this::checkpoint),
                                TesterContext.chooser(
                                        "Play from one…",
                                        "mdi2p-play-outline",
                                        "Any named save or autosave.",
                                        this::checkpoints)),
                        TesterContext.heading("Play from here (F5)"),
                        flow(
                                presetChooser(),
                                TesterContext.button(
                                        "Make a preset of this game…",
                                        "mdi2f-flag-checkered",
                                        "Its party, level, gold, items, quests, variables and victories.",
                                        this::capture))),
                "page"));
    }

    private FlowPane rearming() {
        return flow(
                TesterContext.chooser(
                        "A thing…",
                        "mdi2t-treasure-chest",
                        "A container, door, lever, trap, region or creature on this map becomes as it was placed.",
                        () -> things(thing -> new TesterCommand.Rearm(TesterCommand.Rearm.Sort.THING, thing.id()))),
                TesterContext.chooser(
                        "An encounter…",
                        "mdi2s-sword-cross",
                        "Its creatures are back in their places, and it is not won.",
                        () -> Picker.entries(
                                workspace.module(), Kind.ENCOUNTER, rearm(TesterCommand.Rearm.Sort.ENCOUNTER))),
                TesterContext.chooser(
                        "A conversation…",
                        "mdi2f-forum-outline",
                        "Forgets its visits, and what in it happens only once. Variables stay.",
                        () -> Picker.nodes(workspace.module(), rearm(TesterCommand.Rearm.Sort.CONVERSATION))),
                TesterContext.chooser(
                        "A whole map…",
                        "mdi2m-map-outline",
                        "Everything on it becomes as it was painted.",
                        () -> Picker.entries(workspace.module(), Kind.MAP, rearm(TesterCommand.Rearm.Sort.MAP))));
    }

    private World world() {
        return Objects.requireNonNull(shown);
    }

    private DiceOverrides rigging() {
        return world().progress().expedition().rigging();
    }

    private static FlowPane flow(Node... children) {
        return new FlowPane(6, 6, children);
    }

    private Button command(String text, String icon, String tip, Command command) {
        return TesterContext.button(text, icon, tip, () -> tester.issue(command));
    }

    private Picker.Option fix(String label, List<Integer> faces) {
        return CommandBuilder.option(
                label,
                "",
                () -> tester.issue(
                        new TesterCommand.Rig(new DiceOverrides(faces, rigging().calm()))));
    }

    private Consumer<String> rearm(TesterCommand.Rearm.Sort sort) {
        return id -> tester.issue(new TesterCommand.Rearm(sort, id));
    }

    private Button teleporter() {
        Button button = TesterContext.button(
                "Teleport…",
                "mdi2m-map-marker-outline",
                "To a map, to something on this one, or to a square that you type, such as 3,12.",
                () -> {});
        button.setOnAction(event -> Picker.showBelow(
                button,
                "",
                Lists.both(
                        Picker.entries(
                                workspace.module(),
                                Kind.MAP,
                                id -> workspace
                                        .module()
                                        .find(Kind.MAP, id)
                                        .ifPresent(map ->
                                                tester.issue(new TesterCommand.Teleport(Ref.to(id), map.start(), "")))),
                        things(thing -> new TesterCommand.Teleport(world().mapRef(), thing.at(), ""))),
                typed -> typed.matches("[0-9]{1,4} *, *[0-9]{1,4}")
                        ? List.of(CommandBuilder.option(
                                "The square " + typed,
                                "on this map",
                                () -> tester.issue(
                                        new TesterCommand.Teleport(world().mapRef(), Square.parse(typed), ""))))
                        : List.of()));
        return button;
    }

    private List<Picker.Option> things(Function<MapObject, Command> command) {
        return workspace.module().find(Kind.MAP, world().mapRef()).stream()
                .flatMap(map -> map.things().stream())
                .filter(thing -> !(thing instanceof MapLight)
                        && (thing instanceof Door || !(thing instanceof Outlined))
                        && !(thing instanceof PlacedProp && thing.scripting().equals(ObjectScripts.NONE)))
                .map(thing -> CommandBuilder.option(
                        ThingNames.located(workspace.module(), thing),
                        thing.tag(),
                        () -> tester.issue(command.apply(thing))))
                .sorted(Comparator.comparing(Picker.Option::label))
                .toList();
    }

    private List<Picker.Option> gifts() {
        Actor first = world().heroes().get(0);
        int owed = Math.max(1, ExperienceTable.needed(first.sheet().level() + 1) - first.experience());
        return Lists.both(
                List.of(
                        CommandBuilder.option(
                                GOLD + " gold", "", () -> tester.issue(new TesterCommand.Reward(GOLD, 0))),
                        CommandBuilder.option(
                                10 * GOLD + " gold", "", () -> tester.issue(new TesterCommand.Reward(10 * GOLD, 0))),
                        CommandBuilder.option(
                                "Experience for the next level",
                                owed + " each",
                                () -> tester.issue(new TesterCommand.Reward(0, owed)))),
                Picker.entries(
                        workspace.module(), Kind.ITEM, id -> tester.issue(new TesterCommand.Give(Ref.to(id), 1))));
    }

    private void checkpoint() {
        GameState state = world().origin();
        SaveFolder saves = workspace.document().saves();
        workspace
                .askName("Name this checkpoint", world().map().name() + ", " + GameTime.reading(world()))
                .ifPresent(typed -> {
                    String name = Ids.free(typed, taken -> Files.exists(saves.named(taken)));
                    try {
                        saves.write(saves.named(name), name, state);
                        tester.tell("Checkpoint saved: " + name);
                    } catch (IOException failure) {
                        workspace.refuse("The checkpoint could not be saved: " + Disk.explain(failure));
                    }
                });
    }

    private List<Picker.Option> checkpoints() {
        try {
            return workspace.document().saves().list().stream()
                    .map(slot -> CommandBuilder.option(
                            slot.name(),
                            slot.state()
                                    .map(state -> workspace.module().of(GameMap.class, state.map()))
                                    .orElse("cannot be read"),
                            () -> slot.state()
                                    .map(Timeline::at)
                                    .ifPresentOrElse(workspace::play, () -> workspace.refuse(slot.fault()))))
                    .toList();
        } catch (IOException failure) {
            workspace.refuse(Disk.explain(failure));
            return List.of();
        }
    }

    private Button presetChooser() {
        Button button = TesterContext.chooser(
                "",
                "mdi2m-menu-down",
                "What the party is and has when play starts at a square, a node or an encounter.",
                () -> playFromHere.presets().stream()
                        .map(id -> CommandBuilder.option(
                                playFromHere.nameOf(id),
                                "",
                                () -> playFromHere.preset().set(id)))
                        .toList());
        button.textProperty().bind(playFromHere.preset().map(playFromHere::nameOf));
        button.setMinWidth(0);
        button.setMaxWidth(300);
        return button;
    }

    private void capture() {
        World world = world();
        workspace.askName("Name the preset").ifPresent(name -> {
            String id = workspace.module().freeId(Kind.OUTSET, name);
            workspace.edit(
                    "New playtest preset",
                    Document.ALONE,
                    module -> module.with(Kind.OUTSET, id, PlaytestStart.like(world, name)));
            playFromHere.preset().set(id);
            tester.tell("The preset " + name + " is in the module, and is the one in use.");
        });
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void show(Timeline played, World world) {
        shown = world;
        win.setDisable(world.battle().isEmpty());
        calm.setSelected(rigging().calm());
        luck.setText(Words.capital(StepCaptions.luck(rigging())));
    }
}
