package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Casting;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;
import java.util.OptionalDouble;

/** Whether a caster can cast a spell that it knows, and at what cost and risk. */
public final class SpellRules {
    static final int DEFENSIVE = 15;

    private SpellRules() {}

    /** Needs the spell to be one that it can pay for. */
    public static Source source(World world, Actor caster, Ref<Spell> ref, Casting how) {
        return Source.of(
                world,
                caster,
                ref,
                new Reserves(world, caster, ref, how).next().orElseThrow().with(),
                how);
    }

    public static Cost cost(World world, Source source, Spell spell) {
        return source.situation(world).cost(spell.castingTime());
    }

    /** Why the spell cannot be cast now, wherever it is aimed. */
    public static Optional<Text> unavailable(World world, String actor, Ref<Spell> ref, Casting how) {
        return Turn.check(
                world,
                actor,
                caster -> world.module()
                        .find(Kind.SPELL, ref)
                        .filter(unused -> caster.creature().spells().contains(ref))
                        .map(spell -> new Reserves(world, caster, ref, how)
                                .refusal()
                                .or(() -> silenced(caster))
                                .or(() -> Turn.refuseIf(
                                        !DamageType.ENERGIES.contains(how.energy()), Refusal.NOT_ONE_OF_FIVE_ENERGIES))
                                .or(() ->
                                        Turn.lacks(world, caster, cost(world, source(world, caster, ref, how), spell))))
                        .orElse(Optional.of(Refusal.DOES_NOT_KNOW_THAT_SPELL.with(caster.name()))));
    }

    /** The chance of casting on the defensive; empty where nobody threatens the caster. */
    public static OptionalDouble defensiveChance(World world, Source source, Spell spell) {
        Situation now = source.situation(world);
        return Threats.at(world, source.actor(), source.actor().at()).isEmpty()
                        || now.flagged(Flag.NEVER_PROVOKES)
                        || cost(world, source, spell).compareTo(Cost.SWIFT) >= 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(
                        Odds.ofCheck(Numbers.skill(now, Skill.Use.CONCENTRATING).total(), DEFENSIVE + spell.level()));
    }

    static Optional<Text> silenced(Actor caster) {
        return caster.sheet()
                .atRest()
                .cause(Flag.CANNOT_CAST)
                .map(cause -> Refusal.CANNOT_CAST_SPELLS.with(caster.name(), cause));
    }
}
