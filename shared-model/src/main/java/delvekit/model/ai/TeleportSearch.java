package delvekit.model.ai;

import delvekit.model.content.Circumstance;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.sheet.Situation;
import delvekit.model.world.Actor;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Where a creature would teleport to: away when it is held or losing, or up to an enemy that it cannot walk to soon. */
record TeleportSearch(DecisionContext context, int range) {
    /** In squares. Far enough not to be reached at once, and near enough to stay in the fight. */
    private static final int RETREAT = 8;

    private static final double ESCAPE = 0.35;
    private static final double CLOSING = 0.1;

    Optional<AimSearch.Shot> best(Predicate<Square> allowed) {
        Actor self = context.self;
        Situation now = CurrentSituation.of(context.world, self);
        Predicate<Square> safe =
                square -> !Pathfinding.isHazardous(context.world, self, square) && allowed.test(square);
        if (now.in(Circumstance.TRAPPED) || (now.in(Circumstance.BADLY_HURT) && context.isBeset(self))) {
            return self.area().grown(Math.min(RETREAT, range / Square.FEET)).squares().stream()
                    .sorted(Comparator.comparingInt(square -> -gap(square)))
                    .filter(square -> gap(square) > 2 * Square.FEET)
                    .filter(safe)
                    .findFirst()
                    .map(square -> shot(square, "getting away", ESCAPE));
        }
        int walk = Routes.feet(2 * ActionEconomy.stride(context.world, self));
        return DecisionContext.isPureCaster(self)
                        || self.sheet().attacks().get(0).ranged()
                        || gap(self.at()) <= walk
                ? Optional.empty()
                : context.quarry().stream()
                        .sorted(Comparator.comparingInt(context::feetTo))
                        .flatMap(foe -> foe.area().grown(self.area().width()).squares().stream()
                                .filter(square -> Threats.melee(context.world, self, square, foe.area())
                                        .isPresent()))
                        .filter(safe)
                        .findFirst()
                        .map(square -> shot(square, "closing in", CLOSING));
    }

    private int gap(Square from) {
        return context.enemies.stream()
                .mapToInt(foe -> context.self.areaAt(from).feetTo(foe.area()))
                .min()
                .orElse(0);
    }

    private AimSearch.Shot shot(Square to, String why, double worth) {
        return new AimSearch.Shot(to, context.score().plus(why, worth), Optional.empty(), List.of(), Map.of());
    }
}
