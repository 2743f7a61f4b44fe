package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Default;
import delvekit.model.state.Casting;
import delvekit.model.state.Tally;
import delvekit.model.text.Text;
import java.util.Optional;
import java.util.OptionalDouble;

/** Casts a spell at a square, or at the creature on it. A threatened caster casts on the defensive when that is likelier than not to work. */
public record CastSpell(
        String actor, Ref<Spell> spell, @Default("0,0") Square aim, Casting how) implements Command {

    public CastSpell(String actor, Ref<Spell> spell, Square aim) {
        this(actor, spell, aim, Casting.PLAIN);
    }

    @Override
    public Optional<Text> refusal(World world) {
        return SpellRules.unavailable(world, actor, spell, how)
                .or(() -> Targeting.refusal(
                        world,
                        SpellRules.source(world, world.actor(actor).orElseThrow(), spell, how),
                        world.module().find(Kind.SPELL, spell).orElseThrow(),
                        aim));
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor caster = play.actor(actor);
        Spell cast = world.module().find(Kind.SPELL, spell).orElseThrow();
        Reserves.Purse purse = new Reserves(world, caster, spell, how).next().orElseThrow();
        Source source = SpellRules.source(world, caster, spell, how);
        Cost cost = SpellRules.cost(world, source, cast);
        OptionalDouble defensive = SpellRules.defensiveChance(world, source, cast);
        caster.tallies().add(Tally.Sort.SLOTS, purse.key(), purse.price());
        ActionSpending.spend(play, caster, cost);
        caster.noteUse(spell);
        if (!Concentration.getsThrough(play, source, spell, defensive)) {
            return;
        }
        if (cast.rounds() > 0 && cost == Cost.FULL_ROUND && world.battle().isPresent()) {
            caster.setPending(Optional.of(
                    new Casting.Pending(spell, aim, how, purse.with().ref(), "", cast.rounds())));
            play.emit(new Incident.CastingBegun(caster.id(), cast));
            return;
        }
        new Delivery(play, source, Optional.empty()).land(cast, aim);
        new Vitals(play, caster).strain(cost);
    }
}
