package delvekit.model.rules;

import delvekit.model.content.Stance;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Dice;
import delvekit.model.core.Formula;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One command being carried out: its private world, its dice, and the events so far. */
public final class Resolution {
    /** Rules that answer each other could otherwise go on for ever. */
    private static final int MOST_REACTIONS = 500;

    private final World world;
    private final Dice dice;
    private final List<Event> events = new ArrayList<>();
    private final List<RollTrace> traces = new ArrayList<>();
    private final Set<String> alerted = new HashSet<>();

    private final Set<String> felled = new HashSet<>();
    private final Map<String, Integer> purposes = new HashMap<>();
    /** How many triggers led to the script that is running. */
    private int triggerDepth;

    private int queued;
    private int draws;
    private int reactions;
    private int depth;
    private @Nullable Actor striker;
    private Optional<Ref<GameMap>> departure = Optional.empty();

    public Resolution(World world, Dice dice) {
        this.world = world;
        this.dice = dice;
    }

    public World world() {
        return world;
    }

    public List<Event> events() {
        return List.copyOf(events);
    }

    public List<RollTrace> traces() {
        return List.copyOf(traces);
    }

    public int triggerDepth() {
        return triggerDepth;
    }

    public void setTriggerDepth(int depth) {
        triggerDepth = depth;
    }

    /** Counts one more node as queued by this command, and gives how many that makes. */
    public int countQueued() {
        return ++queued;
    }

    public void trace(RollTrace trace) {
        traces.add(trace);
    }

    /** What a tester has fixed a script's next check or draw to be. */
    public OptionalInt luck() {
        return world.progress().expedition().rigging().face(draws++);
    }

    public void emit(Event event) {
        events.add(event);
    }

    /** Tells of one square moved, as part of the last event if that was the same walk. */
    public void step(Actor actor, Square to) {
        int last = events.size() - 1;
        if (last >= 0
                && events.get(last) instanceof Event.Moved moved
                && moved.actor().equals(actor.id())) {
            events.set(last, new Event.Moved(actor.id(), Lists.plus(moved.steps(), to)));
        } else {
            emit(new Event.Moved(actor.id(), List.of(to)));
        }
    }

    /** Does something that the party has no way to know of. */
    public void unseen(Runnable change) {
        int before = events.size();
        change.run();
        events.subList(before, events.size()).clear();
    }

    public void notice(String text) {
        emit(new Event.Adjusted(Text.of(text)));
    }

    public Actor actor(String id) {
        return world.actor(id).orElseThrow();
    }

    /** Whether a creature was attacked by this command, which brings it into a fight from any distance. */
    public boolean isAlerted(Actor actor) {
        return alerted.contains(actor.id());
    }

    /** Calls a creature to a fight, though nobody has struck it. */
    public void rouse(Actor actor) {
        actor.tallies().set(Tally.Sort.ROUSED, "", 1);
    }

    /** A bystander whom a hero harms turns hostile. */
    public void antagonise(Actor by, Actor target) {
        striker = by;
        if (!by.equals(target)) {
            alerted.add(target.id());
        }
        if (by.isHero() && target.loyalty() == Stance.NEUTRAL) {
            target.provoke();
        }
    }

    public Optional<Actor> striker() {
        return Optional.ofNullable(striker);
    }

    public void noteFelled(Actor actor) {
        felled.add(actor.id());
    }

    public boolean felled(Actor actor) {
        return felled.contains(actor.id());
    }

    /** Runs something that another thing set off. */
    public void react(Runnable reaction) {
        if (depth >= Limits.TRIGGER_DEPTH || ++reactions > MOST_REACTIONS) {
            notice("Rules kept setting each other off, and were stopped.");
            reactions = MOST_REACTIONS;
            return;
        }
        depth++;
        reaction.run();
        depth--;
    }

    /** A purpose that has not been used in this command, so that a second attack does not roll the first one's dice. */
    public String fresh(Actor roller, String purpose) {
        return fresh(roller.id(), purpose);
    }

