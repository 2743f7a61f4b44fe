package delvekit.editor.dialogue;

import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.script.Value;
import delvekit.model.script.YarnNode;
import delvekit.model.script.runner.DialoguePage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Plays the conversation beside its text. After each edit it plays the same choices again. */
final class ConversationPreviewPane {
    private final Workspace workspace;
    private final LatestQuery trying = new LatestQuery();
    private final String script;
    private final Button start = Controls.button("", "mdi2p-play", () -> {}, "flat");
    private final CheckBox saved = new CheckBox("In the quick-save");
    private final VBox transcript = Controls.styled(new VBox(6), "transcript");
    private final ScrollPane scroll = Controls.growing(Controls.scrolling(transcript));
    private final GridPane variables = new GridPane();
    private final FlowPane setUp = new FlowPane(4, 2);
    private final Map<String, Label> nows = new TreeMap<>();
    private final Map<String, Value> given = new HashMap<>();
    private final List<String> commands = new ArrayList<>();
    private final VBox box;
    private List<Object> listed = List.of();
    private List<String> choices = List.of();
    private String node = "";
    private long seed;
    private int made;

    ConversationPreviewPane(Workspace workspace, String script) {
        this.workspace = workspace;
        this.script = script;
        start.setMinWidth(60);
        start.setOnAction(event -> Picker.showBelow(
                start,
                "Begin at which node?",
                own().nodes().stream()
                        .map(YarnNode::title)
                        .distinct()
                        .map(title -> CommandBuilder.option(title, "", () -> begin(title)))
                        .toList()));
        saved.setOnAction(event -> refresh());
        variables.setHgap(10);
        variables.setVgap(3);
        transcript.heightProperty().addListener(change -> scroll.setVvalue(1));
        ScrollPane settings = Controls.scrolling(Controls.styled(new VBox(4, variables, setUp), "transcript"));
        settings.setMaxHeight(150);
        settings.setMinHeight(Region.USE_PREF_SIZE);
        settings.prefHeightProperty()
                .bind(((Region) settings.getContent())
                        .heightProperty()
                        .map(height -> Math.min(150, height.doubleValue() + 2)));
        box = new VBox(
                Controls.styled(
                        Controls.row(
                                start,
                                Controls.iconButton("mdi2r-restart", "Begin again", () -> begin(node)),
                                Controls.iconButton(
                                        "mdi2u-undo",
                                        "Take back the last choice",
                                        () -> choose(choices.subList(0, Math.max(0, made - 1)))),
                                Controls.iconButton("mdi2d-dice-d20-outline", "Roll other dice", () -> {
                                    seed++;
                                    refresh();
                                }),
                                Controls.growing(new Region()),
                                saved),
                        "entry-tools"),
                scroll,
                new Separator(),
                settings);
    }

    Node node() {
        return box;
    }

    private Script own() {
        return workspace.module().find(Kind.SCRIPT, script).orElseThrow();
    }

    void begin(String title) {
        node = title;
        choose(List.of());
    }

    private void choose(List<String> next) {
        choices = next;
        refresh();
    }

    void refresh() {
        GameModule module = workspace.module();
        node = Optional.of(EntryRenaming.currentName(module, Parameter.NODE, node))
                .filter(title -> module.program().start(title).isPresent())
                .or(() -> own().nodes().stream().findFirst().map(YarnNode::title))
                .orElse("");
        start.setText(node);
        saved.setSelected(saved.isSelected() && workspace.playtest().isPresent());
        ConversationPreview preview = new ConversationPreview(
                node,
                workspace.playtest().filter(unused -> saved.isSelected()),
                seed,
                Map.copyOf(given),
                List.copyOf(commands),
                choices);
        Script text = own();
        trying.ask(() -> play(preview, module, text), this::show);
    }

    private static ConversationPreview.Result play(ConversationPreview preview, GameModule module, Script text) {
        try {
            return preview.play(module, text.variables());
        } catch (BadInput unplayable) {
            return new ConversationPreview.Result(
                    List.of(new ConversationPreview.Beat(unplayable.getMessage(), "", false)), List.of(), 0, Map.of());
        }
    }

