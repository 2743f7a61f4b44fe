package delvekit.model.rules.command;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionRules;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Threats;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Activation;
import delvekit.model.rules.combat.AttacksOfOpportunity;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.schema.Default;
import delvekit.model.schema.Tag;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/**
 * Takes one of a creature's actions: a manoeuvre, a breath weapon, a class's power.
 *
 * @param destination where a slide ends; with none, the rules choose
 */
@Tag("act")
public record TakeAction(
        String actor, Ref<Action> action, @Default("0,0") Square aim, Optional<Square> destination, CastingChoices how)
        implements Command {
    public TakeAction(String actor, Ref<Action> action, Square aim) {
        this(actor, action, aim, Optional.empty(), CastingChoices.PLAIN);
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionRules.unavailable(world, actor, action)
                .or(() -> ActionRules.misaimed(world, world.actor(actor).orElseThrow(), action, aim, destination, how));
    }

    /** The enemies who would get an attack of opportunity. */
    public List<Actor> provoked(World world) {
        Actor user = world.actor(actor).orElseThrow();
        Action found = world.module().find(Kind.ACTION, action).orElseThrow();
        return found.provokes() == Action.Provokes.NOBODY
                        || ActionRules.source(world, user, action)
                                .situation(world)
                                .flagged(Flag.NEVER_PROVOKES)
                ? List.of()
                : Threats.at(world, user, user.at()).stream()
                        .filter(foe -> found.provokes() == Action.Provokes.EVERYONE
                                || foe.area().contains(aim))
                        .toList();
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor user = resolution.actor(actor);
        Action found = world.module().find(Kind.ACTION, action).orElseThrow();
        EffectSource source = ActionRules.source(world, user, action).choosing(how);
        ActionCost cost = ActionRules.cost(world, user, action);
        List<Actor> provoked = provoked(world);
        int wounds = user.wounds();
        Square stood = user.at();
        ActionSpending.spend(resolution, user, cost);
        new AttacksOfOpportunity(resolution).provoke(user, source.situation(world), provoked::contains);
        if (user.isDown()
                || (!user.canAct() && !found.whileHelpless())
                || !user.at().equals(stood)) {
            return;
        }
        if (found.provokes() == Action.Provokes.THE_TARGET && !found.undeterred() && user.wounds() > wounds) {
            resolution.emit(new Incident.DrivenOff(user.id(), found));
            return;
        }
        ActionSpending.countUse(resolution, source, action, found);
        new Activation(resolution, source, destination).land(found, aim);
        new DamageAndHealing(resolution, user).strain(cost);
    }
}
