package delvekit.model.state;

import delvekit.model.content.creature.Behaviour;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** What the player has settled for one hero, so that no command has to stop and ask. */
@RecordBuilder
public record HeroSettings(
        boolean autoPlay,
        List<Key> hotbar,
        Defensive defensive,
        @Default("true") boolean tumbles,
        Ref<Behaviour> role,
        Thrift thrift)
        implements HeroSettingsBuilder.With {
    public static final HeroSettings USUAL =
            new HeroSettings(false, List.of(), Defensive.WHEN_LIKELY, true, Ref.none(), Thrift.SAVES_ITEMS);

    /** What the computer holds back as it plays the hero. It spends anything to save a life. */
    public enum Thrift {
        SAVES_ITEMS,
        SAVES_ITEMS_AND_SPELLS,
        SPENDS_FREELY
    }

    /** @param number from 1 */
    public record Key(int number, String what) {}

    /** When a threatened caster casts on the defensive. */
    public enum Defensive {
        WHEN_LIKELY,
        ALWAYS,
        NEVER
    }
}
