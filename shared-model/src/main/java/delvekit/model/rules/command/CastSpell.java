package delvekit.model.rules.command;

import delvekit.model.content.ActionCost;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.AimRefusal;
import delvekit.model.query.EffectSource;
import delvekit.model.query.SpellRules;
import delvekit.model.query.SpellSlots;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Activation;
import delvekit.model.rules.combat.Concentration;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.schema.Default;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.OptionalDouble;

/** Casts a spell at a square, or at the creature on it. Whether a threatened caster casts on the defensive is its standing setting. */
public record CastSpell(
        String actor, Ref<Spell> spell, @Default("0,0") Square aim, CastingChoices how) implements Command {

    public CastSpell(String actor, Ref<Spell> spell, Square aim) {
        this(actor, spell, aim, CastingChoices.PLAIN);
    }

    @Override
    public Optional<Text> refusal(World world) {
        return SpellRules.unavailable(world, actor, spell, how)
                .or(() -> AimRefusal.of(
                        world,
                        SpellRules.source(world, world.actor(actor).orElseThrow(), spell, how),
                        world.module().find(Kind.SPELL, spell).orElseThrow(),
                        aim));
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor caster = resolution.actor(actor);
        Spell cast = world.module().find(Kind.SPELL, spell).orElseThrow();
        SpellSlots.Purse purse =
                new SpellSlots(world, caster, spell, how).next().orElseThrow();
        EffectSource source = SpellRules.source(world, caster, spell, how);
        ActionCost cost = SpellRules.cost(world, source, cast);
        OptionalDouble defensive = SpellRules.defensiveChance(world, source, cast);
        ActionSpending.pay(world, caster, purse);
        ActionSpending.spend(resolution, caster, cost);
        caster.noteUse(spell);
        if (!Concentration.getsThrough(resolution, source, spell, defensive)
                || Concentration.isSpoiled(
                        resolution,
                        caster,
                        cast,
                        SpellRules.failure(world, source, purse.with().arcane()))) {
            return;
        }
        if (cast.rounds() > 0 && cost == ActionCost.FULL_ROUND && world.battle().isPresent()) {
            caster.setPending(Optional.of(
                    new CastingChoices.Pending(spell, aim, how, purse.with().in(), "", cast.rounds())));
            resolution.emit(new Incident.CastingBegun(caster.id(), cast));
            return;
        }
        new Activation(resolution, source, Optional.empty()).land(cast, aim);
        new DamageAndHealing(resolution, caster).strain(cost);
    }
}
