package delvekit.editor.playtest;

import delvekit.editor.importing.FileImporter;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.example.ExampleResult;
import delvekit.model.example.ExampleRunner;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.ReplayRun;
import delvekit.model.schema.Json;
import java.util.Optional;

/**
 * How one of a module's tests or examples fared.
 *
 * @param address for an example, with the line at which it fails
 * @param replay empty for an example, and where it cannot be read
 */
record TestRun(Address address, String name, Optional<Replay> replay, boolean passed, int steps, String summary) {
    static TestRun of(GameModule module, String id) {
        try {
            Replay replay = Replay.read(
                    module, module.find(Kind.REPLAY, id).map(ReplayFile::text).orElse(""));
            ReplayRun.Result result = replay.run(module);
            return new TestRun(
                    Kind.REPLAY.address(id),
                    id,
                    Optional.of(replay),
                    result.fault().isEmpty(),
                    result.steps(),
                    result.summary());
        } catch (BadInput bad) {
            return new TestRun(Kind.REPLAY.address(id), id, Optional.empty(), false, 0, FileImporter.explain(bad));
        }
    }

    static TestRun ofExample(GameModule module, String id) {
        byte[] file = module.entry(Kind.EXAMPLE, id).orElseThrow().bytes();
        ExampleResult result = ExampleRunner.run(module, file);
        String name = Json.peek(file, "name");
        return new TestRun(
                Kind.EXAMPLE.address(id).at(result.passed() ? "" : Integer.toString(result.line())),
                name.isBlank() ? id : name,
                Optional.empty(),
                result.passed(),
                result.step(),
                result.summary());
    }
}
