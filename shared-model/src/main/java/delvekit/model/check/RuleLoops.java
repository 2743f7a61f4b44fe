package delvekit.model.check;

import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Fault;
import delvekit.model.schema.Part;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds magic that would set itself off without end. */
public final class RuleLoops {
    private RuleLoops() {}
    /** Each place in a spell, zone or anything else that conjures a zone which leads back to itself. */
    public static List<Fault> in(GameModule module, Object entry) {
        List<Fault> faults = new ArrayList<>();
        Part.root(entry).forEach(part -> {
            if (part.value() instanceof ConjureZoneEffect conjure) {
                following(module, conjure.zone().narrow()).stream()
                        .filter(zone -> following(module, zone).contains(zone))
                        .findFirst()
                        .ifPresent(zone -> faults.add(new Fault(
                                Address.child(part.path(), "zone"),
                                0,
                                module.of(Zone.class, zone) + " conjures itself, so this would never end.")));
            }
        });
        return faults;
    }
    /** Every zone that one conjures, at any remove. */
    private static Set<Ref<Zone>> following(GameModule module, Ref<Zone> first) {
        Set<Ref<Zone>> found = new LinkedHashSet<>();
        for (Deque<Ref<Zone>> open = new ArrayDeque<>(List.of(first)); !open.isEmpty(); ) {
            for (Effect effect : Effect.all(module.find(Kind.ZONE, open.remove())
                            .map(Zone::effects)
                            .orElse(List.of()))
                    .toList()) {
                if (effect instanceof ConjureZoneEffect conjure
                        && found.add(conjure.zone().narrow())) {
                    open.add(conjure.zone().narrow());
                }
            }
        }
        return found;
    }
}