    public String fresh(String roller, String purpose) {
        return purpose + " #" + count(roller + "/" + purpose);
    }

    /** How many times something has happened in this command, with this one. */
    public int count(String what) {
        return purposes.merge(what, 1, Integer::sum);
    }

    /** The party goes there once the command is over. */
    public void depart(Ref<GameMap> map) {
        departure = Optional.of(map);
    }

    public Optional<Ref<GameMap>> departure() {
        return departure;
    }

    public int die(Actor roller, String purpose, int sides) {
        return die(sides == 100 ? Dice.Purpose.PERCENT : Dice.Purpose.OTHER, roller, purpose, sides);
    }

    private int die(Dice.Purpose kind, Actor roller, String purpose, int sides) {
        String moment = world.battle()
                .map(fight -> fight.encounter() + "/" + fight.round() + "/" + fight.current() + " " + fight.extra()
                        + " " + fight.spent().deeds() + " " + fight.spent().left())
                .orElseGet(() -> "at " + world.clock());
        return dice.roll(kind, moment + "/" + roller.id() + "/" + purpose, sides);
    }

    /** For a roll that belongs to a moment of a conversation, not of a fight. */
    public int die(String key, int sides) {
        return dice.roll(key, sides);
    }

    public Sum d20(Actor roller, String purpose, Sum bonus) {
        return d20(Dice.Purpose.CHECK, roller, purpose, bonus);
    }

    public Sum d20(Dice.Purpose kind, Actor roller, String purpose, Sum bonus) {
        return Sum.of(Text.of("d20"), die(kind, roller, fresh(roller, purpose), 20))
                .plus(bonus);
    }

    /**
     * Rolls a formula. The label shows each die, for the log.
     *
     * @param extraDice added to the first dice in it
     */
    public Sum roll(Actor roller, Situation now, String purpose, Formula formula, int level, int extraDice) {
        List<Text> shown = new ArrayList<>();
        int[] sum = {0};
        int total = formula.evaluate(new Formula.Scope() {
            @Override
            public int variable(String name) {
                return now.variable(name, level);
            }

            @Override
            public double dice(int stated, int sides) {
                int count = Math.max(0, Math.min(Limits.DICE, stated + (shown.isEmpty() ? extraDice : 0)));
                int[] faces = IntStream.range(0, count)
                        .map(i -> die(Dice.Purpose.OTHER, roller, purpose + "/" + shown.size() + "/" + i, sides))
                        .toArray();
                shown.add(Text.concat(
                        count,
                        "d",
                        sides,
                        count > 20
                                ? Text.NONE
                                : Text.concat(
                                        ": ",
                                        Arrays.stream(faces)
                                                .mapToObj(Integer::toString)
                                                .map(Text::of)
                                                .collect(Text.joining(" ")))));
                sum[0] += Arrays.stream(faces).sum();
                return Arrays.stream(faces).sum();
            }
        });
        return Sum.of(
                shown.isEmpty()
                        ? SumTerm.BASE
                        : SumTerm.FROM.with(Text.concat(
                                Text.join("; ", shown),
                                total == sum[0] ? Text.NONE : Text.concat(" (", Words.signed(total - sum[0]), ")"))),
                total);
    }

    /** Takes back the last event, if the next can tell of both. A script in a loop would otherwise fill the log. */
    public <E extends Event> Optional<E> takeLast(Class<E> type, Predicate<E> joins) {
        Optional<E> last = events.isEmpty()
                ? Optional.empty()
                : Optional.of(events.get(events.size() - 1))
                        .filter(type::isInstance)
                        .map(type::cast)
                        .filter(joins);
        last.ifPresent(unused -> events.remove(events.size() - 1));
        return last;
    }

    /** For asking something, on dice of its own. */
    public static Resolution aside(World world) {
        return new Resolution(world, Dice.seeded(world.seed()));
    }
}