    private void show(ConversationPreview.Result result) {
        made = result.made();
        transcript.getChildren().clear();
        for (ConversationPreview.Beat beat : result.beats()) {
            Label label = Controls.text(
                    beat.text(), beat.line().isEmpty() ? "happened" : beat.chosen() ? "accent" : "spoken");
            label.setOnMouseClicked(event -> workspace
                    .module()
                    .program()
                    .line(beat.line())
                    .ifPresent(place -> place.step().lines().stream()
                            .filter(line -> line.id().equals(beat.line()))
                            .forEach(line -> workspace.open(
                                    Kind.SCRIPT.address(place.script()).at(Integer.toString(line.number()))))));
            transcript.getChildren().add(label);
        }
        if (made < choices.size()) {
            transcript.getChildren().add(Controls.text("The choice that came next is no longer on offer.", "warning"));
        }
        for (DialoguePage.Choice choice : result.choices()) {
            Button button = Controls.button(
                    (choice.manner() == DialoguePage.Manner.TYPED ? "Type: " : choice.isTyped() ? "Type wrongly: " : "")
                            + choice.text()
                            + (choice.note().isEmpty() ? "" : "   [" + choice.note() + "]"),
                    "",
                    () -> choose(Lists.plus(choices.subList(0, made), choice.id())),
                    "answer-choice");
            button.setWrapText(true);
            button.setMinWidth(0);
            button.setMinHeight(Region.USE_PREF_SIZE);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setDisable(!choice.available());
            transcript.getChildren().add(button);
        }
        showVariables(result.variables());
        showSetUp();
    }

    private void showVariables(Map<String, Value> values) {
        List<Object> wanted = values.entrySet().stream()
                .<Object>map(each -> each.getKey() + each.getValue().type())
                .toList();
        if (!wanted.equals(listed)) {
            listed = wanted;
            nows.clear();
            variables.getChildren().clear();
            given.keySet().retainAll(values.keySet());
            values.forEach((name, value) -> {
                Label now = Controls.styled(new Label(), "text-muted");
                nows.put(name, now);
                variables.addRow(
                        nows.size() - 1, Controls.whole(new Label(name + " begins as")), editor(name, value), now);
            });
        }
        nows.forEach((name, label) -> label.setText(
                "now " + (values.get(name) instanceof Value.Case chosen ? chosen.name() : values.get(name))));
    }

    private Node editor(String name, Value like) {
        List<Value> cases = like instanceof Value.Flag
                ? List.of(new Value.Flag(true), new Value.Flag(false))
                : workspace.module().program().enums().stream()
                        .filter(type -> type.name().equals(like.type()))
                        .<Value>flatMap(type -> type.cases().stream())
                        .toList();
        Consumer<Optional<Value>> set = value -> {
            value.ifPresentOrElse(chosen -> given.put(name, chosen), () -> given.remove(name));
            refresh();
        };
        if (cases.isEmpty()) {
            TextField field = Controls.styled(Controls.search("usual"), "small");
            field.setPrefColumnCount(8);
            field.setText(Objects.toString(given.get(name), ""));
            field.textProperty().addListener(change -> {
                Optional<Value> value = Optional.of(field.getText())
                        .filter(text -> !text.isEmpty())
                        .map(text -> like instanceof Value.Text ? new Value.Text(text) : Value.read(text));
                Controls.markWrong(
                        field,
                        value.filter(read -> !read.type().equals(like.type())).isPresent());
                set.accept(value.filter(read -> read.type().equals(like.type())));
            });
            return field;
        }
        ComboBox<String> list = Controls.styled(
                new ComboBox<>(FXCollections.observableList(Lists.both(
                        List.of("usual"),
                        cases.stream()
                                .map(each -> each instanceof Value.Case chosen ? chosen.name() : each.toString())
                                .toList()))),
                "small");
        list.getSelectionModel().select(given.containsKey(name) ? cases.indexOf(given.get(name)) + 1 : 0);
        list.setOnAction(
                event -> set.accept(Optional.of(list.getSelectionModel().getSelectedIndex())
                        .filter(index -> index > 0)
                        .map(index -> cases.get(index - 1))));
        return list;
    }

    private void showSetUp() {
        Button add = Controls.button("First give gold, items, a quest stage…", "mdi2p-plus", () -> {}, "flat", "add");
        add.setOnAction(event -> {
            CommandBuilder ask = new CommandBuilder(workspace, setUp);
            ask.ask("What has happened before?", ask.commands(command -> {
                commands.add(CommandBuilder.plain(command));
                refresh();
            }));
        });
        setUp.getChildren()
                .setAll(Lists.plus(
                        commands.stream()
                                .map(command -> Controls.button(
                                        command.replaceAll("<<|>>", ""),
                                        "mdi2c-close",
                                        () -> {
                                            commands.remove(command);
                                            refresh();
                                        },
                                        "small"))
                                .toList(),
                        add));
    }
}
