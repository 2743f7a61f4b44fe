package delvekit.model.rules;

import delvekit.model.content.Aim;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import java.util.Optional;

/** Casts a spell at a square, or at the creature on it, as a standard action. */
public record CastSpell(String actor, Ref<Spell> spell, Square aim) implements Command {
    /** Why the spell cannot be cast now, wherever it is aimed. */
    public static Optional<String> unavailable(World world, String actor, Ref<Spell> ref) {
        return Turn.checkAction(
                world,
                actor,
                caster -> world.module()
                        .find(Kind.SPELL, ref)
                        .filter(unused -> caster.creature().spells().contains(ref))
                        .map(spell -> Turn.refuseIf(
                                caster.slotsLeft(spell.level()) == 0,
                                caster.name() + " has no level " + spell.level() + " spell slots left."))
                        .orElse(Optional.of(caster.name() + " does not know that spell.")));
    }

    @Override
    public Optional<String> refusal(World world) {
        return unavailable(world, actor, spell).or(() -> {
            Actor caster = world.actor(actor).orElseThrow();
            Spell cast = world.module().find(Kind.SPELL, spell).orElseThrow();
            boolean burst = cast.aim() instanceof Aim.Burst;
            Area place =
                    world.actorAt(aim).filter(unused -> !burst).map(Actor::area).orElse(Area.of(aim, 1));
            int range = Targeting.range(caster, cast);
            return Turn.refuseIf(!burst && world.actorAt(aim).isEmpty(), "Aim " + cast.name() + " at a creature.")
                    .or(() -> Turn.refuseIf(
                            caster.area().feetTo(place) > range,
                            range <= Square.FEET
                                    ? "The target must be within touch."
                                    : "That is out of range (" + range + " feet)."))
                    .or(() -> Turn.refuseIf(
                            !world.map().bounds().contains(aim)
                                    || world.ground().blocksSight(aim)
                                    || !Sight.between(world.ground(), caster.area(), place),
                            "A wall is in the way."));
        });
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor caster = play.actor(actor);
        Spell cast = world.module().find(Kind.SPELL, spell).orElseThrow();
        Targeting hit = Targeting.of(world, caster, cast, aim);
        caster.spendSlot(cast.level());
        play.emit(new Event.SpellCast(
                actor,
                cast,
                aim,
                hit.squares(),
                hit.targets().stream().map(Actor::id).toList()));
        for (int i = 0; i < hit.targets().size(); i++) {
            String purpose = "spell " + (cast.aim() instanceof Aim.Missiles ? i : 0);
            new Strike(
                            play,
                            new Strike.Source(
                                    caster, cast.name(), purpose, caster.sheet().casterLevel(), cast.level()),
                            hit.targets().get(i))
                    .apply(cast.effects());
        }
        Turn.spendAction(play, caster);
    }
}
