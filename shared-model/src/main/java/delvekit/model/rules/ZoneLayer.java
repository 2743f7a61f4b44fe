package delvekit.model.rules;

import delvekit.model.module.GameModule;
import delvekit.model.state.Conjured;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The zones in play. The squares that they cover are worked out when first asked for. */
final class ZoneLayer {
    private final GameModule module;
    private List<Conjured> active = List.of();
    private @Nullable List<ZoneArea> areas;

    ZoneLayer(GameModule module) {
        this.module = module;
    }

    List<Conjured> active() {
        return active;
    }

    @Mutator
    void set(List<Conjured> now) {
        active = now;
        areas = null;
    }

    /** For when a door or a wall has moved. */
    void forgetAreas() {
        areas = null;
    }

    List<ZoneArea> areas(Site site) {
        if (areas == null) {
            areas = active.stream()
                    .flatMap(state -> ZoneArea.of(module, site, state).stream())
                    .toList();
        }
        return areas;
    }
}
