package delvekit.editor.creature;

import delvekit.editor.form.FieldEditor;
import delvekit.model.content.creature.BossPhase;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;

/** The phases in which a boss casts a spell, ticked by name. */
final class PhaseTicks implements FieldEditor {
    private final EditedCreature edited;
    private final Place place;
    private final FlowPane ticks = new FlowPane(10, 6);

    PhaseTicks(EditedCreature edited, Place place) {
        this.edited = edited;
        this.place = place;
        ticks.setPadding(new Insets(5, 0, 0, 0));
    }

    @Override
    public Node node() {
        return ticks;
    }

    @Override
    public void show(Object value) {
        List<Integer> chosen =
                ((List<?>) value).stream().map(Integer.class::cast).toList();
        List<BossPhase> later = edited.creature().phases();
        List<Integer> numbers = Stream.concat(
                        IntStream.rangeClosed(1, later.size() + 1).boxed(), chosen.stream())
                .distinct()
                .toList();
        ticks.getChildren()
                .remove(
                        Math.min(numbers.size(), ticks.getChildren().size()),
                        ticks.getChildren().size());
        for (int i = 0; i < numbers.size(); i++) {
            if (i == ticks.getChildren().size()) {
                ticks.getChildren().add(new CheckBox());
            }
            int number = numbers.get(i);
            CheckBox tick = (CheckBox) ticks.getChildren().get(i);
            tick.setMnemonicParsing(false);
            tick.setText(name(later, number));
            tick.setSelected(chosen.contains(number));
            tick.setOnAction(event -> place.choose(Stream.concat(
                            chosen.stream().filter(each -> each != number),
                            Stream.of(number).filter(unused -> tick.isSelected()))
                    .sorted()
                    .toList()));
        }
    }

    private static String name(List<BossPhase> later, int number) {
        if (number == 1 || number > later.size() + 1) {
            return number == 1 ? "The first" : "A phase that is gone";
        }
        return later.get(number - 2).name().isBlank()
                ? "Phase " + number
                : later.get(number - 2).name();
    }
}
