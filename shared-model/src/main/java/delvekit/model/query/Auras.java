package delvekit.model.query;

import delvekit.model.content.Moment;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.BurstEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.rule.TriggeredActionRule;
import delvekit.model.content.rule.TriggeredEffectsRule;
import delvekit.model.core.Rgb;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.CreatureSheet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How far round itself a creature affects others at every turn, without doing anything. */
public record Auras(List<Aura> all) {
    /** @param radius in feet from its edge */
    public record Aura(int radius, Rgb color) {}

    private static final Set<Moment> EACH_TURN = Set.of(Moment.TURN_START, Moment.TURN_END);

    public static List<Aura> of(CreatureSheet sheet) {
        return sheet.derive(Auras.class, () -> new Auras(read(sheet).distinct().toList()))
                .all();
    }

    private static Stream<Aura> read(CreatureSheet sheet) {
        GameModule module = sheet.module();
        Stream<Aura> unleashed = sheet.rules(TriggeredActionRule.class).stream()
                .filter(grant -> EACH_TURN.contains(grant.rule().on()))
                .flatMap(grant -> module.find(Kind.ACTION, grant.rule().action()).stream())
                .flatMap(action -> action.aim() instanceof Aim.Around around
                        ? Stream.of(new Aura(around.radius(), action.visual().color()))
                        : Stream.empty());
        Stream<Aura> ruled = sheet.rules(TriggeredEffectsRule.class).stream()
                .filter(grant -> EACH_TURN.contains(grant.rule().on()))
                .flatMap(grant -> bursts(
                        grant.rule().effects(),
                        module.find(Kind.CONDITION, grant.origin()).map(Condition::color)));
        Stream<Aura> borne = module.findAll(Kind.CONDITION, List.copyOf(sheet.conditions())).stream()
                .flatMap(condition -> condition.triggers().stream()
                        .filter(trigger -> !Collections.disjoint(trigger.on(), EACH_TURN))
                        .flatMap(trigger -> bursts(trigger.effects(), Optional.of(condition.color()))));
        return Stream.of(unleashed, ruled, borne).flatMap(each -> each);
    }

    /** One inside another effect happens only sometimes, and is no aura. */
    private static Stream<Aura> bursts(List<Effect> effects, Optional<Rgb> color) {
        return effects.stream()
                .flatMap(effect -> effect instanceof BurstEffect burst
                        ? Stream.of(new Aura(
                                burst.radius(), color.orElse(burst.visual().color())))
                        : Stream.empty());
    }
}
