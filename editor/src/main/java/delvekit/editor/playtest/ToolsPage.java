package delvekit.editor.playtest;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Composer;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.content.GameMap;
import delvekit.model.content.Scripting;
import delvekit.model.content.Thing;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Captions;
import delvekit.model.playtest.Opening;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Cheat;
import delvekit.model.rules.Command;
import delvekit.model.rules.GameTime;
import delvekit.model.rules.Inquest;
import delvekit.model.rules.World;
import delvekit.model.save.Saves;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.GameState;
import delvekit.model.state.Rigging;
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
final class ToolsPage implements Console.Page {
    private static final int GOLD = 100;

    private final Console console;
    private final Workspace workspace;
    private final Starts starts;
    private final Button win;
    private final Button luck;
    private final CheckBox calm = new CheckBox("No wandering encounters");
    private final ScrollPane pane;
    private @Nullable World shown;

    ToolsPage(Console console, Starts starts) {
        this.console = console;
        this.starts = starts;
        workspace = console.workspace();
        win = command(
                "Win this fight",
                "mdi2t-trophy-outline",
                "Its phases, any surrender, its loot and its experience all follow.",
                new Cheat.Win());
        luck = Console.chooser(
                "",
                "mdi2d-dice-d20-outline",
                "Fixes how the checks in conversations fall.",
                () -> List.of(
                        fix("Checks are rolled", List.of()),
                        fix("Checks pass", List.of(Rigging.BEST)),
                        fix("Checks fail", List.of(1))));
        calm.setFocusTraversable(false);
        calm.setOnAction(
                event -> console.issue(new Cheat.Rig(new Rigging(rigging().luck(), calm.isSelected()))));
        pane = Controls.scrolling(Controls.styled(
                new VBox(
                        4,
                        Console.heading("The party"),
                        flow(
                                win,
                                command(
                                        "Heal",
                                        "mdi2h-heart-plus-outline",
                                        "Raises, cures and refreshes every hero.",
                                        new Cheat.Heal()),
                                command(
                                        "Reveal",
                                        "mdi2e-eye-outline",
                                        "Lifts this map's fog, and finds its traps and secret doors.",
                                        new Cheat.Reveal()),
                                teleporter(),
                                Console.chooser(
                                        "Give…",
                                        "mdi2g-gift-outline",
                                        "An item, gold, or the experience for a level.",
                                        this::gifts),
                                Console.chooser(
                                        "Run a node…",
                                        "mdi2f-forum-outline",
                                        "Starts any conversation here.",
                                        () -> Picker.nodes(
                                                workspace.module(),
                                                title -> console.issue(new Cheat.Say(Ref.to(title), ""))))),
                        Console.heading("Chance"),
                        flow(luck, calm),
                        Console.heading("Re-arm"),
                        rearming(),
                        Console.aside("The party keeps what it has gained. Triggers are re-armed under Why?"),
                        Console.heading("Checkpoints"),
                        flow(
                                Console.button(
                                        "Save one…",
                                        "mdi2c-content-save-outline",
                                        "A named save, which opens under any later edit.",
                                        this::checkpoint),
                                Console.chooser(
                                        "Play from one…",
                                        "mdi2p-play-outline",
                                        "Any named save or autosave.",
                                        this::checkpoints)),
                        Console.heading("Play from here (F5)"),
                        flow(
                                presetChooser(),
                                Console.button(
                                        "Make a preset of this game…",
                                        "mdi2f-flag-checkered",
                                        "Its party, level, gold, items, quests, variables and victories.",
                                        this::capture))),
                "page"));
    }

    private FlowPane rearming() {
        return flow(
                Console.chooser(
                        "A thing…",
                        "mdi2t-treasure-chest",
                        "A container, door, lever, trap, region or creature on this map becomes as it was placed.",
                        () -> things(thing -> new Cheat.Rearm(Cheat.Rearm.Sort.THING, thing.id()))),
                Console.chooser(
                        "An encounter…",
                        "mdi2s-sword-cross",
                        "Its creatures are back in their places, and it is not won.",
                        () -> Picker.entries(workspace.module(), Kind.ENCOUNTER, rearm(Cheat.Rearm.Sort.ENCOUNTER))),
                Console.chooser(
                        "A conversation…",
                        "mdi2f-forum-outline",
                        "Forgets its visits, and what in it happens only once. Variables stay.",
                        () -> Picker.nodes(workspace.module(), rearm(Cheat.Rearm.Sort.CONVERSATION))),
                Console.chooser(
                        "A whole map…",
                        "mdi2m-map-outline",
                        "Everything on it becomes as it was painted.",
                        () -> Picker.entries(workspace.module(), Kind.MAP, rearm(Cheat.Rearm.Sort.MAP))));
    }

