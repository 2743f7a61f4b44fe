package delvekit.runtime.game;

import delvekit.model.core.Disk;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Narration;
import delvekit.model.rules.Outcome;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.hud.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The ways back to an earlier moment: the quick-save, the start of a lost fight, and a new game.
 * @param load carries on from a state */
record Restarts(Session session, Hud hud, Consumer<Outcome.Done> load) {
    void quickSave(Consumer<String> onFailure) {
        boolean defeated = session.state().ending() == GameState.Ending.DEFEAT;
        if (!defeated) {
            QuickSave.write(session.module(), session.state(), onFailure);
        }
        hud.notices().flash(defeated ? "A defeat cannot be saved." : "Quick-saved.");
    }

    void quickLoad() {
        try {
            QuickSave.read(session.module())
                    .ifPresentOrElse(
                            saved -> {
                                restore(saved);
                                hud.notices().flash("Quick-save loaded.");
                            },
                            () -> hud.notices().flash("There is no quick-save yet. F5 makes one."));
        } catch (IOException failure) {
            hud.notices().post(Disk.explain(failure));
        }
    }

    private void restore(GameState saved) {
        session.skipAnimation();
        hud.log().add(new Narration.Note("Back to an earlier moment", "", Narration.Tone.HEADING));
        load.accept(SavedGame.reconcile(session.module(), saved));
    }

    /** For a game that has ended. */
    List<Table.Choice> ways() {
        GameState state = session.state();
        List<Table.Choice> ways = new ArrayList<>();
        session.fightStart()
                .filter(unused -> state.ending() == GameState.Ending.DEFEAT)
                .ifPresent(start -> ways.add(way(
                        "Try the fight again",
                        () -> restore(Schema.with(start, "seed", start.seed() + state.clock())))));
        ways.add(way("Load the quick-save", this::quickLoad));
        ways.add(way("Start again", () -> load.accept(Engine.start(session.module(), state.seed() + 1))));
        return ways;
    }

    private static Table.Choice way(String name, Runnable run) {
        return new Table.Choice(name, "", Optional.empty(), "", Optional.empty(), false, run);
    }
}
