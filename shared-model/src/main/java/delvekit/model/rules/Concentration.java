package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Effect;
import delvekit.model.content.Flag;
import delvekit.model.content.Listed;
import delvekit.model.content.Skill;
import delvekit.model.content.Spell;
import delvekit.model.content.Working;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Magic;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Casting;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;

/** What can happen to a spell between its start and its end. */
final class Concentration {
    private Concentration() {}

    static boolean holds(Play play, Actor caster, Spell spell, int damage) {
        return Checks.check(
                play,
                caster,
                Checks.name(play.world(), Skill.Use.CONCENTRATING),
                Numbers.skill(
                        Situations.of(play.world(), caster).plus(Circumstance.CASTING, true), Skill.Use.CONCENTRATING),
                Sum.of(SumTerm.BASE, 10).plus(SumTerm.DAMAGE, damage).plus(SumTerm.SPELL_LEVEL, spell.level()));
    }

    /** A wound, or anything that stops it casting, may end a cast that takes rounds. */
    static void disturb(Play play, Actor caster, int damage) {
        caster.pending().ifPresent(pending -> {
            Optional<Spell> spell = play.world().module().find(Kind.SPELL, pending.spell());
            if (spell.isEmpty()
                    || !caster.canAct()
                    || caster.flagged(Flag.CANNOT_CAST)
                    || (damage > 0
                            && ListedSpellRules.find(play.world(), caster, pending.listed())
                                    .map(entry -> entry.has(Listed.Mark.MAY_BE_INTERRUPTED))
                                    .orElse(true)
                            && !holds(play, caster, spell.get(), damage))) {
                caster.setPending(Optional.empty());
                play.emit(new Incident.SpellLost(caster.id(), pending.spell()));
            }
        });
    }

    /** At the start of its turn. Says whether the cast takes this turn too. */
    static boolean goOn(Play play, Actor caster) {
        disturb(play, caster, 0);
        World world = play.world();
        Casting.Pending pending = caster.pending().orElse(null);
        if (pending == null) {
            return false;
        }
        caster.setPending(pending.rounds() > 1 ? Optional.of(pending.aRoundOn()) : Optional.empty());
        if (caster.pending().isEmpty()) {
            Magic.casters(caster.sheet()).stream()
                    .filter(with -> with.ref().equals(pending.with()))
                    .findFirst()
                    .map(with -> Source.of(world, caster, pending.spell(), with, pending.how()))
                    .or(() -> ListedSpellRules.find(world, caster, pending.listed())
                            .map(entry -> ListedSpellRules.source(world, caster, entry, pending.how())))
                    .ifPresent(source -> new Delivery(play, source, Optional.empty())
                            .land(
                                    world.module()
                                            .find(Kind.SPELL, pending.spell())
                                            .orElseThrow(),
                                    pending.aim()));
        }
        return caster.pending().isPresent();
    }

    /** An enemy that was waiting for it spends the same spell, which always works, or else one that dispels, which needs a check. */
    static boolean isCountered(Play play, Source source, Ref<Spell> ref) {
        World world = play.world();
        for (Actor foe : world.fighters()) {
            if (foe.tallies().has(Tally.Sort.READIED, Ready.Cue.COUNTERSPELL)
                    && foe.opposes(source.actor())
                    && foe.canAct()
                    && !foe.flagged(Flag.CANNOT_CAST)
                    && world.sees(foe, source.actor())) {
                Optional<Ref<Spell>> answer = foe.creature().spells().stream()
                        .filter(own -> world.module()
                                        .find(Kind.SPELL, own)
                                        .filter(spell -> own.equals(ref)
                                                || dispelling(spell).isPresent())
                                        .isPresent()
                                && new Reserves(world, foe, own, Casting.PLAIN).casts() > 0)
                        .min(Comparator.comparing(own -> !own.equals(ref)));
                if (answer.isPresent()
                        && counters(
                                play, foe, answer.get(), source, answer.get().equals(ref))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Optional<Working.Dispel> dispelling(Spell spell) {
        return Effect.all(spell.effects())
                .filter(Working.Dispel.class::isInstance)
                .map(Working.Dispel.class::cast)
                .findFirst();
    }

    private static boolean counters(Play play, Actor foe, Ref<Spell> with, Source against, boolean same) {
        World world = play.world();
        Spell spell = world.module().find(Kind.SPELL, with).orElseThrow();
        Source own = SpellRules.source(world, foe, with, Casting.PLAIN);
        Reserves.Purse purse =
                new Reserves(world, foe, with, Casting.PLAIN).next().orElseThrow();
        foe.tallies().clear(Tally.Sort.READIED);
        foe.tallies().add(Tally.Sort.SLOTS, purse.key(), purse.price());
        play.emit(new Incident.Countered(foe.id(), spell));
        return same
                || Workings.overcomes(
                        play,
                        foe,
                        own.situation(world)
                                .value(dispelling(spell).orElseThrow().bonus(), own.level()),
                        against.name(),
                        against.level());
    }

    /** Lets enemies answer the casting, and says whether the spell survives them. */
    static boolean getsThrough(Play play, Source source, Ref<Spell> ref, OptionalDouble defensive) {
        World world = play.world();
        Actor caster = source.actor();
        Spell cast = world.module().find(Kind.SPELL, ref).orElseThrow();
        int wounds = caster.wounds();
        new Opportunities(play).readied(caster, Ready.Cue.SPELL);
        boolean kept = true;
        if (defensive.orElse(0) >= 0.5 && caster.canAct()) {
            kept = Checks.check(
                    play,
                    caster,
                    LogLine.DEFENSIVE_CASTING,
                    Numbers.skill(source.situation(world), Skill.Use.CONCENTRATING),
                    Sum.of(SumTerm.BASE, SpellRules.DEFENSIVE).plus(SumTerm.SPELL_LEVEL, cast.level()));
        } else if (defensive.isPresent()) {
            new Opportunities(play).provoke(caster, source.situation(world), foe -> true);
        }
        if (!kept
                || !caster.canAct()
                || (caster.wounds() > wounds && !Concentration.holds(play, caster, cast, caster.wounds() - wounds))
                || Concentration.isCountered(play, source, ref)) {
            play.emit(new Incident.SpellLost(caster.id(), ref));
            return false;
        }
        return true;
    }
}
