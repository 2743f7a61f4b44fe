package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Stat;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.content.rule.TriggeredActionRule;
import delvekit.model.content.rule.TriggeredEffectsRule;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The few numbers of a creature at rest that a fight asks for thousands of times, without their breakdowns. Lengths are in feet.
 * @param longest the furthest that any of its attacks reaches in melee
 * @param drained damage has taken one of its abilities to nothing
 * @param armed it has a weapon that is an item
 * @param conditional the flags that hold only at some moments
 * @param awaited the moments that one of its rules or conditions waits for
 * @param reactiveGear something that it has on does something on being put on or taken off */
public record CachedStats(
        int hitPoints,
        int squares,
        int reach,
        int longest,
        boolean armed,
        boolean reactiveGear,
        boolean snared,
        boolean drained,
        boolean winged,
        int speed,
        int fly,
        int swim,
        Set<Flag> flags,
        Set<Flag> conditional,
        Set<Moment> awaited) {
    static CachedStats of(CreatureSheet sheet) {
        Situation now = sheet.atRest();
        return new CachedStats(
                sheet.hitPoints().total(),
                sheet.size().squares(),
                DerivedStats.reach(now),
                sheet.attacks().stream()
                        .mapToInt(attack -> attack.furthest(DerivedStats.reach(now)))
                        .reduce(Square.FEET, Math::max),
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
                        .anyMatch(grant -> !(grant.rule().when() instanceof Always))),
                awaited(sheet));
    }

    private static Set<Moment> awaited(CreatureSheet sheet) {
        Set<Moment> all = EnumSet.noneOf(Moment.class);
        Stream.of(TriggeredEffectsRule.class, TriggeredActionRule.class, InterceptRule.class)
                .forEach(type ->
                        sheet.rules(type).forEach(grant -> all.add(grant.rule().on())));
        for (Condition condition : sheet.module().findAll(Kind.CONDITION, List.copyOf(sheet.conditions()))) {
            all.addAll(condition.endsOn());
            condition.triggers().forEach(trigger -> all.addAll(trigger.on()));
        }
        return all;
    }

    private static Set<Flag> flags(Predicate<Flag> which) {
        return Arrays.stream(Flag.values())
                .filter(which)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Flag.class)));
    }
}
