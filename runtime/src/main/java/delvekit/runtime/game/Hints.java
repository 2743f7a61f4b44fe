package delvekit.runtime.game;

import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.rules.World;
import delvekit.runtime.hud.Control;
import delvekit.runtime.hud.Options;
import java.util.List;
import java.util.Optional;

/** What the game says about itself: the line of help along the bottom, and what errors leave out. */
final class Hints {
    static final String IN_A_SCREEN = "Click, or use the arrows, Tab and Enter · Esc goes back";
    private static final int ERRORS_NAMED = 3;

    private Hints() {}

    static String of(World world, Options keys, boolean inMenu, boolean aiming) {
        if (world.progress().conversation().isPresent()) {
            return "Click an answer or press its number · " + keys.cap(Control.PASS) + " continues"
                    + (world.progress().scene().fixed()
                            ? ""
                            : " · " + keys.cap(Control.NEXT) + " or a click on a hero chooses who rolls");
        }
        if (inMenu) {
            return "Click, or use the arrows and " + keys.cap(Control.CONFIRM) + " · " + keys.cap(Control.NEXT)
                    + " is the next drawer · Press a hotbar key, or drag to the hotbar, to bind · "
                    + keys.cap(Control.BACK) + " closes";
        }
        if (aiming) {
            return "Click a target · " + keys.cap(Control.NEXT) + " or the arrows move the aim · "
                    + keys.cap(Control.CONFIRM) + " confirms · " + keys.cap(Control.BACK) + " cancels";
        }
        return world.battle().isPresent()
                ? "Click to move or attack · " + keys.cap(Control.ATTACK) + " attacks · " + keys.cap(Control.WALK_TO)
                        + " plans a walk · " + keys.cap(Control.MENU) + " manoeuvres and more · "
                        + keys.cap(Control.PASS) + " ends the turn · " + keys.cap(Control.TAKE_OVER)
                        + " lets the computer play · Red squares are threatened"
                : "Click or use the arrows to walk, with Shift to keep walking · " + keys.cap(Control.USE) + " uses · "
                        + keys.cap(Control.PASS) + " searches · " + keys.cap(Control.NEXT) + " changes leader · Hold "
                        + keys.cap(Control.HIGHLIGHT) + " for labels · Hold " + keys.cap(Control.MINIMAP)
                        + " for the map · Right-drag pans, wheel zooms";
    }

    static String toEditor(Venue venue, Optional<Pointee> pointee) {
        return venue.editKey().isEmpty()
                ? ""
                : venue.editKey()
                        + pointee.map(found -> " edits " + found.name()).orElse(" returns to the editor");
    }

    static List<String> leftOut(List<Problem> problems) {
        List<Problem> errors = problems.stream().filter(Problem::isError).toList();
        List<String> named = errors.stream()
                .limit(ERRORS_NAMED)
                .map(error -> "Left out of " + error.file() + " (line " + error.line() + "). " + error.message())
                .toList();
        return errors.size() == named.size()
                ? named
                : Lists.plus(
                        named,
                        "Also left out: " + Words.count(errors.size() - ERRORS_NAMED, "other thing")
                                + " with errors. The module's list of problems has them all.");
    }
}
