package delvekit.editor.safekeeping;

import delvekit.editor.form.Controls;
import delvekit.model.core.Lists;
import delvekit.model.merge.Difference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The differences between two versions, side by side, with a choice at each true clash. */
public final class MergePane {
    private static final int MOST_SHOWN = 150;

    private final Map<String, ToggleGroup> choices = new HashMap<>();
    private final List<RadioButton> ourButtons = new ArrayList<>();
    private final List<RadioButton> theirButtons = new ArrayList<>();
    private final VBox box;

    /** Ours is chosen at first. */
    public MergePane(List<Difference> differences, String ours, String theirs) {
        GridPane grid = Controls.styled(new GridPane(), "comparison");
        for (int percent : List.of(32, 34, 34)) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(percent);
            grid.getColumnConstraints().add(column);
        }
        List<Difference> clashes =
                differences.stream().filter(Difference::isClash).toList();
        List<Difference> settled = Lists.without(differences, Difference::isClash);
        if (!clashes.isEmpty()) {
            heading(grid, "Changed by both", ours, theirs);
            clashes.forEach(clash -> addClash(grid, clash));
        }
        if (!settled.isEmpty()) {
            heading(grid, "Changed by one, and kept", ours, theirs);
            settled.stream()
                    .limit(MOST_SHOWN)
                    .forEach(each -> grid.addRow(
                            grid.getRowCount(),
                            Controls.text(each.place()),
                            Controls.text(
                                    each.ours(),
                                    each.changedBy() == Difference.ChangedBy.US ? "success" : "text-muted"),
                            Controls.text(
                                    each.theirs(),
                                    each.changedBy() == Difference.ChangedBy.THEM ? "success" : "text-muted")));
        }
        if (settled.size() > MOST_SHOWN) {
            grid.addRow(
                    grid.getRowCount(), Controls.text("And " + (settled.size() - MOST_SHOWN) + " more.", "text-muted"));
        }
        box = new VBox(6, Controls.growing(Controls.scrolling(grid)));
        box.setId("differences");
        if (clashes.size() > 1) {
            box.getChildren()
                    .add(Controls.row(
                            Controls.button(
                                    "Choose All: " + ours,
                                    "",
                                    () -> ourButtons.forEach(each -> each.setSelected(true)),
                                    "flat"),
                            Controls.button(
                                    "Choose All: " + theirs,
                                    "",
                                    () -> theirButtons.forEach(each -> each.setSelected(true)),
                                    "flat")));
        }
    }

    private static void heading(GridPane grid, String... titles) {
        grid.addRow(
                grid.getRowCount(),
                Stream.of(titles)
                        .map(title -> Controls.text(title, "text-bold"))
                        .toArray(Node[]::new));
    }

    private void addClash(GridPane grid, Difference clash) {
        ToggleGroup group = new ToggleGroup();
        List<RadioButton> sides =
                Stream.of(clash.ours(), clash.theirs()).map(RadioButton::new).toList();
        sides.forEach(side -> {
            side.setWrapText(true);
            side.setMnemonicParsing(false);
            side.setMinHeight(Region.USE_PREF_SIZE);
            side.setToggleGroup(group);
        });
        sides.get(0).setSelected(true);
        sides.get(1).getStyleClass().add("theirs");
        ourButtons.add(sides.get(0));
        theirButtons.add(sides.get(1));
        choices.put(clash.place(), group);
        grid.addRow(grid.getRowCount(), Controls.text(clash.place()), sides.get(0), sides.get(1));
    }

    public VBox node() {
        return box;
    }

    public boolean takesTheirs(String place) {
        ToggleGroup group = choices.get(place);
        return group != null && group.getToggles().get(1).isSelected();
    }
}
