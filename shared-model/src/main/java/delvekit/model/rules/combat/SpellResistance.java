package delvekit.model.rules.combat;

import delvekit.model.content.Stat;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Usable;
import delvekit.model.query.EffectSource;
import delvekit.model.query.SpellRules;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import java.util.List;

/** The caster level check that a spell must make against a creature that resists magic. */
final class SpellResistance {
    private SpellResistance() {}

    static boolean applies(
            Resolution resolution, EffectSource source, Usable what, List<Effect> effects, Actor target) {
        return what.resistible()
                && (source.isTrap() || SpellRules.isResisted(resolution.world(), source.actor(), effects, target))
                && of(resolution, source, target) > 0;
    }

    private static int of(Resolution resolution, EffectSource source, Actor target) {
        return source.met(resolution.world(), target).best(Stat.SPELL_RESISTANCE);
    }

    static boolean stops(Resolution resolution, EffectSource source, Actor target) {
        resolution.antagonise(source.actor(), target);
        return !D20Checks.casterLevel(
                resolution,
                source.actor(),
                LogLine.CASTER_LEVEL,
                Sum.of(SumTerm.CASTER_LEVEL, source.level())
                        .plus(source.situation(resolution.world()).bonus(Stat.SPELL_PENETRATION)),
                Sum.of(SumTerm.SPELL_RESISTANCE.with(target.name()), of(resolution, source, target)));
    }
}
