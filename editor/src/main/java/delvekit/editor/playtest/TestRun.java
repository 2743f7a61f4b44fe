package delvekit.editor.playtest;

import delvekit.editor.importing.FileImporter;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.core.BadInput;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.ReplayRun;
import java.util.Optional;

/**
 * How one of a module's tests fared.
 *
 * @param replay empty where it cannot be read
 */
record TestRun(String id, Optional<Replay> replay, boolean passed, int steps, String summary) {
    static TestRun of(GameModule module, String id) {
        try {
            Replay replay = Replay.read(
                    module, module.find(Kind.REPLAY, id).map(ReplayFile::text).orElse(""));
            ReplayRun.Result result = replay.run(module);
            return new TestRun(id, Optional.of(replay), result.fault().isEmpty(), result.steps(), result.summary());
        } catch (BadInput bad) {
            return new TestRun(id, Optional.empty(), false, 0, FileImporter.explain(bad));
        }
    }
}
