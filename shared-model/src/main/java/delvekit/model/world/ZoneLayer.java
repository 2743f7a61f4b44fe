package delvekit.model.world;

import delvekit.model.content.magic.Zone;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.state.ActiveZone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The zones in play. The squares that they cover are worked out when first asked for. */
public final class ZoneLayer {
    private final GameModule module;
    private List<ActiveZone> active = List.of();
    private @Nullable List<ZoneArea> areas;

    ZoneLayer(GameModule module) {
        this.module = module;
    }

    List<ActiveZone> active() {
        return active;
    }

    @Mutator
    public void set(List<ActiveZone> now) {
        active = now;
        areas = null;
    }

    /** Ends those that do not outlast a fight. */
    @Mutator
    public void keepLingering() {
        set(Lists.without(
                active,
                state -> module.find(Kind.ZONE, state.zone())
                        .filter(Zone::lingers)
                        .isEmpty()));
    }

    /** For when a door or a wall has moved. */
    void forgetAreas() {
        areas = null;
    }

    List<ZoneArea> areas(MapSite site) {
        if (areas == null) {
            areas = active.stream()
                    .flatMap(state -> ZoneArea.of(module, site, state).stream())
                    .toList();
        }
        return areas;
    }
}
