package delvekit.editor.map.panel;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Segments;
import delvekit.editor.map.tool.LayerLocks;
import delvekit.editor.map.view.QuickSaveTokens;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lazy;
import delvekit.model.engine.Engine;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.schema.Schema;
import delvekit.model.script.Expression;
import delvekit.model.script.StoryConditionReader;
import delvekit.model.script.Value;
import delvekit.model.state.GameState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Chooses the state of the story in which the map is shown: a starting point, and any answers that the author changes. */
final class StoryPane {
    enum Moment {
        EVERYTHING,
        NEW_GAME,
        QUICK_SAVE
    }

    private final Workspace workspace;
    private final String mapId;
    private final Runnable onChange;
    private final Segments<Moment> moments;
    private final Map<String, Value> answers = new HashMap<>();
    private final VBox questions = Controls.styled(new VBox(8), "hint");
    private final Node pane;
    private List<Object> listed = List.of();

    StoryPane(Workspace workspace, String mapId, Runnable onChange) {
        this.workspace = workspace;
        this.mapId = mapId;
        this.onChange = onChange;
        moments = Segments.across(Moment.values(), "story", () -> {
            answers.clear();
            listed = List.of();
            onChange.run();
        });
        pane = Controls.scrolling(new VBox(
                8,
                Controls.text(
                        "Any thing can exist only if a condition holds: select it, and fill in its last field. Here you see the map as it is at some point of the story.",
                        "text-muted",
                        "text-small",
                        "hint"),
                moments.node(),
                questions));
    }

    Node node() {
        return pane;
    }

    boolean showsEverything() {
        return moments.chosen() == Moment.EVERYTHING;
    }

    private static String spelt(String function, List<Value> arguments) {
        return function
                + arguments.stream()
                        .map(argument -> "\"" + argument + "\"")
                        .collect(Collectors.joining(", ", "(", ")"));
    }

    private Expression.Scope story() {
        GameState state = workspace
                .playtest()
                .filter(unused -> moments.chosen() == Moment.QUICK_SAVE)
                .orElse(Schema.defaults(GameState.class));
        Expression.Scope base =
                StoryView.scope(Engine.world(workspace.module(), QuickSaveTokens.visiting(state, mapId)));
        Map<String, Value> given = Map.copyOf(answers);
        return new Expression.Scope() {
            @Override
            public Optional<Value> variable(String name) {
                return Optional.ofNullable(given.get(name)).or(() -> base.variable(name));
            }

            @Override
            public Value call(String function, List<Value> arguments) {
                return Optional.ofNullable(given.get(spelt(function, arguments)))
                        .orElseGet(() -> base.call(function, arguments));
            }
        };
    }

    Predicate<MapObject> exists() {
        if (showsEverything()) {
            return LayerLocks.EVERYTHING;
        }
        Lazy<Expression.Scope> story = new Lazy<>(this::story);
        Map<StoryCondition, Boolean> known = new HashMap<>(Map.of(StoryCondition.ALWAYS, true));
        return thing -> known.computeIfAbsent(
                thing.when(), storyCondition -> StoryConditionReader.holds(storyCondition, story.get()));
    }

    void refresh(GameMap map) {
        List<StoryCondition> provisos = map.things().stream()
                .map(MapObject::when)
                .filter(storyCondition -> !storyCondition.isAlways()
                        && StoryConditionReader.fault(storyCondition).isEmpty())
                .distinct()
                .toList();
        if (listed.equals(List.of(provisos, workspace.playtest()))) {
            return;
        }
        listed = List.of(provisos, workspace.playtest());
        Expression.Scope story = story();
        Map<String, Value> asked = new TreeMap<>();
        provisos.forEach(storyCondition ->
                ask(StoryConditionReader.expression(storyCondition), new Value.Flag(false), story, asked));
        questions
                .getChildren()
                .setAll(asked.entrySet().stream()
                        .map(each -> question(each.getKey(), each.getValue()))
                        .toList());
        if (asked.isEmpty()) {
            questions.getChildren().add(Controls.text("Nothing on this map has a condition yet.", "text-muted"));
        }
    }

    /** @param unset what a variable with no value is taken to hold, going by what it is compared with */
    private static void ask(Expression part, Value unset, Expression.Scope story, Map<String, Value> asked) {
        try {
            if (part instanceof Expression.Variable variable) {
                asked.put(variable.name(), story.variable(variable.name()).orElse(unset));
            } else if (part instanceof Expression.Call call) {
                asked.put(
                        spelt(
                                call.function(),
                                call.parts().stream()
                                        .map(argument -> argument.evaluate(story))
                                        .toList()),
                        call.evaluate(story));
            }
        } catch (BadInput unanswerable) {
            // The checker reports it.
            return;
        }
        Value beside = part.parts().stream()
                .flatMap(each -> each instanceof Expression.Literal literal
                        ? Stream.of(literal.value().zero())
                        : Stream.<Value>empty())
                .findFirst()
                .orElse(unset);
        part.parts().forEach(inner -> ask(inner, beside, story, asked));
    }

    private Node question(String name, Value value) {
        Consumer<Value> answer = given -> {
            answers.put(name, given);
            moments.choose(showsEverything() ? Moment.NEW_GAME : moments.chosen());
            onChange.run();
        };
        if (value instanceof Value.Flag flag) {
            CheckBox box = new CheckBox(name);
            box.setMnemonicParsing(false);
            box.setSelected(flag.value());
            box.setOnAction(event -> answer.accept(new Value.Flag(box.isSelected())));
            return box;
        }
        TextField field = new TextField(value.toString());
        field.setPrefColumnCount(6);
        field.textProperty().addListener(change -> {
            String text = field.getText().strip();
            boolean usable = value instanceof Value.Text || text.matches("-?[0-9]{1,12}(\\.[0-9]+)?");
            Controls.markWrong(field, !usable);
            answer.accept(
                    !usable
                            ? value
                            : value instanceof Value.Text
                                    ? new Value.Text(text)
                                    : new Value.Amount(Double.parseDouble(text)));
        });
        return Controls.row(new Label(name), field);
    }
}
