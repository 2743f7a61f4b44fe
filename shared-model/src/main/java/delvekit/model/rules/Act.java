package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Cost;
import delvekit.model.content.Flag;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Default;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * Takes one of a creature's actions: a manoeuvre, a breath weapon, a class's power.
 *
 * @param destination where a slide ends; with none, the rules choose
 */
public record Act(
        String actor, Ref<Action> action, @Default("0,0") Square aim, Optional<Square> destination) implements Command {
    public Act(String actor, Ref<Action> action, Square aim) {
        this(actor, action, aim, Optional.empty());
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionRules.unavailable(world, actor, action)
                .or(() -> ActionRules.misaimed(world, world.actor(actor).orElseThrow(), action, aim, destination));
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
    public void perform(Play play) {
        World world = play.world();
        Actor user = play.actor(actor);
        Action found = world.module().find(Kind.ACTION, action).orElseThrow();
        Source source = ActionRules.source(world, user, action);
        Cost cost = ActionRules.cost(world, user, action);
        List<Actor> provoked = provoked(world);
        int wounds = user.wounds();
        Square stood = user.at();
        ActionSpending.spend(play, user, cost);
        new Opportunities(play).provoke(user, source.situation(world), provoked::contains);
        if (user.isDown()
                || (!user.canAct() && !found.whileHelpless())
                || !user.at().equals(stood)) {
            return;
        }
        if (found.provokes() == Action.Provokes.THE_TARGET && user.wounds() > wounds) {
            play.emit(new Incident.DrivenOff(user.id(), found));
            return;
        }
        ActionSpending.countUse(play, source, action, found);
        new Delivery(play, source, destination).land(found, aim);
        new Vitals(play, user).strain(cost);
    }
}
