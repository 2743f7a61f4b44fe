package delvekit.model.playtest;

import delvekit.model.content.Flag;
import delvekit.model.content.Stance;
import delvekit.model.content.magic.Action;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One fight played out by the computer. Whatever is said in it is read through, taking the first answer. */
public final class SimulatedFight {
    /** A fight is a draw after this many rounds, or this many in which nobody is wounded. */
    public static final int LONGEST = 50;

    public static final int LONGEST_LULL = 10;
    private static final int MOST_COMMANDS = 20_000;

    public enum Verdict {
        WON,
        LOST,
        DRAWN
    }

    /** One creature's use of one weapon, spell or item. */
    public record Use(String who, boolean party, String what) {}

    /** @param fallen those dead or unconscious at the end
     * @param spent how often each thing that runs out was used
     * @param turns what was announced in it, such as a phase or a surrender, and why it was a draw */
    public record Result(
            long seed,
            Verdict verdict,
            int rounds,
            List<Use> fallen,
            Map<Use, Integer> damage,
            Map<Use, Integer> spent,
            List<String> turns) {}

    /** With the game as the fight left it. */
    public record Played(Result result, GameState after) {}

    private static final Use SURROUNDINGS = new Use("Surroundings", false, "ground, zones and conditions");

    private final Map<Use, Integer> damage = new LinkedHashMap<>();
    private final Map<Use, Integer> spent = new LinkedHashMap<>();
    private final Map<String, Use> fallen = new LinkedHashMap<>();
    private Optional<Verdict> verdict = Optional.empty();
    private Use acting = SURROUNDINGS;
    private int round = 1;
    private int lastWound;
    /** A round that ends the fight as it begins does not count. */
    private int played = 1;

    private final Set<String> turns = new LinkedHashSet<>();

    private SimulatedFight() {}

    /** @param set as {@link Skirmish} gives it */
    public static Outcome.Done begin(GameModule module, GameState set, long seed) {
        return Engine.fit(module, set.withSeed(seed));
    }

    /** @param player decides for everyone, and so sees each state in which something is decided */
    public static Result play(GameModule module, GameState set, long seed, Function<World, Command> player) {
        return playOut(module, set, seed, player).result();
    }

    public static Played playOut(GameModule module, GameState set, long seed, Function<World, Command> player) {
        SimulatedFight fight = new SimulatedFight();
        Outcome.Done done = begin(module, set, seed);
        World before = Engine.world(module, done.state());
        World world = before;
        for (int commands = 0; ; commands++) {
            for (Event event : done.events()) {
                fight.note(before, world, event);
            }
            if (fight.verdict.isPresent()
                    || done.state().ending() != GameState.Ending.NONE
                    || fight.round > LONGEST
                    || fight.round - fight.lastWound > LONGEST_LULL
                    || commands > MOST_COMMANDS
                    || (world.battle().isEmpty() && done.state().conversation().isEmpty())) {
                if (fight.verdict.isEmpty() && world.battle().isPresent()) {
                    fight.turns.add(
                            fight.round > LONGEST
                                    ? "A draw after " + LONGEST + " rounds"
                                    : "A draw: nobody was wounded for " + LONGEST_LULL + " rounds");
                }
                return new Played(
                        new Result(
                                seed,
                                fight.verdict.orElse(
                                        done.state().ending() == GameState.Ending.VICTORY
                                                ? Verdict.WON
                                                : Verdict.DRAWN),
                                fight.played,
                                List.copyOf(fight.fallen.values()),
                                fight.damage,
                                fight.spent,
                                List.copyOf(fight.turns)),
                        done.state());
            }
            fight.played = fight.round;
            Optional<DialoguePage> page = StoryView.page(world);
            Command command = page.isPresent() ? Reply.first(page.get()) : player.apply(world);
            Engine.Sequel sequel = Engine.advance(world, command);
            if (!(sequel.outcome() instanceof Outcome.Done next)) {
                throw new IllegalStateException("The rules refuse " + command + " in the fight with seed " + seed + ": "
                        + command.refusal(world).map(Text::toString).orElse(""));
            }
            done = next;
            before = world;
            world = sequel.world();
        }
    }

    private static Use use(World before, World after, String actor, String what) {
        return before.actor(actor)
                .or(() -> after.actor(actor))
                .map(found -> new Use(
                        found.name(),
                        found.isHero() || (found.stance() == Stance.ALLIED && !found.flagged(Flag.CHANGES_SIDE)),
                        what))
                .orElse(SURROUNDINGS);
    }

    private void note(World before, World after, Event event) {
        if (verdict.isPresent()) {
            return;
        }
        if (event instanceof Event.Used used) {
            acting = use(before, after, used.actor(), used.what().name());
            if (!(used.what() instanceof Action action) || !action.uses().isZero()) {
                spent.merge(acting, 1, Integer::sum);
            }
        } else if (event instanceof Event.Attacked attack && attack.reach() != Event.Attacked.Reach.SPELL) {
            acting = use(before, after, attack.actor(), attack.with());
        } else if (event instanceof Event.TurnStarted || event instanceof Event.Moved) {
            acting = event instanceof Event.Moved moved
                            && !before.battle().map(Battle::current).equals(Optional.of(moved.actor()))
                    ? acting
                    : SURROUNDINGS;
        } else if (event instanceof Event.DamageTaken taken && taken.amount().total() > 0) {
            damage.merge(acting, taken.amount().total(), Integer::sum);
            lastWound = round;
        } else if (event instanceof Event.HealthChanged change) {
            fallen.remove(change.actor());
            if (change.health().compareTo(Health.DYING) >= 0) {
                fallen.put(
                        change.actor(),
                        use(before, after, change.actor(), change.health() == Health.DEAD ? "dead" : "down"));
            }
        } else if (event instanceof Event.Announced news) {
            turns.add(news.text().toString());
        } else if (event instanceof Event.RoundStarted started) {
            round = Math.max(1, started.round());
        } else if (event instanceof Event.BattleEnded ended) {
            if (ended.result() == Event.BattleEnded.Verdict.BROKEN_OFF) {
                turns.add("A draw: the sides lost each other");
            }
            verdict = Optional.of(
                    switch (ended.result()) {
                        case VICTORY -> Verdict.WON;
                        case DEFEAT -> Verdict.LOST;
                        case BROKEN_OFF -> Verdict.DRAWN;
                    });
        }
    }
}
