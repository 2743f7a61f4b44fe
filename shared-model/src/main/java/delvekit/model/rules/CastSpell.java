package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Default;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Casting;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.text.Refusal;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.Optional;
import java.util.OptionalDouble;

/** Casts a spell at a square, or at the creature on it. A threatened caster casts on the defensive when that is likelier than not to work. */
public record CastSpell(
        String actor, Ref<Spell> spell, @Default("0,0") Square aim, Casting how) implements Command {
    private static final int DEFENSIVE = 15;

    public CastSpell(String actor, Ref<Spell> spell, Square aim) {
        this(actor, spell, aim, Casting.PLAIN);
    }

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

    @Override
    public Optional<Text> refusal(World world) {
        return unavailable(world, actor, spell, how)
                .or(() -> Targeting.refusal(
                        world,
                        source(world, world.actor(actor).orElseThrow(), spell, how),
                        world.module().find(Kind.SPELL, spell).orElseThrow(),
                        aim));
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
                    Sum.of(SumTerm.BASE, DEFENSIVE).plus(SumTerm.SPELL_LEVEL, cast.level()));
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

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor caster = play.actor(actor);
        Spell cast = world.module().find(Kind.SPELL, spell).orElseThrow();
        Reserves.Purse purse = new Reserves(world, caster, spell, how).next().orElseThrow();
        Source source = source(world, caster, spell, how);
        Cost cost = cost(world, source, cast);
        OptionalDouble defensive = defensiveChance(world, source, cast);
        caster.tallies().add(Tally.Sort.SLOTS, purse.key(), purse.price());
        Turn.spend(play, caster, cost);
        caster.noteUse(spell);
        if (!getsThrough(play, source, spell, defensive)) {
            return;
        }
        if (cast.rounds() > 0 && cost == Cost.FULL_ROUND && world.battle().isPresent()) {
            caster.pending = Optional.of(
                    new Casting.Pending(spell, aim, how, purse.with().ref(), "", cast.rounds()));
            play.emit(new Incident.CastingBegun(caster.id(), cast));
            return;
        }
        new Delivery(play, source, Optional.empty()).land(cast, aim);
        new Vitals(play, caster).strain(cost);
    }

    static Optional<Text> silenced(Actor caster) {
        return caster.sheet()
                .atRest()
                .cause(Flag.CANNOT_CAST)
                .map(cause -> Refusal.CANNOT_CAST_SPELLS.with(caster.name(), cause));
    }
}
