package delvekit.runtime.draw;

import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Optional;

/** What stands in for a picture that a module names and does not have. */
public final class MissingPicture {
    /** It cannot be read, and so is drawn as any unreadable picture is. */
    private static final Picture MISSING = new Picture(new byte[] {0});

    private MissingPicture() {}

    /** Empty only where no picture is named. */
    public static Optional<Picture> or(GameModule module, Ref<Picture> ref) {
        return module.find(Kind.PICTURE, ref).or(() -> Optional.of(MISSING).filter(unused -> ref.isSet()));
    }
}
