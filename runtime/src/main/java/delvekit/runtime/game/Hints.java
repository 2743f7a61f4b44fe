package delvekit.runtime.game;

import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.rules.World;
import delvekit.model.state.GameState;
import java.util.List;

/** What the game says about itself: the line of help along the bottom, and what errors leave out. */
final class Hints {
    private static final int ERRORS_NAMED = 3;

    private Hints() {}

    static String of(World world, boolean inMenu, boolean aiming) {
        if (world.progress().ending() != GameState.Ending.NONE) {
            return "Click a choice, or press its number";
        }
        if (world.progress().conversation().isPresent()) {
            return "Click an answer or press its number · Space continues · H history · J journal"
                    + (world.progress().scene().fixed() ? "" : " · Tab or a click on a hero chooses who rolls");
        }
        if (inMenu) {
            return "Click, or use the arrows and Enter · Tab is the next drawer · Esc closes";
        }
        if (aiming) {
            return "Click a target · Tab or the arrows move the aim · Enter confirms · Esc cancels";
        }
        return world.battle().isPresent()
                ? "Click to move or attack · 1-9 hotbar · M manoeuvres and more · Space ends the turn · T lets the computer play · Red squares are threatened · Click a roll to open it"
                : "Click, or use the arrows or WASD, to walk · F uses · Space searches · Tab changes leader · M more · J journal · Right-drag pans, wheel zooms";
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
