package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.core.Sum;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Magic;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Training;
import delvekit.model.state.Tally;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Casts a spell at a square, or at the creature on it. A threatened caster casts on the defensive when that is likelier than not to work. */
public record CastSpell(String actor, Ref<Spell> spell, Square aim) implements Command {
    private static final int DEFENSIVE = 15;

    private record Slot(Training with, int level) {
        String key() {
            return with.ref() + " " + level;
        }
    }

    /** Every slot that could hold a spell, lowest first. */
    private static Stream<Slot> slots(Actor caster, Spell spell) {
        return IntStream.rangeClosed(spell.level(), Magic.HIGHEST_LEVEL)
                .boxed()
                .flatMap(level -> Magic.sources(caster.sheet(), spell).stream().map(with -> new Slot(with, level)));
    }

    private static int left(Actor caster, Slot slot) {
        return Math.max(
                0,
                Magic.slots(caster.sheet(), slot.with(), slot.level()).total()
                        - caster.tallies().get(Tally.Sort.SLOTS, slot.key()));
    }

    /** How many more times it could be cast today, in slots of its level or higher. */
    public static int castsLeft(Actor caster, Spell spell) {
        return slots(caster, spell).mapToInt(slot -> left(caster, slot)).sum();
    }

    private static Slot slot(Actor caster, Spell spell) {
        return slots(caster, spell)
                .filter(slot -> left(caster, slot) > 0)
                .findFirst()
                .orElseThrow();
    }

    /** Needs a slot to be left. */
    public static Source source(World world, Actor caster, Spell spell) {
        return Source.of(world, caster, spell, slot(caster, spell).with());
    }

    /** Why the spell cannot be cast now, wherever it is aimed. */
    public static Optional<String> unavailable(World world, String actor, Ref<Spell> ref) {
        return Turn.check(
                world,
                actor,
                caster -> world.module()
                        .find(Kind.SPELL, ref)
                        .filter(unused -> caster.creature().spells().contains(ref))
                        .map(spell -> Turn.refuseIf(
                                        castsLeft(caster, spell) == 0,
                                        caster.name() + " has no spell slots left of level " + spell.level()
                                                + " or higher.")
                                .or(() -> caster.sheet()
                                        .atRest()
                                        .cause(Flag.CANNOT_CAST)
                                        .map(cause -> caster.name() + " cannot cast spells: " + cause + "."))
                                .or(() -> Turn.lacks(
                                        world,
                                        caster,
                                        source(world, caster, spell)
                                                .situation(world)
                                                .cost(Cost.STANDARD))))
                        .orElse(Optional.of(caster.name() + " does not know that spell.")));
    }

    @Override
    public Optional<String> refusal(World world) {
        return unavailable(world, actor, spell).or(() -> {
            Spell cast = world.module().find(Kind.SPELL, spell).orElseThrow();
            return Targeting.refusal(world, source(world, world.actor(actor).orElseThrow(), cast), cast, aim);
        });
    }

    /** The chance of casting on the defensive; empty where nobody threatens the caster. */
    public static OptionalDouble defensiveChance(World world, Actor caster, Spell spell) {
        Situation now = source(world, caster, spell).situation(world);
        return Threats.at(world, caster, caster.at()).isEmpty()
                        || now.flagged(Flag.NEVER_PROVOKES)
                        || now.cost(Cost.STANDARD).compareTo(Cost.SWIFT) >= 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.max(
                                0,
                                Math.min(
                                        20,
                                        21
                                                + Numbers.skill(now, Skill.Use.CONCENTRATING)
                                                        .total()
                                                - DEFENSIVE
                                                - spell.level()))
                        / 20.0);
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor caster = play.actor(actor);
        Spell cast = world.module().find(Kind.SPELL, spell).orElseThrow();
        Source source = source(world, caster, cast);
        Situation now = source.situation(world);
        Cost cost = now.cost(Cost.STANDARD);
        OptionalDouble defensive = defensiveChance(world, caster, cast);
        int wounds = caster.wounds();
        caster.tallies().add(Tally.Sort.SLOTS, slot(caster, cast).key(), 1);
        Turn.spend(play, caster, cost);
        new Opportunities(play).readied(caster, Ready.Cue.SPELL);
        boolean kept = true;
        Sum concentration = Numbers.skill(now, Skill.Use.CONCENTRATING);
        if (defensive.orElse(0) >= 0.5 && caster.canAct()) {
            kept = Checks.check(
                    play,
                    caster,
                    "Defensive casting",
                    concentration,
                    Sum.of("base", DEFENSIVE).plus("spell level", cast.level()));
        } else if (defensive.isPresent()) {
            new Opportunities(play).provoke(caster, now, foe -> true);
        }
        if (kept && caster.canAct() && caster.wounds() > wounds) {
            kept = Checks.check(
                    play,
                    caster,
                    "Concentrating",
                    concentration,
                    Sum.of("base", 10).plus("damage", caster.wounds() - wounds).plus("spell level", cast.level()));
        }
        if (!kept || !caster.canAct()) {
            play.tell(caster, "loses " + cast.name(), "Spell lost");
            return;
        }
        new Delivery(play, source, Optional.empty()).land(cast, aim);
        new Vitals(play, caster).strain(cost);
    }
}
