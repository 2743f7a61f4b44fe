package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.ListedSpell;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.ListedSpellRules;
import delvekit.model.query.SpellRules;
import delvekit.model.query.SpellSlots;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Incident;
import delvekit.model.rules.ReadyTrigger;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.sheet.Sum;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;

/** What can happen to a spell between its start and its end. */
public final class Concentration {
    private Concentration() {}

    static boolean holds(Resolution resolution, Actor caster, int spellLevel, int damage) {
        return D20Checks.check(
                resolution,
                caster,
                D20Checks.name(resolution.world(), Skill.Use.CONCENTRATING),
                DerivedStats.skill(
                        CurrentSituation.of(resolution.world(), caster).plus(Circumstance.CASTING, true),
                        Skill.Use.CONCENTRATING),
                Sum.of(SumTerm.BASE, 10).plus(SumTerm.DAMAGE, damage).plus(SumTerm.SPELL_LEVEL, spellLevel));
    }

    /** A wound, or anything that stops it casting, may end a cast that takes rounds. */
    static void disturb(Resolution resolution, Actor caster, int damage) {
        caster.pending().ifPresent(pending -> {
            Optional<Spell> spell = resolution.world().module().find(Kind.SPELL, pending.spell());
            if (spell.isEmpty()
                    || !caster.canAct()
                    || caster.flagged(Flag.CANNOT_CAST)
                    || (damage > 0
                            && ListedSpellRules.find(resolution.world(), caster, pending.listed())
                                    .map(entry -> entry.has(ListedSpell.Mark.MAY_BE_INTERRUPTED))
                                    .orElse(true)
                            && !holds(
                                    resolution,
                                    caster,
                                    Spellcasting.casters(caster.sheet()).stream()
                                            .filter(with -> with.ref().equals(pending.with()))
                                            .findFirst()
                                            .map(with -> with.levelOf(spell.get()))
                                            .orElse(spell.get().level()),
                                    damage))) {
                caster.setPending(Optional.empty());
                resolution.emit(new Incident.SpellLost(caster.id(), pending.spell()));
            }
        });
    }

    /** At the start of its turn. Says whether the cast takes this turn too. */
    public static boolean goOn(Resolution resolution, Actor caster) {
        disturb(resolution, caster, 0);
        World world = resolution.world();
        CastingChoices.Pending pending = caster.pending().orElse(null);
        if (pending == null) {
            return false;
        }
        caster.setPending(pending.rounds() > 1 ? Optional.of(pending.aRoundOn()) : Optional.empty());
        if (caster.pending().isEmpty()) {
            new SpellSlots(world, caster, pending.spell(), pending.how())
                    .with(pending.with())
                    .filter(unused -> pending.listed().isEmpty())
                    .map(with -> EffectSource.of(world, caster, pending.spell(), with, pending.how()))
                    .or(() -> ListedSpellRules.find(world, caster, pending.listed())
                            .map(entry -> ListedSpellRules.source(world, caster, entry, pending.how())))
                    .ifPresent(source -> new Activation(resolution, source, Optional.empty())
                            .land(
                                    world.module()
                                            .find(Kind.SPELL, pending.spell())
                                            .orElseThrow(),
                                    pending.aim()));
        }
        return caster.pending().isPresent();
    }

