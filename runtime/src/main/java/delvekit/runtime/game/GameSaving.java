package delvekit.runtime.game;

import delvekit.model.core.Disk;
import delvekit.model.save.SaveFolder;
import delvekit.model.state.GameState;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.saves.QuickSave;
import delvekit.runtime.saves.SaveWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** When the game is saved, and where. */
final class GameSaving {
    private final Hud hud;
    private final Session session;
    private final BooleanSupplier atTitle;
    private final Path folder;
    private final SaveWriter saveWriter;
    private Optional<GameState> autosaved = Optional.empty();

    GameSaving(Hud hud, Session session, Path folder, BooleanSupplier atTitle) {
        this.folder = folder;
        this.hud = hud;
        this.session = session;
        this.atTitle = atTitle;
        saveWriter = new SaveWriter(hud::notice);
    }

    SaveWriter saveWriter() {
        return saveWriter;
    }

    SaveFolder saves() {
        return new SaveFolder(session.stage().world().module(), folder);
    }

    List<SaveFolder.Slot> slots() {
        QuickSave.finish();
        try {
            return saves().list();
        } catch (IOException failure) {
            hud.notice(Text.of(Disk.explain(failure)));
            return List.of();
        }
    }

    private boolean isSavable() {
        return !atTitle.getAsBoolean() && session.state().ending() == GameState.Ending.NONE;
    }

    private void write(String name, Function<SaveFolder, Path> where, Runnable onSaved) {
        SaveFolder saves = saves();
        saveWriter.write(saves, session.state(), name, () -> where.apply(saves), onSaved);
    }

    void named(String name) {
        write(name, saves -> saves.named(name), () -> hud.notices().flash(HudLabel.GAME_SAVED.with(name)));
    }

    void auto() {
        auto(() -> {});
    }

    /** A state is tried only once, so that a full disk cannot keep the player from leaving. */
    void auto(Runnable then) {
        if (isSavable()
                && !(session.timeline().fresh() && session.timeline().past().isEmpty())
                && !autosaved.equals(Optional.of(session.state()))) {
            autosaved = Optional.of(session.state());
            write("", SaveFolder::nextAutosave, then);
        } else {
            then.run();
        }
    }

    void quick() {
        if (isSavable()) {
            write("", SaveFolder::quick, () -> hud.notices().flash(HudLabel.QUICK_SAVED));
        } else {
            hud.refuse(HudLabel.NO_GAME_UNDER_WAY_TO_SAVE);
        }
    }
}
