package delvekit.runtime.game;

import delvekit.model.content.Aim;
import delvekit.model.content.Spell;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Command;
import delvekit.model.rules.EndTurn;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Event;
import delvekit.model.rules.Outcome;
import delvekit.model.rules.Source;
import delvekit.model.rules.SpellRules;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.World;
import delvekit.model.state.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One cast of a spell by the real rules, or one round of what follows it. */
public record Rehearsal(
        World before, World after, List<Event> events, Targeting hit, Square aim, Area view, String caption) {
    private static final int SMALLEST_VIEW = 5;
    private static final int MOST_TURNS = 60;

    /** Throws {@link BadInput} with the rules' reason when the spell cannot be cast at all. */
    public static Rehearsal of(GameModule module, Ref<Spell> ref, Spell spell, Audition set, long seed) {
        Troupe troupe = Troupe.of(module, ref, spell, set);
        World before = Engine.world(troupe.module(), troupe.state());
        Dice dice = set.dice(seed);
        Outcome.Done done = apply(troupe.module(), troupe.state(), troupe.cast(), dice);
        Source source = SpellRules.source(
                before, before.heroes().get(0), ref, troupe.cast().how());
        Targeting hit = Targeting.of(before, source, spell, troupe.cast().aim());
        List<Event> events = done.events().stream()
                .takeWhile(event -> !(event instanceof Event.BattleStarted || event instanceof Event.BattleEnded))
                .toList();
        GameState state = done.state();
        World start = before;
        for (int round = 0; round < set.round(); round++) {
            start = Engine.world(troupe.module(), state);
            events = new ArrayList<>();
            for (int turn = 0;
                    turn < MOST_TURNS
                            && state.battle().isPresent()
                            && !events.contains(new Event.TurnStarted(Troupe.ID));
                    turn++) {
                done = apply(
                        troupe.module(), state, new EndTurn(state.battle().get().current()), dice);
                events.addAll(done.events());
                state = done.state();
            }
        }
        Square middle = before.map().start().plus(set.map().isSet() ? 4 : -1, 0);
        // The view holds still while things are dragged about.
        int reach = (set.moved().isEmpty()
                        ? hit
                        : of(module, ref, spell, set.withMoved(List.of()).withRound(0), seed)
                                .hit())
                .squares().stream()
                        .mapToInt(square ->
                                Math.max(Math.abs(square.x() - middle.x()) - 2, Math.abs(square.y() - middle.y())))
                        .reduce(SMALLEST_VIEW, Math::max);
        return new Rehearsal(
                start,
                Engine.world(troupe.module(), state),
                Lists.without(events, event -> event instanceof Event.TurnStarted),
                hit,
                troupe.cast().aim(),
                new Area(middle.plus(-2, 0), 5, 1).grown(reach),
                "Caster level " + source.level() + " · "
                        + (set.round() > 0
                                ? "round " + set.round() + " after"
                                : hit.aim() instanceof Aim.Point
                                        ? Words.count(hit.squares().size(), "square")
                                        : Words.count(
                                                hit.targets().stream()
                                                        .distinct()
                                                        .count(),
                                                "target")));
    }

    private static Outcome.Done apply(GameModule module, GameState state, Command command, Dice dice) {
        Outcome outcome = Engine.apply(module, state, command, dice);
        if (outcome instanceof Outcome.Refused refused) {
            throw new BadInput(refused.reason().toString());
        }
        return (Outcome.Done) outcome;
    }

    /** The damage that the creature at the aim point takes, in each of a number of casts. */
    public static int[] damage(GameModule module, Ref<Spell> ref, Spell spell, Audition set, int casts) {
        Troupe troupe = Troupe.of(module, ref, spell, set);
        return IntStream.range(0, casts)
                .map(seed -> apply(troupe.module(), troupe.state(), troupe.cast(), set.dice(seed)).events().stream()
                        .takeWhile(event -> !(event instanceof Event.BattleStarted))
                        .mapToInt(event -> event instanceof Event.DamageTaken taken
                                        && taken.actor().equals(Troupe.TARGET)
                                ? taken.amount().total()
                                : 0)
                        .sum())
                .toArray();
    }
}