    /** An enemy that was waiting for it spends the same spell, which always works, or else one that dispels, which needs a check. */
    static boolean isCountered(Resolution resolution, EffectSource source, Ref<Spell> ref) {
        World world = resolution.world();
        for (Actor foe : world.fighters()) {
            if (foe.tallies().has(Tally.Sort.READIED, ReadyTrigger.COUNTERSPELL)
                    && foe.opposes(source.actor())
                    && foe.canAct()
                    && !foe.flagged(Flag.CANNOT_CAST)
                    && world.sees(foe, source.actor())) {
                Optional<Ref<Spell>> answer = foe.sheet().spells().stream()
                        .filter(own -> world.module()
                                        .find(Kind.SPELL, own)
                                        .filter(spell -> own.equals(ref)
                                                || dispelling(spell).isPresent())
                                        .isPresent()
                                && new SpellSlots(world, foe, own, CastingChoices.PLAIN).casts() > 0)
                        .min(Comparator.comparing(own -> !own.equals(ref)));
                if (answer.isPresent()
                        && counters(
                                resolution,
                                foe,
                                answer.get(),
                                source,
                                answer.get().equals(ref))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Optional<DispelEffect> dispelling(Spell spell) {
        return Effect.all(spell.effects())
                .filter(DispelEffect.class::isInstance)
                .map(DispelEffect.class::cast)
                .findFirst();
    }

    private static boolean counters(
            Resolution resolution, Actor foe, Ref<Spell> with, EffectSource against, boolean same) {
        World world = resolution.world();
        Spell spell = world.module().find(Kind.SPELL, with).orElseThrow();
        EffectSource own = SpellRules.source(world, foe, with, CastingChoices.PLAIN);
        SpellSlots.Purse purse =
                new SpellSlots(world, foe, with, CastingChoices.PLAIN).next().orElseThrow();
        foe.tallies().clear(Tally.Sort.READIED);
        ActionSpending.pay(world, foe, purse);
        resolution.emit(new Incident.Countered(foe.id(), spell));
        return same
                || Dispelling.overcomes(
                        resolution,
                        foe,
                        own.situation(world)
                                .value(dispelling(spell).orElseThrow().bonus(), own.level()),
                        against.name(),
                        against.level());
    }

    /** Lets enemies answer the casting, and says whether the spell survives them. */
    public static boolean getsThrough(
            Resolution resolution, EffectSource source, Ref<Spell> ref, OptionalDouble defensive) {
        World world = resolution.world();
        Actor caster = source.actor();

        int wounds = caster.wounds();
        new AttacksOfOpportunity(resolution).readied(caster, ReadyTrigger.SPELL);
        boolean kept = true;
        if (SpellRules.castsDefensively(caster, defensive) && caster.canAct()) {
            kept = D20Checks.check(
                    resolution,
                    caster,
                    LogLine.DEFENSIVE_CASTING,
                    DerivedStats.skill(source.situation(world), Skill.Use.CONCENTRATING),
                    Sum.of(SumTerm.BASE, SpellRules.DEFENSIVE)
                            .plus(SumTerm.SPELL_LEVEL, source.deed().spellLevel()));
        } else if (defensive.isPresent()) {
            new AttacksOfOpportunity(resolution).provoke(caster, source.situation(world), foe -> true);
        }
        int hindrance = source.situation(world).best(Stat.DIFFICULTY_OF_CASTING);
        if (kept && hindrance > 0 && caster.canAct()) {
            kept = D20Checks.check(
                    resolution,
                    caster,
                    D20Checks.name(world, Skill.Use.CONCENTRATING),
                    DerivedStats.skill(source.situation(world), Skill.Use.CONCENTRATING),
                    Sum.of(SumTerm.HINDERED, hindrance)
                            .plus(SumTerm.SPELL_LEVEL, source.deed().spellLevel()));
        }
        if (!kept
                || !caster.canAct()
                || (caster.wounds() > wounds
                        && !Concentration.holds(
                                resolution, caster, source.deed().spellLevel(), caster.wounds() - wounds))
                || Concentration.isCountered(resolution, source, ref)) {
            resolution.emit(new Incident.SpellLost(caster.id(), ref));
            return false;
        }
        return true;
    }

    /** Rolls for whether its armor spoils an arcane spell. */
    public static boolean isSpoiled(Resolution resolution, Actor caster, Spell spell, int percent) {
        boolean spoiled =
                percent > 0 && resolution.die(caster, resolution.fresh(caster, "spell failure"), 100) <= percent;
        if (spoiled) {
            resolution.emit(new Incident.SpellSpoiled(caster.id(), spell));
        }
        return spoiled;
    }
}
