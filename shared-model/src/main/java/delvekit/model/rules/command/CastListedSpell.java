package delvekit.model.rules.command;

import delvekit.model.content.DamageType;
import delvekit.model.content.creature.ListedSpell;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.AimRefusal;
import delvekit.model.query.EffectSource;
import delvekit.model.query.ListedSpellRules;
import delvekit.model.query.SpellRules;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Activation;
import delvekit.model.rules.combat.Concentration;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.schema.Default;
import delvekit.model.schema.Tag;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/** Casts a spell from a creature's own list. */
@Tag("invoke")
public record CastListedSpell(
        String actor, String entry, @Default("0,0") Square aim, CastingChoices how) implements Command {

    @Override
    public Optional<Text> refusal(World world) {
        return ListedSpellRules.unavailable(world, actor, entry).or(() -> {
            Actor caster = world.actor(actor).orElseThrow();
            ListedSpell listed = ListedSpellRules.find(world, caster, entry).orElseThrow();
            return ActionEconomy.refuseIf(
                            !how.metamagic().isEmpty()
                                    || how.augment() > 0
                                    || !DamageType.ENERGIES.contains(how.energy()),
                            Refusal.SPELL_CANNOT_BE_ALTERED)
                    .or(() -> AimRefusal.of(
                            world,
                            ListedSpellRules.source(world, caster, listed, how),
                            world.module().find(Kind.SPELL, listed.spell()).orElseThrow(),
                            aim));
        });
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor caster = resolution.actor(actor);
        ListedSpell listed = ListedSpellRules.find(world, caster, entry).orElseThrow();
        Spell spell = world.module().find(Kind.SPELL, listed.spell()).orElseThrow();
        EffectSource source = ListedSpellRules.source(world, caster, listed, how);
        caster.pending()
                .ifPresent(pending -> resolution.emit(new Incident.CastingBrokenOff(caster.id(), pending.spell())));
        caster.setPending(Optional.empty());
        caster.tallies().set(Tally.Sort.COOLDOWN, entry, listed.cooldown());
        caster.tallies()
                .set(
                        Tally.Sort.DUE,
                        entry,
                        world.round() + Math.max(1, listed.repeat().rounds(world.whim("repeat " + entry))));
        caster.tallies().set(Tally.Sort.LISTED, "", 1);
        ActionSpending.spend(resolution, caster, ListedSpellRules.cost(world, listed));
        world.actorAt(aim)
                .filter(target -> listed.has(ListedSpell.Mark.FACES_THE_TARGET) && !target.equals(caster))
                .ifPresent(target -> {
                    caster.face(target);
                    resolution.emit(new Incident.Turned(caster.id(), target.id()));
                });
        if (listed.has(ListedSpell.Mark.MAY_BE_INTERRUPTED)
                && !Concentration.getsThrough(
                        resolution, source, listed.spell(), SpellRules.defensiveChance(world, source, spell))) {
            return;
        }
        if (spell.rounds() > 0) {
            caster.setPending(Optional.of(
                    new CastingChoices.Pending(listed.spell(), aim, how, Ref.none(), entry, spell.rounds())));
            resolution.emit(new Incident.CastingBegun(caster.id(), spell));
        } else {
            new Activation(resolution, source, Optional.empty()).land(spell, aim);
        }
        new DamageAndHealing(resolution, caster).strain(ListedSpellRules.cost(world, listed));
    }
}
