package delvekit.model.state;

import delvekit.model.schema.Default;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** What the player has settled for one hero, so that no command has to stop and ask. */
@RecordBuilder
public record HeroSettings(
        boolean autoPlay,
        List<Key> hotbar,
        Defensive defensive,
        @Default("true") boolean tumbles) implements HeroSettingsBuilder.With {
    public static final HeroSettings USUAL = new HeroSettings(false, List.of(), Defensive.WHEN_LIKELY, true);

    /** @param number from 1 */
    public record Key(int number, String what) {}

    /** When a threatened caster casts on the defensive. */
    public enum Defensive {
        WHEN_LIKELY,
        ALWAYS,
        NEVER
    }
}
