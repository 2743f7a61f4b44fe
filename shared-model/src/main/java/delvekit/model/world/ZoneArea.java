package delvekit.model.world;

import delvekit.model.content.area.Aim;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.state.ActiveZone;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A zone in play, with the squares that it covers now.
 *
 * @param warning it is only shown, and does nothing yet
 */
public record ZoneArea(ActiveZone state, Zone zone, Footprint footprint, Set<Square> squares, boolean warning) {
    /** Empty where the module no longer has the zone. */
    public static Optional<ZoneArea> of(GameModule module, MapSite site, ActiveZone state) {
        return module.find(Kind.ZONE, state.zone()).map(zone -> {
            Area origin = Area.of(zone.anchor() == Aim.Anchor.CASTER ? state.from() : state.at(), 1);
            double time = state.rounds() == 0
                    ? 0
                    : Math.max(0, state.age() - zone.delay()) / (double) Math.max(1, state.rounds() - 1);
            Footprint footprint = Footprint.of(
                    zone.shapes(), origin, Footprint.heading(Area.of(state.from(), 1), state.at()), 1, time, time);
            List<Square> squares = state.squares().isEmpty()
                    ? footprint.squares(site.ground(), site.present().bounds(), origin)
                    : state.squares();
            return new ZoneArea(
                    state,
                    zone,
                    footprint,
                    new LinkedHashSet<>(Lists.without(
                            squares,
                            square -> zone.afloat()
                                    && site.ground().terrain(square).footing() != Terrain.Footing.WATER)),
                    state.age() < zone.delay());
        });
    }

    public Optional<Area> bounds() {
        return squares.stream().map(square -> Area.of(square, 1)).reduce(Area::joined);
    }
}
