package delvekit.editor.manual;

import delvekit.editor.form.Controls;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A few cards that point out the parts of the window, and end when the game is first played. They never take the keys. */
public final class Tour {
    /** @param part a selector of what to light up */
    private record Stop(String title, String text, String part) {}

    private final VBox card = Controls.styled(new VBox(10), "sheet");
    private final ObservableValue<String> playKey;
    private Optional<Node> lit = Optional.empty();

    public Tour(ObservableValue<String> playKey, ObservableValue<Boolean> playing) {
        this.playKey = playKey;
        card.setId("tour");
        card.setMaxSize(330, Region.USE_PREF_SIZE);
        card.setVisible(false);
        StackPane.setAlignment(card, Pos.BOTTOM_CENTER);
        StackPane.setMargin(card, new Insets(0, 0, 64, 0));
        playing.addListener(change -> {
            if (playing.getValue()) {
                end();
            }
        });
    }

    public Node node() {
        return card;
    }

    private List<Stop> stops() {
        return List.of(
                new Stop(
                        "Welcome to Delvekit",
                        "Whatever is open here is yours to take apart, and to play at any moment. Would you like a one-minute tour?",
                        ""),
                new Stop(
                        "Everything in the module",
                        "Maps, conversations, creatures and spells are in the tree. Grey ones come from the core rules; edit one, and it becomes yours.",
                        ".module-tree"),
                new Stop(
                        "Change something",
                        KeyWords.of(
                                "This is the map painter. Press B for the brush, choose a ground, and drag on the map. Ctrl+Z undoes anything, anywhere."),
                        ".entries"),
                new Stop(
                        "Find anything",
                        KeyWords.of(
                                "Ctrl+P goes to any entry by name; try Fireball later. F1 opens the manual at whatever you are looking at, and Help has a 15-minute tutorial."),
                        ".go-to"),
                new Stop(
                        "Now press " + playKey.getValue(),
                        "You will be in the game at once, with your edit, and nothing to save first. The same key brings you back to where the party stands.",
                        ".play"));
    }

    public void offer() {
        show(0);
    }

    private void show(int index) {
        end();
        Stop stop = stops().get(index);
        boolean last = index == stops().size() - 1;
        HBox buttons = Controls.row(
                Controls.text(index == 0 ? "" : index + " of " + (stops().size() - 1), "text-muted", "text-small"),
                Controls.growing(new Region()),
                Controls.button(index == 0 ? "No, thanks" : "Close", "", this::end, "flat"));
        if (!last) {
            buttons.getChildren()
                    .add(Controls.button(index == 0 ? "Take the tour" : "Next", "", () -> show(index + 1), "accent"));
        }
        buttons.getChildren().forEach(button -> button.setFocusTraversable(false));
        card.getChildren().setAll(Controls.text(stop.title(), "title-4"), Controls.text(stop.text()), buttons);
        card.setVisible(true);
        lit = Optional.of(stop.part()).filter(part -> !part.isEmpty()).map(card.getScene()::lookup);
        lit.ifPresent(part -> part.getStyleClass().add("toured"));
    }

    private void end() {
        lit.ifPresent(part -> part.getStyleClass().remove("toured"));
        card.setVisible(false);
    }
}
