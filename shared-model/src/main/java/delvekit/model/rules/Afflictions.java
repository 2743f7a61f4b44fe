package delvekit.model.rules;

import delvekit.model.content.Ability;
import delvekit.model.content.Condition;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActorState;
import delvekit.model.text.LogLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** The conditions that one creature gains and loses. */
final class Afflictions {
    private final Play play;
    private final World world;
    private final Actor actor;

    Afflictions(Play play, Actor actor) {
        this.play = play;
        this.actor = actor;
        world = play.world();
    }

    void gain(ActorState.Affliction gained) {
        Condition condition = Situations.condition(world, gained).orElse(null);
        if (condition == null || actor.isDead()) {
            return;
        }
        if (actor.sheet().atRest().isImmuneTo(condition.keywords())) {
            play.emit(new Incident.ConditionResisted(actor.id(), condition));
            return;
        }
        Predicate<ActorState.Affliction> same =
                held -> !condition.stacks() && held.condition().equals(gained.condition());
        Optional<ActorState.Affliction> before =
                actor.conditions().stream().filter(same).findFirst();
        // A second dose never shortens the first.
        if (before.filter(held -> held.rounds() == 0 || (gained.rounds() > 0 && held.rounds() > gained.rounds()))
                .isEmpty()) {
            set(Lists.plus(Lists.without(actor.conditions(), same), gained));
        }
        if (before.isEmpty()) {
            play.emit(new Event.ConditionChanged(actor.id(), condition, true));
        }
    }

    /** Keeps the conditions that {@code change} gives back, and tells of those that it drops. */
    void change(Function<ActorState.Affliction, Optional<ActorState.Affliction>> change) {
        List<ActorState.Affliction> kept = new ArrayList<>();
        for (ActorState.Affliction held : actor.conditions()) {
            change.apply(held)
                    .ifPresentOrElse(
                            kept::add,
                            () -> Situations.condition(world, held)
                                    .ifPresent(
                                            ended -> play.emit(new Event.ConditionChanged(actor.id(), ended, false))));
        }
        set(kept);
    }

    private void set(List<ActorState.Affliction> held) {
        if (held.equals(actor.conditions())) {
            return;
        }
        actor.reshape(() -> actor.setConditions(held));
    }

    void end(BiPredicate<ActorState.Affliction, Condition> which) {
        change(held -> Optional.of(held)
                .filter(unused -> Situations.condition(world, held)
                        .filter(condition -> which.test(held, condition))
                        .isEmpty()));
    }

    void endOn(Condition.End moment) {
        end((held, condition) -> condition.endsOn().contains(moment));
    }

    /** Counts a round off the conditions that {@code due} picks. */
    void countDown(int rounds, Predicate<ActorState.Affliction> due) {
        change(held -> held.rounds() == 0 || !due.test(held)
                ? Optional.of(held)
                : Optional.of(held.lasting(held.rounds() - rounds)).filter(left -> left.rounds() > 0));
    }

    /** Ends what needs its source at hand, and holding on in turn. */
    void endIfSeparated() {
        if (actor.conditions().isEmpty()) {
            return;
        }
        end((held, condition) -> condition.endsOn().contains(Condition.End.SEPARATION)
                && world.actor(held.source())
                        .filter(holder -> !holder.isHelpless()
                                && !actor.isDown()
                                && holder.area().feetTo(actor.area())
                                        <= Math.max(Threats.reach(holder), Threats.reach(actor)) + Square.FEET / 2
                                && holder.conditions().stream()
                                        .anyMatch(grip -> Situations.condition(world, grip)
                                                .filter(its -> its.endsOn().contains(Condition.End.SEPARATION))
                                                .isPresent()))
                        .isEmpty());
    }

    void breakFree() {
        Situations.snare(world, actor).ifPresent(held -> {
            Condition condition = Situations.condition(world, held).orElseThrow();
            Situation now = Situations.of(world, actor).doing(Situation.Deed.of(condition.keywords()));
            Sum difficulty = Sum.of(condition.shownName(), held.difficulty());
            Sum wriggle = Numbers.skill(now, Skill.Use.ESCAPING);
            Optional<Actor> holder =
                    world.actor(held.source()).filter(unused -> condition.escape() == Condition.Escape.GRAPPLE);
            Sum force = holder.isPresent() ? Numbers.grapple(now) : Numbers.ability(now, Ability.STRENGTH);
            Sum best = wriggle.total() > force.total() ? wriggle : force;
            boolean free = condition.escape() == Condition.Escape.WILL
                    ? Checks.save(play, actor, now, Save.WILL, Sum.NOTHING, difficulty, "escape")
                    : holder.map(other -> Checks.opposed(
                                    play,
                                    actor,
                                    LogLine.ESCAPE,
                                    best,
                                    other,
                                    Numbers.grapple(Situations.of(world, other))))
                            .orElseGet(() -> Checks.check(play, actor, LogLine.ESCAPE, best, difficulty));
            if (free) {
                end((each, unused) -> each.equals(held));
            }
        });
    }
}
