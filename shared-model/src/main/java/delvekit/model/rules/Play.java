package delvekit.model.rules;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.DamageType;
import delvekit.model.content.Item;
import delvekit.model.core.Dice;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Sum;
import delvekit.model.module.Kind;
import delvekit.model.state.ActorState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One command being carried out: its private world, its dice, and the events so far. */
public final class Play {
    private final World world;
    private final Dice dice;
    private final List<Event> events = new ArrayList<>();
    private final Set<String> alerted = new HashSet<>();

    Play(World world, Dice dice) {
        this.world = world;
        this.dice = dice;
    }

    World world() {
        return world;
    }

    List<Event> events() {
        return List.copyOf(events);
    }

    void emit(Event event) {
        events.add(event);
    }

    void notice(String text) {
        emit(new Event.Adjusted(text));
    }

    Actor actor(String id) {
        return world.actor(id).orElseThrow();
    }

    /** Whether a creature was attacked by this command, which brings it into a fight from any distance. */
    boolean isAlerted(Actor actor) {
        return alerted.contains(actor.id());
    }

    void alert(Actor actor) {
        alerted.add(actor.id());
    }

    int die(Actor roller, String purpose, int sides) {
        String moment = world.battle()
                .map(fight -> fight.encounter() + "/" + fight.round())
                .orElseGet(() -> "at " + world.clock());
        return dice.roll(moment + "/" + roller.id() + "/" + purpose, sides);
    }

    Sum d20(Actor roller, String purpose, Sum bonus) {
        return Sum.of("d20", die(roller, purpose, 20)).plus(bonus);
    }

    /** Rolls a formula. The label shows each die, for the log. */
    Sum roll(Actor roller, String purpose, Formula formula, int casterLevel) {
        List<String> shown = new ArrayList<>();
        int total = formula.evaluate(new Formula.Scope() {
            @Override
            public int variable(String name) {
                return roller.sheet().variable(name, casterLevel);
            }

            @Override
            public double dice(int count, int sides) {
                int[] faces = IntStream.range(0, count)
                        .map(i -> die(roller, purpose + "/" + shown.size() + "/" + i, sides))
                        .toArray();
                shown.add(count + "d" + sides
                        + (count > 20
                                ? ""
                                : ": "
                                        + Arrays.stream(faces)
                                                .mapToObj(Integer::toString)
                                                .collect(joining(" "))));
                return Arrays.stream(faces).sum();
            }
        });
        return Sum.of("from " + formula + (shown.isEmpty() ? "" : " (" + String.join("; ", shown) + ")"), total);
    }

    void wound(Actor target, Sum amount, DamageType type) {
        if (target.isDown()) {
            return;
        }
        Sum dealt = amount.plus("at least 0", Math.max(0, -amount.total()));
        dealt = dealt.plus(
                "resisted", -Math.min(dealt.total(), target.sheet().rules().resistance(type)));
        target.setWounds(target.wounds() + dealt.total());
        emit(new Event.DamageTaken(target.id(), dealt, type, target.hitPoints()));
        if (target.isDown()) {
            target.setConditions(List.of());
            emit(new Event.Fell(target.id()));
        }
    }

    /** Keeps the conditions that {@code change} gives back, and tells of those that it drops. */
    void changeConditions(Actor actor, Function<ActorState.Affliction, Optional<ActorState.Affliction>> change) {
        List<ActorState.Affliction> kept = new ArrayList<>();
        for (ActorState.Affliction held : actor.conditions()) {
            change.apply(held)
                    .ifPresentOrElse(
                            kept::add,
                            () -> world.module()
                                    .find(Kind.CONDITION, held.condition())
                                    .ifPresent(ended -> emit(new Event.ConditionChanged(actor.id(), ended, false))));
        }
        actor.setConditions(kept);
        keepStanding(actor);
    }

    /** A creature whose hit points shrink below its wounds is left with one, not killed by bookkeeping. */
    boolean keepStanding(Actor actor) {
        boolean needed = !actor.isDown() && actor.hitPoints() <= 0;
        if (needed) {
            actor.setWounds(actor.maxHitPoints() - 1);
        }
        return needed;
    }

    /** Counts a round off the conditions that {@code due} picks. */
    void countDown(BiPredicate<Actor, ActorState.Affliction> due) {
        for (Actor actor : world.standing()) {
            changeConditions(
                    actor,
                    held -> Optional.of(
                                    due.test(actor, held)
                                            ? new ActorState.Affliction(
                                                    held.condition(),
                                                    held.rounds() - 1,
                                                    held.source(),
                                                    held.casterLevel())
                                            : held)
                            .filter(left -> left.rounds() > 0));
        }
    }

    void spend(int halves, boolean action) {
        world.setBattle(world.battle().map(fight -> fight.spending(halves, action)));
    }

    void give(Ref<Item> item, int count) {
        announce(world.module().of(Item.class, item), world.progress().add(item, count));
    }

    void giveGold(int amount) {
        announce("gold", world.progress().addGold(amount));
    }

    private void announce(String what, int count) {
        if (count != 0) {
            emit(new Event.Gained(what, count));
        }
    }
}
