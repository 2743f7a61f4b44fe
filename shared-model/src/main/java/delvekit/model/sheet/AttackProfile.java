package delvekit.model.sheet;

import delvekit.model.content.ActionCost;
import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.Keyword;
import delvekit.model.content.item.Item;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Caches;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One attack as its owner makes it.
 *
 * @param scopes what its own rules, and those of its enchantments and ammunition, are filed under, and the name of its base weapon
 * @param item unset for a natural attack
 * @param together all of them strike in one standard action
 * @param reach in feet; 0 is its owner's
 * @param when an extra joins a full attack
 */
@RecordBuilder
public record AttackProfile(
        String name,
        Weapon weapon,
        Use use,
        int count,
        int enhancement,
        Set<DamageQuality> qualities,
        List<Ref<Keyword>> keywords,
        List<String> scopes,
        Ref<Item> item,
        Ref<Item> ammunition,
        boolean together,
        Requirement when,
        int reach)
        implements AttackProfileBuilder.With {
    private static final int MOST_SINGULARS = 4096;
    private static final Map<String, String> SINGULARS = Caches.bounded(MOST_SINGULARS);
    private static final Pattern WORD_END = Pattern.compile("s?[^\\p{L}]+");

    public enum Use {
        WIELDED,
        OFF_HAND,
        UNARMED,
        PRIMARY,
        SECONDARY,
        ALONE,
        EXTRA,
        /** A ray or touch, which adds nothing to damage. */
        TOUCH
    }

    /** The touch or ray that delivers a spell. */
    public static AttackProfile touch(String name, boolean ranged) {
        Weapon weapon = new Weapon(
                Formula.of(0),
                DamageType.FORCE,
                20,
                2,
                Weapon.Grip.LIGHT,
                false,
                false,
                false,
                true,
                ranged ? Integer.MAX_VALUE / 10 : 0,
                Weapon.Launch.MECHANISM,
                ActionCost.FREE,
                Ref.none());
        return new AttackProfile(
                name,
                weapon,
                Use.TOUCH,
                1,
                0,
                Set.of(),
                List.of(),
                List.of(),
                Ref.none(),
                Ref.none(),
                false,
                new Always(),
                0);
    }

    public boolean ranged() {
        return weapon.ranged();
    }

    /** In feet, for an owner of some reach. Even the smallest creature strikes its neighbours. */
    public int natural(int ownersReach) {
        return Math.max(Square.FEET, reach > 0 ? reach : ownersReach);
    }

    public int furthest(int ownersReach) {
        return natural(ownersReach) * (weapon.reach() ? 2 : 1);
    }

    public boolean isNatural() {
        return use == Use.PRIMARY || use == Use.SECONDARY || use == Use.ALONE || use == Use.EXTRA;
    }

    /** Whether a rule for one weapon covers this. People write "claws" for "Claw", and "longsword" for "Longsword +1". */
    public boolean answersTo(String scope) {
        return scope.startsWith("#")
                ? scopes.contains(scope)
                : names(scope, name) || scopes.stream().anyMatch(base -> !base.startsWith("#") && names(scope, base));
    }

    static boolean names(String scope, String name) {
        return singular(name).contains(singular(scope));
    }

    /** What a rule for this attack alone is filed under. */
    public String scope() {
        return item.isSet() ? "#" + item : name;
    }

    private static String singular(String words) {
        return SINGULARS.computeIfAbsent(
                words,
                unused -> WORD_END.matcher(" " + words.toLowerCase(Locale.ROOT) + " ")
                        .replaceAll(" "));
    }
}
