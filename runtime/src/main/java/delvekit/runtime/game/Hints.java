package delvekit.runtime.game;

import delvekit.model.rules.World;
import delvekit.model.state.GameState;

/** The line of help along the bottom of the game. */
final class Hints {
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
                ? "Click to move or attack · 1-9 hotbar · M manoeuvres and more · Space ends the turn · Red squares are threatened · Click a roll to open it"
                : "Click, or use the arrows or WASD, to walk · F uses · Space searches · Tab changes leader · M more · J journal · Right-drag pans, wheel zooms";
    }
}
