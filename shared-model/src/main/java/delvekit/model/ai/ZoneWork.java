package delvekit.model.ai;

import delvekit.model.content.Moment;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.effect.SteerZoneEffect;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the zones that one use leaves or moves would do to a creature who is in them.
 *
 * @param placing the effect whose zone says who is in them
 * @param later none of it happens as they appear
 */
record ZoneWork(Effect placing, Zone zone, List<Effect> effects, boolean later) {
    /** Empty where the effects have to do with no zone. */
    static Optional<ZoneWork> of(GameModule module, List<Effect> effects) {
        return module.derive(
                        new IdentityKey(effects, ZoneWork.class), Known.class, () -> new Known(read(module, effects)))
                .work();
    }

    private record Known(Optional<ZoneWork> work) {}

    private static Optional<Zone> zoneOf(GameModule module, Effect effect) {
        return effect instanceof ConjureZoneEffect conjure
                ? module.find(Kind.ZONE, conjure.zone())
                : effect instanceof SteerZoneEffect steer ? module.find(Kind.ZONE, steer.zone()) : Optional.empty();
    }

    private static Optional<ZoneWork> read(GameModule module, List<Effect> all) {
        List<Zone> zones =
                all.stream().flatMap(effect -> zoneOf(module, effect).stream()).toList();
        return all.stream()
                .filter(effect -> zoneOf(module, effect).isPresent())
                .findFirst()
                .map(first -> {
                    List<Zone> alike = Lists.without(
                            zones,
                            other -> !other.line().equals(zones.get(0).line())
                                    || (!other.line().exists()
                                            && !other.shapes()
                                                    .equals(zones.get(0).shapes())));
                    Moment arriving = first instanceof SteerZoneEffect ? Moment.ENTERING : Moment.APPEARING;
                    List<Zone> prompt = Lists.without(alike, zone -> !zone.strikesOn(arriving) || zone.delay() > 0);
                    List<Effect> effects = new ArrayList<>();
                    (prompt.isEmpty() ? alike : prompt).forEach(zone -> effects.addAll(zone.effects()));
                    alike.stream()
                            .filter(zone -> zone.condition().isSet())
                            .forEach(zone -> effects.add(Schema.defaults(InflictEffect.class)
                                    .withCondition(Ref.to(zone.condition().id()))));
                    return new ZoneWork(first, zones.get(0), List.copyOf(effects), prompt.isEmpty());
                });
    }
}
