package delvekit.model.rules.combat;

import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveZone;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Ends magic on a creature or in an area, by a caster level check. */
public final class Dispelling {
    public static final int DISPELLING = 11;

    private Dispelling() {}

    static boolean overcomes(Resolution resolution, Actor user, int bonus, Text what, int level) {
        return D20Checks.casterLevel(
                resolution,
                user,
                LogLine.DISPEL,
                Sum.of(SumTerm.CASTER_LEVEL, bonus),
                Sum.of(SumTerm.BASE, DISPELLING).plus(SumTerm.CASTER_LEVEL_OF.with(what), level));
    }

    /** From a friend it lifts only what harms, and from an enemy only what helps. */
    static void dispel(Resolution resolution, Actor user, Actor target, int bonus) {
        boolean friend = user.sidesWith(target);
        new ConditionTracker(resolution, target)
                .end((held, condition) -> held.magical()
                        && !held.zoned()
                        && condition.harmful() == friend
                        && (held.source().equals(user.id())
                                || overcomes(resolution, user, bonus, condition.shownName(), held.casterLevel())));
        resolution.world().summoned().stream()
                .filter(each -> each.id().equals(target.id())
                        && !each.stays()
                        && !friend
                        && overcomes(resolution, user, bonus, Text.of(target.name()), each.level()))
                .forEach(each -> Summoning.banish(resolution, target));
    }

    static void dispelZones(Resolution resolution, Actor user, List<Square> squares, int bonus) {
        World world = resolution.world();
        List<ActiveZone> tried = new ArrayList<>();
        for (ZoneArea each : Lists.without(world.zones(), zone -> zone.zone().steadfast() || Collections.disjoint(squares, zone.squares()))) {
            ActiveZone state = each.state();
            if (tried.stream().noneMatch(state::isCastWith)
                    && (state.caster().equals(user.id())
                            || overcomes(resolution, user, bonus, each.zone().shownName(), state.level()))) {
                Lists.without(world.conjured(), zone -> !zone.equals(state) && !zone.isCastWith(state))
                        .forEach(zone -> ZoneEffects.end(resolution, zone));
            }
            tried.add(state);
        }
    }
}
