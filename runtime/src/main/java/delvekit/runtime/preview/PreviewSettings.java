package delvekit.runtime.preview;

import delvekit.model.content.DamageType;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Dice;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Schema;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * How a designer has set the stage for a spell.
 *
 * @param map unset for the usual stage, as are the caster and the target for stand-ins
 * @param level the caster's; 0 is the lowest that could cast it, and at least 5
 * @param round 0 shows the cast, and a later one what happens in that round
 * @param moved what has been dragged from its usual place
 */
@RecordBuilder
public record PreviewSettings(
        @Doc(label = "Afterwards", value = "To see how a ward or a curse answers.")
        Then then,

        @Doc(label = "Blows") @Default("2") @Range(min = 1, max = 10)
        int blows,

        @Doc(label = "Each deals", value = "For the blows at the target.") @Default("10") @Range(min = 1, max = 999)
        int blow,

        @Doc(label = "Of type") DamageType blowType,

        @Doc(label = "Caster level", unit = "0 suits the spell") @Range(min = 0, max = 30)
        int level,

        @Doc(label = "Attack rolls") Forced hits,
        Forced saves,
        Ref<Creature> caster,
        Ref<Creature> target,
        Ref<GameMap> map,
        Energy energy,

        @Doc("The name of an option, form or creature, or a number, for a spell that asks. Empty for the usual.")
        String choice,

        @Doc(style = Doc.Style.HIDDEN) Form shape,
        @Doc(style = Doc.Style.HIDDEN) Optional<Rgb> color,
        @Doc(style = Doc.Style.HIDDEN) int round,
        @Doc(style = Doc.Style.HIDDEN) List<Moved> moved,
        @Doc(style = Doc.Style.HIDDEN) boolean debug)
        implements PreviewSettingsBuilder.With {
    public static final PreviewSettings USUAL = Schema.defaults(PreviewSettings.class);
    /** What the aim point is moved by. */
    public static final String AIM = "aim";

    public enum Forced {
        ROLL,
        SUCCEED,
        FAIL
    }

    public enum Then {
        NOTHING,
        THE_TARGET_IS_STRUCK,
        THE_TARGET_ATTACKS
    }

    /** What a preset is shown as. */
    public enum Form {
        AS_IT_IS_USED,
        BURST,
        CONE,
        LINE,
        AROUND,
        ONE_CREATURE,
        MISSILES,
        CHAIN,
        ZONE,
        WALL,
        CONDITION
    }

    /** For a spell that gives the choice. */
    public enum Energy {
        FIRE,
        COLD,
        ELECTRICITY,
        ACID,
        SONIC;

        public DamageType type() {
            return DamageType.valueOf(name());
        }
    }

    public record Moved(String what, @Default("0,0") Square to) {}

    public PreviewSettings moving(String what, Square to) {
        return withMoved(Lists.plus(Lists.without(moved, each -> each.what().equals(what)), new Moved(what, to)));
    }

    Optional<Square> placeOf(String what) {
        return moved.stream()
                .filter(each -> each.what().equals(what))
                .map(Moved::to)
                .findFirst();
    }

    Dice dice(long seed) {
        Dice fair = Dice.seeded(seed);
        return new Dice() {
            @Override
            public int roll(String key, int sides) {
                return fair.roll(key, sides);
            }

            @Override
            public int roll(Purpose purpose, String key, int sides) {
                Forced forced = purpose == Purpose.SAVE ? saves : purpose == Purpose.ATTACK ? hits : Forced.ROLL;
                return forced == Forced.ROLL ? fair.roll(key, sides) : forced == Forced.SUCCEED ? 20 : 1;
            }
        };
    }
}
