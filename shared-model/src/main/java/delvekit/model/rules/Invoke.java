package delvekit.model.rules;

import delvekit.model.content.DamageType;
import delvekit.model.content.Listed;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Default;
import delvekit.model.state.Casting;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;

/** Casts a spell from a creature's own list. */
public record Invoke(
        String actor, String entry, @Default("0,0") Square aim, Casting how) implements Command {

    @Override
    public Optional<Text> refusal(World world) {
        return ListedSpellRules.unavailable(world, actor, entry).or(() -> {
            Actor caster = world.actor(actor).orElseThrow();
            Listed listed = ListedSpellRules.find(world, caster, entry).orElseThrow();
            return Turn.refuseIf(
                            !how.metamagic().isEmpty()
                                    || how.augment() > 0
                                    || !DamageType.ENERGIES.contains(how.energy()),
                            Refusal.SPELL_CANNOT_BE_ALTERED)
                    .or(() -> Targeting.refusal(
                            world,
                            ListedSpellRules.source(world, caster, listed, how),
                            world.module().find(Kind.SPELL, listed.spell()).orElseThrow(),
                            aim));
        });
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor caster = play.actor(actor);
        Listed listed = ListedSpellRules.find(world, caster, entry).orElseThrow();
        Spell spell = world.module().find(Kind.SPELL, listed.spell()).orElseThrow();
        Source source = ListedSpellRules.source(world, caster, listed, how);
        caster.pending().ifPresent(pending -> play.emit(new Incident.CastingBrokenOff(caster.id(), pending.spell())));
        caster.setPending(Optional.empty());
        caster.tallies().set(Tally.Sort.COOLDOWN, entry, listed.cooldown());
        caster.tallies()
                .set(
                        Tally.Sort.DUE,
                        entry,
                        world.round() + Math.max(1, listed.repeat().rounds(world.whim("repeat " + entry))));
        caster.tallies().set(Tally.Sort.LISTED, "", 1);
        ActionSpending.spend(play, caster, ListedSpellRules.cost(world, listed));
        world.actorAt(aim)
                .filter(target -> listed.has(Listed.Mark.FACES_THE_TARGET) && !target.equals(caster))
                .ifPresent(target -> {
                    caster.face(target);
                    play.emit(new Incident.Turned(caster.id(), target.id()));
                });
        if (listed.has(Listed.Mark.MAY_BE_INTERRUPTED)
                && !Concentration.getsThrough(
                        play, source, listed.spell(), SpellRules.defensiveChance(world, source, spell))) {
            return;
        }
        if (spell.rounds() > 0) {
            caster.setPending(
                    Optional.of(new Casting.Pending(listed.spell(), aim, how, Ref.none(), entry, spell.rounds())));
            play.emit(new Incident.CastingBegun(caster.id(), spell));
        } else {
            new Delivery(play, source, Optional.empty()).land(spell, aim);
        }
        new Vitals(play, caster).strain(ListedSpellRules.cost(world, listed));
    }
}
