package delvekit.editor.creature;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FormPane;
import delvekit.model.content.Save;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Spellcasting;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A class's table, as the reference prints it. Slots are typed into their cells, and a heading changes its column. */
final class LevelTable {
    private static final int USUAL_LEVELS = 20;
    private static final int PRESTIGE_LEVELS = 10;
    private static final int FIRST_SLOT_COLUMN = 6;
    private static final List<Save> SAVES = List.of(Save.values());
    private static final String NONE = "–";

    private final Workspace workspace;
    private final String id;
    private final GridPane grid = Controls.styled(new GridPane(), "level-table");
    private final TextField input = Controls.styled(new TextField(), "cell-input");
    private final ScrollPane pane = Controls.scrolling(grid);
    private Optional<CharacterClass> shown = Optional.empty();
    private int typedLevel;
    private int typedColumn;
    private boolean filling;

    LevelTable(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        input.setId("slot-input");
        input.setPrefWidth(0);
        input.setVisible(false);
        input.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().matches("[0-9]{0,2}") ? change : null));
        input.textProperty().addListener((observed, before, typed) -> {
            if (!filling) {
                edit(
                        "slot " + typedLevel + " " + typedColumn,
                        in -> in.withCasting(in.casting()
                                .withSlot(
                                        typedLevel,
                                        typedColumn,
                                        typed.isEmpty()
                                                ? OptionalInt.empty()
                                                : OptionalInt.of(Integer.parseInt(typed)))));
            }
        });
        input.focusedProperty().addListener(change -> input.setVisible(input.isFocused()));
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::step);
        grid.getChildren().add(input);
    }

    private void step(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER, DOWN -> type(typedLevel + 1, typedColumn);
            case UP -> type(typedLevel - 1, typedColumn);
            case TAB -> type(typedLevel, typedColumn + (event.isShiftDown() ? -1 : 1));
            case ESCAPE -> pane.requestFocus();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private CharacterClass entry() {
        return workspace.module().find(Kind.CLASS, id).orElseThrow();
    }

    private void edit(String mergeKey, UnaryOperator<CharacterClass> change) {
        FormPane.editing(workspace, Kind.CLASS, id).set(change.apply(entry()), mergeKey);
    }

    private static int levels(CharacterClass in) {
        return in.features().stream()
                .mapToInt(CharacterClass.Feature::level)
                .reduce(
                        Math.max(
                                in.casting().slots().size(),
                                in.sort() == CharacterClass.Sort.PRESTIGE ? PRESTIGE_LEVELS : USUAL_LEVELS),
                        Math::max);
    }

    private static int columns(CharacterClass in) {
        return in.casting().slots().isEmpty()
                ? 0
                : Spellcasting.HIGHEST_LEVEL + 1 - in.casting().lowest();
    }

    private static String slot(CharacterClass in, int level, int column) {
        OptionalInt slots = in.casting()
                .withDomainSlot(false)
                .perDay(level, column + in.casting().lowest());
        return slots.isPresent() ? Integer.toString(slots.getAsInt()) : "";
    }

    private void type(int level, int column) {
        CharacterClass in = entry();
        typedLevel = Math.max(1, Math.min(levels(in), level));
        typedColumn = Math.max(0, Math.min(columns(in) - 1, column));
        filling = true;
        input.setText(slot(in, typedLevel, typedColumn));
        filling = false;
        GridPane.setConstraints(input, FIRST_SLOT_COLUMN + typedColumn, typedLevel);
        input.setVisible(true);
        input.requestFocus();
        input.selectAll();
    }

    Node node() {
        return pane;
    }

    void refresh() {
        CharacterClass in = entry();
        if (shown.equals(Optional.of(in))) {
            return;
        }
        shown = Optional.of(in);
        grid.getChildren().retainAll(input);
        headings(in);
        for (int level = 1; level <= levels(in); level++) {
            int row = level;
            cell(Integer.toString(level), 0, level);
            cell(Words.signed(in.attackBonus(level)), 1, level);
            for (int i = 0; i < SAVES.size(); i++) {
                cell(
                        Words.signed(CharacterClass.saveBonus(in.goodSaves().contains(SAVES.get(i)), level)),
                        2 + i,
                        level);
            }
            place(features(in, level), FIRST_SLOT_COLUMN - 1, level);
            for (int i = 0; i < columns(in); i++) {
                int column = i;
                Label cell = Controls.styled(
                        cell(slot(in, level, i).isEmpty() ? NONE : slot(in, level, i), FIRST_SLOT_COLUMN + i, level),
                        "slot");
                cell.setId("slot-" + level + "-" + (i + in.casting().lowest()));
                cell.setOnMouseClicked(event -> type(row, column));
            }
        }
    }

    private void headings(CharacterClass in) {
        cell("Level", 0, 0);
        CharacterClass.Progress[] paces = CharacterClass.Progress.values();
        heading(
                cell("Attack", 1, 0),
                "It is " + Words.plain(in.baseAttack()) + ". Click for another.",
                now -> now.withBaseAttack(paces[(List.of(paces).indexOf(now.baseAttack()) + 1) % paces.length]));
        for (int i = 0; i < SAVES.size(); i++) {
            Save save = SAVES.get(i);
            boolean good = in.goodSaves().contains(save);
            heading(
                    cell(Words.label(save).substring(0, save == Save.REFLEX ? 3 : 4), 2 + i, 0),
                    "Click to make it " + (good ? "poor." : "good."),
                    now -> now.withGoodSaves(
                            good ? Lists.without(now.goodSaves(), save::equals) : Lists.plus(now.goodSaves(), save)));
        }
        GridPane.setHgrow(cell("Features", FIRST_SLOT_COLUMN - 1, 0), Priority.ALWAYS);
        for (int i = 0; i < columns(in); i++) {
            cell(Integer.toString(i + in.casting().lowest()), FIRST_SLOT_COLUMN + i, 0)
                    .setTooltip(Controls.tooltip("Slots a day of this spell level. Click a cell to type in it."));
        }
    }

    private void heading(Label cell, String tip, UnaryOperator<CharacterClass> change) {
        cell.getStyleClass().add("link");
        cell.setTooltip(Controls.tooltip(tip));
        cell.setOnMouseClicked(event -> edit(Document.ALONE, change));
    }

    private Region features(CharacterClass in, int level) {
        FlowPane names = new FlowPane(8, 0);
        names.setPrefWrapLength(90);
        names.setMinWidth(90);
        IntStream.range(0, in.features().size())
                .filter(i -> in.features().get(i).level() == level)
                .forEach(i -> names.getChildren()
                        .add(link(
                                in.features().get(i).name().isBlank()
                                        ? "A feature"
                                        : in.features().get(i).name(),
                                () -> reveal("features/" + i + "/name"))));
        IntStream.range(0, in.choices().size())
                .filter(i -> in.choices().get(i).levels().contains(level))
                .forEach(i -> names.getChildren()
                        .add(link(in.choices().get(i).name(), () -> reveal("choices/" + i + "/name"))));
        Label add = link("+", () -> {
            int index = (int) entry().features().stream()
                    .takeWhile(each -> each.level() <= level)
                    .count();
            edit(
                    Document.ALONE,
                    now -> now.withFeatures(Lists.changed(
                            now.features(), all -> all.add(index, new CharacterClass.Feature(level, "", List.of())))));
            reveal("features/" + index + "/name");
        });
        add.setId("add-feature-" + level);
        add.setTooltip(Controls.tooltip("Add a feature at level " + level));
        names.getChildren().add(add);
        names.getChildren()
                .forEach(name -> ((Label) name)
                        .maxWidthProperty()
                        .bind(names.widthProperty().subtract(10)));
        return names;
    }

    private void reveal(String field) {
        workspace.open(Kind.CLASS.address(id).at(field));
    }

    private static Label link(String text, Runnable action) {
        Label link = Controls.styled(new Label(text), "link");
        link.setOnMouseClicked(event -> action.run());
        return link;
    }

    private Label cell(String text, int column, int row) {
        Label cell = Controls.whole(new Label(text));
        cell.setAlignment(Pos.CENTER);
        place(cell, column, row);
        return cell;
    }

    /** Under the field that is being typed in. */
    private void place(Region cell, int column, int row) {
        cell.getStyleClass().addAll("table-part", row == 0 ? "text-bold" : row % 2 == 0 ? "even" : "odd");
        cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        GridPane.setConstraints(cell, column, row);
        grid.getChildren().add(grid.getChildren().size() - 1, cell);
    }
}
