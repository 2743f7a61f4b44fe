package delvekit.editor.playtest;

import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.model.check.ThingNames;
import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Timeline;
import delvekit.model.query.Journal;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.scripting.StoryVariables;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.Declarations;
import delvekit.model.script.Expression;
import delvekit.model.script.Story;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Quests and variables as they change, each with a way to change it. */
final class StoryPage implements TesterContext.Page {
    private static final int MOST_SHOWN = 120;

    private final TesterContext tester;
    private final TextField search = Controls.search("Search quests and variables");
    private final VBox rows = new VBox(4);
    private final VBox box = Controls.styled(new VBox(6, search, Controls.growing(Controls.scrolling(rows))), "page");
    private Map<String, String> values = Map.of();
    private Set<String> changed = Set.of();
    private Optional<World> shown = Optional.empty();
    private List<Object> built = List.of();

    StoryPage(TesterContext tester) {
        this.tester = tester;
        search.setFocusTraversable(false);
        search.textProperty().addListener(change -> shown.ifPresent(this::build));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Timeline played, World world) {
        Map<String, String> now = new LinkedHashMap<>();
        Expression.Scope story = StoryView.scope(world);
        world.module()
                .all(Kind.QUEST)
                .keySet()
                .forEach(quest -> now.put(
                        quest.id(),
                        new Journal(world).latest(quest).map(Quest.Stage::word).orElse("")));
        Stream.concat(
                        StoryVariables.of(world.module()).stream(),
                        played.now().story().variables().stream()
                                .map(Story.Variable::name)
                                .filter(StoryVariables::isOwn))
                .forEach(name -> now.put(name, valueOf(story, name)));
        if (!now.equals(values)) {
            changed = now.keySet().stream()
                    .filter(name -> !values.isEmpty() && !Objects.equals(now.get(name), values.get(name)))
                    .collect(Collectors.toSet());
            values = now;
        }
        shown = Optional.of(world);
        build(world);
    }

    private static String valueOf(Expression.Scope story, String name) {
        try {
            return story.variable(name).map(StoryVariables::written).orElse("false");
        } catch (BadInput unworkable) {
            return "(error)";
        }
    }

    /** Only when something differs, so that what is being typed stays. */
    private void build(World world) {
        List<Object> key = List.of(values, search.getText(), world.module());
        if (key.equals(built)) {
            return;
        }
        built = key;
        List<Node> quests = world.module().all(Kind.QUEST).entrySet().stream()
                .filter(each -> Controls.matches(each.getValue().name(), search.getText()))
                .limit(MOST_SHOWN)
                .map(each -> quest(each.getKey(), each.getValue()))
                .toList();
        List<String> names = values.keySet().stream()
                .filter(name -> (name.startsWith("$") || StoryVariables.isOwn(name))
                        && Controls.matches(name, search.getText()))
                .sorted(Comparator.comparing(name -> !changed.contains(name)))
                .toList();
        rows.getChildren().setAll(TesterContext.heading("Quests"));
        rows.getChildren().addAll(quests.isEmpty() ? List.of(TesterContext.aside("None.")) : quests);
        rows.getChildren().add(TesterContext.heading("Variables"));
        names.stream().limit(MOST_SHOWN).forEach(name -> rows.getChildren().add(variable(world, name)));
        rows.getChildren()
                .add(TesterContext.aside(
                        names.isEmpty()
                                ? "None."
                                : names.size() > MOST_SHOWN
                                        ? "And " + (names.size() - MOST_SHOWN) + " more. Search for them."
                                        : "What changed last is highlighted."));
    }

    private Node row(String name, Label label, Region control) {
        control.setMinWidth(120);
        control.setMaxWidth(120);
        control.setFocusTraversable(false);
        control.setId("story-" + Ids.slug(name));
        label.setMaxWidth(Double.MAX_VALUE);
        return Controls.styled(
                Controls.row(Controls.growing(label), control), changed.contains(name) ? "changed" : "unchanged");
    }

    private Node quest(Ref<Quest> ref, Quest quest) {
        String stage = values.getOrDefault(ref.id(), "");
        return row(
                ref.id(),
                tester.link(quest.name(), Kind.QUEST.address(ref.id())),
                TesterContext.chooser(
                        stage.isEmpty() ? "not begun" : stage,
                        "mdi2m-menu-down",
                        "Moves it to another stage, with no reward.",
                        () -> Lists.both(
                                List.of(CommandBuilder.option(
                                        "Not begun", "", () -> tester.issue(new TesterCommand.SetStage(ref, "")))),
                                quest.stages().stream()
                                        .map(each -> CommandBuilder.option(
                                                each.word(),
                                                each.journal(),
                                                () -> tester.issue(new TesterCommand.SetStage(ref, each.word()))))
                                        .toList())));
    }

    private Node variable(World world, String name) {
        String value = values.getOrDefault(name, "");
        List<String> choices = StoryVariables.choices(world.module(), name).stream()
                .map(StoryVariables::written)
                .toList();
        Label label = Controls.text(
                StoryVariables.isOwn(name)
                        ? world.map()
                                .thing(name.replaceFirst("/.*", ""))
                                .map(thing -> ThingNames.located(world.module(), thing) + ": "
                                        + name.replaceFirst(".*?/", ""))
                                .orElse(name)
                        : name);
        Consumer<String> set = typed -> tester.issue(new TesterCommand.SetVariable(name, typed));
        if (world.module()
                .program()
                .declaration(name)
                .filter(Declarations.Variable::isSmart)
                .isPresent()) {
            return row(name, label, Controls.text(value + " (worked out)", "text-muted"));
        }
        if (value.matches("true|false") && choices.size() <= 2) {
            CheckBox box = new CheckBox(value);
            box.setSelected(value.equals("true"));
            box.setOnAction(event -> set.accept(Boolean.toString(box.isSelected())));
            return row(name, label, box);
        }
        if (!choices.isEmpty()) {
            return row(
                    name,
                    label,
                    TesterContext.chooser(
                            value,
                            "mdi2m-menu-down",
                            "Sets it.",
                            () -> choices.stream()
                                    .map(each -> CommandBuilder.option(each, "", () -> set.accept(each)))
                                    .toList()));
        }
        TextField field = new TextField(value);
        field.setTooltip(Controls.tooltip("Enter sets it."));
        field.setOnAction(event -> set.accept(field.getText()));
        return row(name, label, field);
    }
}
