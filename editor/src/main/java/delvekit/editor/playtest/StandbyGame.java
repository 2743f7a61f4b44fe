package delvekit.editor.playtest;

import delvekit.model.core.BadInput;
import delvekit.model.core.IdentityKey;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Event;
import delvekit.model.save.SaveFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.util.Duration;

/**
 * Keeps the game loaded and its first frame drawn while the author pauses between edits, so that Alt+S has only to show
 * it. An author who is quicker than the pause waits for that one frame.
 */
final class StandbyGame {
    static final Duration PAUSE = Duration.millis(250);

    private record Order(SaveFolder saves, Optional<IdentityKey> from, Bounds size) {}

    private final GamePane pane;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final List<Runnable> onDrawn = new ArrayList<>();
    private Optional<Order> loaded = Optional.empty();
    private boolean drawn;

    StandbyGame(GamePane pane) {
        this.pane = pane;
    }

    /** Prepares the game after a pause, unless this is called again first. */
    void prepareSoon(SaveFolder saves, Optional<Timeline> from) {
        pause.setOnFinished(event -> {
            try {
                prepare(saves, from, () -> {});
            } catch (BadInput unplayable) {
                // The author hears of it on asking to play.
                forget();
            }
        });
        pause.playFromStart();
    }

    /**
     * Loads the game, held still, and runs the action once it has a frame. Throws {@link BadInput} if the module cannot be
     * played.
     *
     * @param from empty for a new game
     */
    void prepare(SaveFolder saves, Optional<Timeline> from, Runnable whenDrawn) {
        pause.stop();
        Optional<Order> order = Optional.of(new Order(
                saves,
                from.map(played -> new IdentityKey(played, StandbyGame.class)),
                pane.viewport().getLayoutBounds()));
        if (!order.equals(loaded)) {
            List<Event> events = new ArrayList<>();
            pane.load(saves, Playtest.fitted(saves.module(), from, events), events);
            forget();
            loaded = order;
            draw(order);
        }
        if (drawn) {
            whenDrawn.run();
        } else {
            onDrawn.add(whenDrawn);
        }
    }

    /** Draws until the map is sharp, or the author edits again. */
    private void draw(Optional<Order> order) {
        pane.viewport().drawThen(() -> {
            if (order.equals(loaded)) {
                drawn = true;
                List<Runnable> actions = List.copyOf(onDrawn);
                onDrawn.clear();
                actions.forEach(Runnable::run);
            }
            if (order.equals(loaded) && pane.viewport().isStale() && pause.getStatus() != Animation.Status.RUNNING) {
                draw(order);
            }
        });
    }

    /** What was prepared has been played, or has failed. */
    void forget() {
        pause.stop();
        loaded = Optional.empty();
        drawn = false;
        onDrawn.clear();
    }
}
