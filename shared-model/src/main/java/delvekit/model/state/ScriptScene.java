package delvekit.model.state;

import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What holds only while a script is running.
 *
 * @param roller the hero who rolls checks; empty for the best
 * @param fixed whether the script chose the roller, so that the player cannot
 * @param focus where the camera has been sent
 * @param history what has been said so far, the latest last
 * @param typed the last answer that the player typed
 */
@RecordBuilder
public record ScriptScene(
        ScriptCall cue,
        String roller,
        boolean fixed,
        Ref<Picture> slide,
        boolean dark,
        Optional<Square> focus,
        List<String> history,
        String typed)
        implements ScriptSceneBuilder.With {
    public static final ScriptScene NONE = of(ScriptCall.of(""));

    public static ScriptScene of(ScriptCall call) {
        return new ScriptScene(call, "", false, Ref.none(), false, Optional.empty(), List.of(), "");
    }
}
