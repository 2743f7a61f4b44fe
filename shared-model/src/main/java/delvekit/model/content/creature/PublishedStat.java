package delvekit.model.content.creature;

import delvekit.model.core.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;

/** The numbers that a stat block prints. */
public enum PublishedStat {
    HIT_POINTS,
    INITIATIVE,
    ARMOR_CLASS,
    TOUCH,
    FLAT_FOOTED,
    BASE_ATTACK,
    GRAPPLE,
    FORTITUDE,
    REFLEX,
    WILL,
    MELEE_ATTACK,
    MELEE_DAMAGE,
    RANGED_ATTACK,
    RANGED_DAMAGE;
    public static final List<PublishedStat> OF_THE_CREATURE = List.copyOf(EnumSet.range(HIT_POINTS, WILL));

    /** Its name in the command line's JSON, such as {@code hitPoints}. */
    public String key() {
        return Pattern.compile("-(.)").matcher(Words.id(this)).replaceAll(letter -> Words.capital(letter.group(1)));
    }
}
