package delvekit.editor.map.panel;

import delvekit.editor.document.LatestQuery;
import delvekit.editor.form.ChoiceEditor;
import delvekit.editor.form.Controls;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.CreatureFacts;
import delvekit.model.sheet.StatBlock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.RangeSlider;

/** Narrows a palette of creatures by challenge, type and environment. Until it has read them all, it lets all through. */
final class CreatureFilter {
    private static final int HIGHEST = 20;
    private static final List<Kind<?>> SOURCES = List.of(Kind.CREATURE, Kind.TEMPLATE, Kind.CLASS, Kind.RACE);

    private final LatestQuery reading = new LatestQuery();
    private final Runnable onChange;
    private final RangeSlider range = Controls.growing(new RangeSlider(0, HIGHEST, 0, HIGHEST));
    private final Label challenges = new Label();
    private final HBox lists = new HBox(4);
    private final VBox box = new VBox(4, Controls.row(challenges, range), lists);
    private Optional<GameModule> read = Optional.empty();
    private Map<String, CreatureFacts> facts = Map.of();
    private String type = "";
    private String environment = "";

    CreatureFilter(Runnable onChange) {
        this.onChange = onChange;
        range.setId("challenge-range");
        range.setFocusTraversable(false);
        range.setPrefWidth(60);
        challenges.setMinWidth(104);
        Stream.of(range.lowValueProperty(), range.highValueProperty())
                .forEach(end -> end.addListener((observed, before, after) -> {
                    if (Math.round(before.doubleValue()) != Math.round(after.doubleValue())) {
                        describe();
                        onChange.run();
                    }
                }));
        describe();
        offer();
    }

    Node node() {
        return box;
    }

    private long least() {
        return Math.round(range.getLowValue());
    }

    private long most() {
        return Math.round(range.getHighValue());
    }

    private void describe() {
        challenges.setText(
                least() == 0 && most() == HIGHEST
                        ? "Any challenge"
                        : "Challenge "
                                + (most() == 0
                                        ? "below 1"
                                        : most() == HIGHEST
                                                ? least() + "+"
                                                : least() == most() ? least() : least() + "–" + most()));
    }

    private void offer() {
        lists.getChildren()
                .setAll(
                        list("creature-type", "Any type", CreatureFacts::type, type, chosen -> type = chosen),
                        list(
                                "creature-environment",
                                "Anywhere",
                                CreatureFacts::environment,
                                environment,
                                chosen -> environment = chosen));
    }

    private Node list(
            String id, String any, Function<CreatureFacts, String> fact, String chosen, Consumer<String> choose) {
        ChoiceEditor<String> editor = new ChoiceEditor<>(
                Stream.concat(Stream.of("", chosen), facts.values().stream().map(fact))
                        .distinct()
                        .sorted()
                        .toList(),
                each -> each.isEmpty() ? any : each,
                each -> {
                    choose.accept(each);
                    offer();
                    onChange.run();
                });
        editor.show(chosen);
        Region node = Controls.growing((Region) editor.node());
        node.setId(id);
        node.setPrefWidth(60);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    void read(GameModule module) {
        if (read.filter(before -> module.shares(before, SOURCES)).isEmpty()) {
            read = Optional.of(module);
            reading.ask(() -> CreatureFacts.all(module), all -> {
                facts = all;
                offer();
                onChange.run();
            });
        }
    }

    Optional<CreatureFacts> factsOf(String id) {
        return Optional.ofNullable(facts.get(id));
    }

    Map<String, String> ratings() {
        return facts.values().stream()
                .collect(Collectors.toMap(CreatureFacts::id, each -> StatBlock.rating(each.challenge())));
    }

    boolean admits(String id) {
        return factsOf(id)
                .map(each -> Math.floor(each.challenge()) >= least()
                        && (most() == HIGHEST || Math.floor(each.challenge()) <= most())
                        && (type.isEmpty() || type.equals(each.type()))
                        && (environment.isEmpty() || environment.equals(each.environment())))
                .orElse(true);
    }
}
