package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.requirement.Always;
import delvekit.model.module.Kind;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The few numbers of a creature at rest that a fight asks for thousands of times, without their breakdowns. Lengths are in feet.
 * @param drained damage has taken one of its abilities to nothing
 * @param armed it has a weapon that is an item
 * @param conditional the flags that hold only at some moments
 * @param reactiveGear something that it has on does something on being put on or taken off */
public record CachedStats(
        int hitPoints,
        int squares,
        int reach,
        boolean longWeapon,
        boolean armed,
        boolean reactiveGear,
        boolean snared,
        boolean drained,
        boolean winged,
        int speed,
        int fly,
        int swim,
        Set<Flag> flags,
        Set<Flag> conditional) {
    static CachedStats of(CreatureSheet sheet) {
        Situation now = sheet.atRest();
        return new CachedStats(
                sheet.hitPoints().total(),
                sheet.size().squares(),
                DerivedStats.reach(now),
                sheet.attacks().stream().anyMatch(attack -> attack.weapon().reach()),
                sheet.attacks().stream().anyMatch(attack -> attack.item().isSet()),
                sheet.equipment().stream()
                        .anyMatch(item ->
                                !item.onEquip().isEmpty() || !item.onUnequip().isEmpty()),
                sheet.module().findAll(Kind.CONDITION, List.copyOf(sheet.conditions())).stream()
                        .anyMatch(condition -> condition.escape() != Condition.Escape.NONE),
                Arrays.stream(Ability.values()).anyMatch(sheet::isDrained),
                sheet.body().fly() + now.bonus(Stat.FLY_SPEED).total() > 0,
                DerivedStats.speed(now).total(),
                DerivedStats.flySpeed(now).total(),
                DerivedStats.swimSpeed(now).total(),
                flags(now::flagged),
                flags(flag -> sheet.ruleBook().find(flag).stream()
                        .anyMatch(grant -> !(grant.rule().when() instanceof Always))));
    }

    private static Set<Flag> flags(Predicate<Flag> which) {
        return Arrays.stream(Flag.values())
                .filter(which)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Flag.class)));
    }
}
