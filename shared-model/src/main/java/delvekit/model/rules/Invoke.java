package delvekit.model.rules;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Cost;
import delvekit.model.content.DamageType;
import delvekit.model.content.Listed;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Default;
import delvekit.model.sheet.Magic;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Casting;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Casts a spell from a creature's own list. */
public record Invoke(
        String actor, String entry, @Default("0,0") Square aim, Casting how) implements Command {
    /** Those of its present phase, for whoever is deciding for it. */
    public static List<Listed> entries(World world, Actor caster) {
        List<Listed> all = caster.creature().spellList();
        Listed.Control barred = caster.isControlled() ? Listed.Control.HIDDEN : Listed.Control.ONLY_THEN;
        return all.isEmpty()
                ? all
                : all.stream()
                        .filter(each -> each.control() != barred
                                && (each.phases().isEmpty() || each.phases().contains(caster.phase()))
                                && world.module().find(Kind.SPELL, each.spell()).isPresent())
                        .toList();
    }

    static Optional<Listed> find(World world, Actor caster, String key) {
        return entries(world, caster).stream()
                .filter(each -> each.key().equals(key))
                .findFirst();
    }

    public static Source source(World world, Actor caster, Listed entry, Casting how) {
        Spell spell = world.module().find(Kind.SPELL, entry.spell()).orElseThrow();
        Situation.Deed deed = Situation.Deed.of(entry.spell(), spell, how);
        Ability best = Stream.of(Ability.CHARISMA, Ability.INTELLIGENCE, Ability.WISDOM)
                .max(Comparator.comparingInt(caster.sheet()::modifier))
                .orElseThrow();
        Situation now = Situations.of(world, caster).doing(deed).plus(Circumstance.CASTING, true);
        return new Source(
                caster,
                spell.shownName(),
                "spell",
                entry.level() > 0 ? entry.level() : caster.sheet().level(),
                Magic.saveDifficulty(now, best, spell.level()),
                deed,
                Set.of(Circumstance.CASTING),
                spell.range().isZero());
    }

    private static Cost cost(World world, Listed entry) {
        return world.module().find(Kind.SPELL, entry.spell()).orElseThrow().castingTime();
    }

    /** Why it cannot be cast now, wherever it is aimed. */
    public static Optional<Text> unavailable(World world, String actor, String key) {
        return Turn.check(
                world,
                actor,
                caster -> find(world, caster, key)
                        .map(entry -> Turn.unlessFighting(world)
                                .or(() -> Turn.cooling(caster, key))
                                .or(() -> CastSpell.silenced(caster))
                                .or(() -> entry.has(Listed.Mark.INTERRUPTS_ITS_OWN_CAST)
                                        ? Turn.lacksTime(world, caster, cost(world, entry))
                                        : Turn.lacks(world, caster, cost(world, entry))))
                        .orElse(Optional.of(Refusal.DOES_NOT_KNOW_THAT_SPELL.with(caster.name()))));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return unavailable(world, actor, entry).or(() -> {
            Actor caster = world.actor(actor).orElseThrow();
            Listed listed = find(world, caster, entry).orElseThrow();
            return Turn.refuseIf(
                            !how.metamagic().isEmpty()
                                    || how.augment() > 0
                                    || !DamageType.ENERGIES.contains(how.energy()),
                            Refusal.SPELL_CANNOT_BE_ALTERED)
                    .or(() -> Targeting.refusal(
                            world,
                            source(world, caster, listed, how),
                            world.module().find(Kind.SPELL, listed.spell()).orElseThrow(),
                            aim));
        });
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor caster = play.actor(actor);
        Listed listed = find(world, caster, entry).orElseThrow();
        Spell spell = world.module().find(Kind.SPELL, listed.spell()).orElseThrow();
        Source source = source(world, caster, listed, how);
        caster.pending.ifPresent(pending -> play.emit(new Incident.CastingBrokenOff(caster.id(), pending.spell())));
        caster.pending = Optional.empty();
        caster.tallies().set(Tally.Sort.COOLDOWN, entry, listed.cooldown());
        caster.tallies()
                .set(
                        Tally.Sort.DUE,
                        entry,
                        world.round() + Math.max(1, listed.repeat().rounds(world.whim("repeat " + entry))));
        caster.tallies().set(Tally.Sort.LISTED, "", 1);
        Turn.spend(play, caster, cost(world, listed));
        world.actorAt(aim)
                .filter(target -> listed.has(Listed.Mark.FACES_THE_TARGET) && !target.equals(caster))
                .ifPresent(target -> {
                    caster.face(target);
                    play.emit(new Incident.Turned(caster.id(), target.id()));
                });
        if (listed.has(Listed.Mark.MAY_BE_INTERRUPTED)
                && !CastSpell.getsThrough(
                        play, source, listed.spell(), CastSpell.defensiveChance(world, source, spell))) {
            return;
        }
        if (spell.rounds() > 0) {
            caster.pending =
                    Optional.of(new Casting.Pending(listed.spell(), aim, how, Ref.none(), entry, spell.rounds()));
            play.emit(new Incident.CastingBegun(caster.id(), spell));
        } else {
            new Delivery(play, source, Optional.empty()).land(spell, aim);
        }
        new Vitals(play, caster).strain(cost(world, listed));
    }
}
