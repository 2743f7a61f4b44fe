package delvekit.model.check;

import delvekit.model.content.effect.ChoiceEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.requirement.NamedTest;
import delvekit.model.content.requirement.PassesTest;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Fault;
import delvekit.model.schema.Part;
import delvekit.model.sheet.NamedTests;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds rules that could never work as they are written, such as magic that would set itself off without end. */
public final class RuleFaults {
    private RuleFaults() {}
    /** In a spell, a zone or anything else. */
    public static List<Fault> in(GameModule module, Object entry) {
        List<Fault> faults = new ArrayList<>();
        Part.root(entry).forEach(part -> {
            if (part.value() instanceof PassesTest test && NamedTests.isEndless(module, test.test())) {
                faults.add(new Fault(
                        Address.child(part.path(), "test"),
                        0,
                        module.of(NamedTest.class, test.test())
                                + " asks itself, or too many other tests, so it never holds."));
            }
            if (part.value() instanceof VisualEffect preset) {
                faults.addAll(PresetFaults.in(module, preset));
            }
            if (part.value() instanceof InterceptRule rule && !rule.possible().contains(rule.response())) {
                faults.add(new Fault(
                        Address.child(part.path(), "response"),
                        0,
                        Words.capital(rule.on().phrase()) + ", the response can only be "
                                + rule.possible().stream().map(Words::plain).collect(Collectors.joining(" or "))
                                + "."));
            }
            if (part.value() instanceof Effect effect
                    && !(effect instanceof ChoiceEffect)
                    && effect.effects().stream().anyMatch(Effect::isChoice)) {
                faults.add(
                        new Fault(
                                part.path(),
                                0,
                                "A choice inside another effect is never asked. Put it among the spell's or action's own effects, or an option's."));
            }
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
