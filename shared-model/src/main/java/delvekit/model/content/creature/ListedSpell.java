package delvekit.model.content.creature;

import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** One entry of a creature's spell list. It needs no class and no slot: only its delays and cooldown hold it back. */
@RecordBuilder
public record ListedSpell(
        @Doc(style = Doc.Style.MINTED) String id,
        @Required Ref<Spell> spell,
        Target target,

        @Doc(unit = "percent") @Default("100") @Range(min = 0, max = 100, step = 5)
        int chance,

        @Doc(label = "First after", value = "From the start of the fight, or of its phase.")
        Delay first,

        @Doc(label = "Again after") Delay repeat,

        @Doc(unit = "rounds", value = "It binds a player who controls the creature, too. 1 is once a round.")
        @Default("1")
        @Range(min = 0, max = 100)
        int cooldown,

        @Doc(label = "Caster level", value = "0 is the creature's level.") @Range(min = 0, max = 40)
        int level,

        @Doc(
                label = "In phases",
                value = "With none ticked, it is cast in all of them. A file has their numbers, from 1.")
        @Range(min = 1, max = 99)
        List<Integer> phases,

        List<Mark> flags,
        @Doc(label = "Under mind control") Control control)
        implements ListedSpellBuilder.With {

    public record Delay(
            @Doc(unit = "rounds") @Range(min = 0, max = 100) int least,
            @Doc(unit = "rounds") @Range(min = 0, max = 100) int most) {
        /** @param chance from 0 up to 1 */
        public int rounds(double chance) {
            return least + (int) (chance * (Math.max(least, most) - least + 1));
        }
    }

    public enum Target {
        BEST_ENEMY,
        NEAREST_ENEMY,
        FURTHEST_ENEMY,
        RANDOM_ENEMY,
        WEAKEST_ENEMY,
        LAST_ATTACKER,
        ITSELF,
        MOST_HURT_ALLY,
        RANDOM_ALLY
    }

    public enum Mark {
        INTERRUPTS_ITS_OWN_CAST,
        IGNORES_SUMMONS,
        HEROES_ONLY,
        CASTERS_IN_MID_CAST_ONLY,
        NOT_ON_THE_DISABLED,
        ONLY_ON_THOSE_WITH_SPELLS_LEFT,
        ONLY_IN_MELEE,
        ONLY_OUT_OF_MELEE,
        MAIN_RANGED_SPELL,
        FACES_THE_TARGET,
        MAY_BE_INTERRUPTED
    }

    public enum Control {
        AVAILABLE,
        HIDDEN,
        ONLY_THEN
    }

    /** One typed into a file by hand may have no id. */
    public String key() {
        return "list/" + (id.isEmpty() ? spell.id() : id);
    }

    public boolean has(Mark mark) {
        return flags.contains(mark);
    }
}
