package delvekit.model.query;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Whether a caster can cast a spell that it knows, and at what cost and risk. */
public final class SpellRules {
    public static final int DEFENSIVE = 15;

    private SpellRules() {}

    /** Needs the spell to be one that it can pay for. */
    public static EffectSource source(World world, Actor caster, Ref<Spell> ref, CastingChoices how) {
        return EffectSource.of(
                world,
                caster,
                ref,
                new SpellSlots(world, caster, ref, how).next().orElseThrow().with(),
                how);
    }

    public static ActionCost cost(World world, EffectSource source, Spell spell) {
        return source.how().contains(Circumstance.QUICKENED)
                ? ActionCost.SWIFT
                : source.situation(world).cost(spell.castingTime());
    }

    /** Why the spell cannot be cast now, wherever it is aimed. */
    public static Optional<Text> unavailable(World world, String actor, Ref<Spell> ref, CastingChoices how) {
        return ActionEconomy.check(
                world,
                actor,
                caster -> world.module()
                        .find(Kind.SPELL, ref)
                        .filter(unused -> caster.sheet().spells().contains(ref))
                        .map(spell -> new SpellSlots(world, caster, ref, how)
                                .refusal()
                                .or(() -> silenced(
                                        caster,
                                        caster.cachedStats().conditional().contains(Flag.CANNOT_CAST)
                                                ? source(world, caster, ref, how)
                                                        .situation(world)
                                                : caster.sheet().atRest()))
                                .or(() -> ActionEconomy.refuseIf(
                                        !DamageType.ENERGIES.contains(how.energy()), Refusal.NOT_ONE_OF_FIVE_ENERGIES))
                                .or(() -> ActionEconomy.lacks(
                                        world, caster, cost(world, source(world, caster, ref, how), spell))))
                        .orElse(Optional.of(Refusal.DOES_NOT_KNOW_THAT_SPELL.with(caster.name()))));
    }

    /** The chance of casting on the defensive; empty where nobody threatens the caster. */
    public static OptionalDouble defensiveChance(World world, EffectSource source, Spell spell) {
        Situation now = source.situation(world);
        return Threats.at(world, source.actor(), source.actor().at()).isEmpty()
                        || now.in(Circumstance.FROM_AN_ITEM)
                        || now.flagged(Flag.NEVER_PROVOKES)
                        || cost(world, source, spell).compareTo(ActionCost.SWIFT) >= 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(AttackOdds.ofCheck(
                        DerivedStats.skill(now, Skill.Use.CONCENTRATING).total(),
                        DEFENSIVE + source.deed().spellLevel()));
    }

    /** @param chance of the check; empty where nobody threatens the caster */
    public static boolean castsDefensively(Actor caster, OptionalDouble chance) {
        return chance.isPresent()
                && switch (caster.settings().defensive()) {
                    case ALWAYS -> true;
                    case NEVER -> false;
                    case WHEN_LIKELY -> chance.getAsDouble() >= 0.5;
                };
    }

    /** Whether a creature keeps up its spell resistance. It lowers it for a friend who may help it, and none stops its own spells. */
    public static boolean isResisted(World world, Actor caster, List<Effect> effects, Actor target) {
        return !caster.equals(target)
                && (!caster.sidesWith(target)
                        || Intents.of(world.module(), effects).onlyHarms());
    }

    /** The percent chance that armor spoils it. */
    public static int failure(World world, EffectSource source, boolean arcane) {
        return arcane && source.how().contains(Circumstance.GESTURING)
                ? Spellcasting.failure(source.situation(world))
                : 0;
    }

    public static Optional<Text> silenced(Actor caster) {
        return silenced(caster, caster.sheet().atRest().plus(Circumstance.SPEAKING, true));
    }

    public static Optional<Text> silenced(Actor caster, Situation now) {
        return now.cause(Flag.CANNOT_CAST).map(cause -> Refusal.CANNOT_CAST_SPELLS.with(caster.name(), cause));
    }
}