    private World world() {
        return Objects.requireNonNull(shown);
    }

    private Rigging rigging() {
        return world().progress().expedition().rigging();
    }

    private static FlowPane flow(Node... children) {
        return new FlowPane(6, 6, children);
    }

    private Button command(String text, String icon, String tip, Command command) {
        return Console.button(text, icon, tip, () -> console.issue(command));
    }

    private Picker.Option fix(String label, List<Integer> faces) {
        return Composer.option(
                label,
                "",
                () -> console.issue(new Cheat.Rig(new Rigging(faces, rigging().calm()))));
    }

    private Consumer<String> rearm(Cheat.Rearm.Sort sort) {
        return id -> console.issue(new Cheat.Rearm(sort, id));
    }

    private Button teleporter() {
        Button button = Console.button(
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
                                        .ifPresent(
                                                map -> console.issue(new Cheat.Teleport(Ref.to(id), map.start(), "")))),
                        things(thing -> new Cheat.Teleport(world().mapRef(), thing.at(), ""))),
                typed -> typed.matches("[0-9]{1,4} *, *[0-9]{1,4}")
                        ? List.of(Composer.option(
                                "The square " + typed,
                                "on this map",
                                () -> console.issue(new Cheat.Teleport(world().mapRef(), Square.parse(typed), ""))))
                        : List.of()));
        return button;
    }

    private List<Picker.Option> things(Function<Thing, Command> command) {
        return workspace.module().find(Kind.MAP, world().mapRef()).stream()
                .flatMap(map -> map.things().stream())
                .filter(thing -> !(thing instanceof Thing.Light)
                        && !(thing instanceof Thing.Scenery && thing.scripting().equals(Scripting.NONE)))
                .map(thing -> Composer.option(
                        Inquest.name(workspace.module(), thing),
                        thing.tag(),
                        () -> console.issue(command.apply(thing))))
                .sorted(Comparator.comparing(Picker.Option::label))
                .toList();
    }

    private List<Picker.Option> gifts() {
        Actor first = world().heroes().get(0);
        int owed = Math.max(1, ExperienceTable.needed(first.sheet().level() + 1) - first.experience());
        return Lists.both(
                List.of(
                        Composer.option(GOLD + " gold", "", () -> console.issue(new Cheat.Reward(GOLD, 0))),
                        Composer.option(10 * GOLD + " gold", "", () -> console.issue(new Cheat.Reward(10 * GOLD, 0))),
                        Composer.option(
                                "Experience for the next level",
                                owed + " each",
                                () -> console.issue(new Cheat.Reward(0, owed)))),
                Picker.entries(workspace.module(), Kind.ITEM, id -> console.issue(new Cheat.Give(Ref.to(id), 1))));
    }

    private void checkpoint() {
        GameState state = world().origin();
        Saves saves = workspace.document().saves();
        workspace
                .askName("Name this checkpoint", world().map().name() + ", " + GameTime.reading(world()))
                .ifPresent(typed -> {
                    String name = Ids.free(typed, taken -> Files.exists(saves.named(taken)));
                    try {
                        saves.write(saves.named(name), name, state);
                        console.tell("Checkpoint saved: " + name);
                    } catch (IOException failure) {
                        workspace.refuse("The checkpoint could not be saved: " + Disk.explain(failure));
                    }
                });
    }

    private List<Picker.Option> checkpoints() {
        try {
            return workspace.document().saves().list().stream()
                    .map(slot -> Composer.option(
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
        Button button = Console.chooser(
                "",
                "mdi2m-menu-down",
                "What the party is and has when play starts at a square, a node or an encounter.",
                () -> starts.presets().stream()
                        .map(id -> Composer.option(
                                starts.nameOf(id), "", () -> starts.preset().set(id)))
                        .toList());
        button.textProperty().bind(starts.preset().map(starts::nameOf));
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
                    module -> module.with(Kind.OUTSET, id, Opening.like(world, name)));
            starts.preset().set(id);
            console.tell("The preset " + name + " is in the module, and is the one in use.");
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
        luck.setText(Words.capital(Captions.luck(rigging())));
    }
}
