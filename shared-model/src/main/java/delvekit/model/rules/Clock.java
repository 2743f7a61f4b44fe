package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.Hook;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.state.Cue;
import delvekit.model.state.Expedition;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The time of day, and what its passing ends and sets off. */
public final class Clock {
    static final int ROUNDS_A_MINUTE = 10;
    static final int NIGHTS_REST = 8 * 60 * ROUNDS_A_MINUTE;
    private static final int MINUTES_A_DAY = 24 * 60;
    /** A long wait heals by this many rounds of regeneration at most. */
    private static final int MENDING_ROUNDS = 200;

    private Clock() {}

    /** Since the game began. */
    public static int minutes(World world) {
        return world.progress().expedition.rounds() / ROUNDS_A_MINUTE;
    }

    private static int sinceFirstMidnight(World world) {
        return minutes(world) + 60 * world.module().manifest().startHour();
    }

    /** From 1. */
    public static int day(World world) {
        return 1 + sinceFirstMidnight(world) / MINUTES_A_DAY;
    }

    public static int hour(World world) {
        return sinceFirstMidnight(world) % MINUTES_A_DAY / 60;
    }

    public static Text reading(World world) {
        return LogLine.DAY.with(
                day(world), String.format(Locale.ROOT, "%02d:%02d", hour(world), sinceFirstMidnight(world) % 60));
    }

    /** To cross a square of an overland map; 0 on any other. */
    public static int minutesOver(World world, Square square) {
        return world.map().overland().minutes() * Math.max(1, world.ground().cost(square));
    }

    private static int later(Progress progress, double rounds) {
        return (int) Math.min(Integer.MAX_VALUE, progress.expedition.rounds() + rounds);
    }

    /** A node has one timer, so setting it again puts it off. */
    static void set(Progress progress, Cue cue, double minutes) {
        cancel(progress, cue.node());
        progress.expedition = progress.expedition.withTimers(Lists.plus(
                progress.expedition.timers(),
                new Expedition.Timer(cue, later(progress, Math.max(1, Math.rint(minutes * ROUNDS_A_MINUTE))))));
    }

    static void cancel(Progress progress, String node) {
        progress.expedition = progress.expedition.withTimers(Lists.without(
                progress.expedition.timers(), timer -> timer.cue().node().equals(node)));
    }

    /** Moves the hands alone, and queues the timers that fall due, the earliest first. */
    static void tick(Play play, int rounds) {
        Progress progress = play.world().progress();
        int now = later(progress, rounds);
        progress.expedition = progress.expedition.withRounds(now);
        progress.expedition.timers().stream()
                .filter(timer -> timer.due() <= now)
                .sorted(Comparator.comparingInt(Expedition.Timer::due))
                .forEach(timer -> {
                    cancel(progress, timer.cue().node());
                    Cues.run(
                            play,
                            Ref.to(timer.cue().node()),
                            timer.cue().who(),
                            timer.cue().thing());
                });
    }

    /** A long while at once. Zones and summoned creatures wear off as it passes, but do nothing meanwhile. */
    static void pass(Play play, int rounds) {
        World world = play.world();
        world.setZones(world.conjured().stream()
                .filter(zone -> Zones.lifetime(world, zone) - zone.age() > rounds)
                .map(zone -> zone.older(rounds))
                .toList());
        for (int round = 0; round < rounds && !world.summoned().isEmpty(); round++) {
            Workings.age(play, anyone -> true);
        }
        for (Actor actor : world.actors()) {
            new Afflictions(play, actor).countDown(rounds, held -> true);
            play.unseen(() -> IntStream.range(0, Math.min(rounds, actor.wounds() > 0 ? MENDING_ROUNDS : 1))
                    .forEach(round -> Clock.refresh(play, actor)));
        }
        tick(play, rounds);
    }

    /** What a round's passing does to a creature, besides wearing down its conditions. */
    static void refresh(Play play, Actor actor) {
        Tallies tallies = actor.tallies();
        tallies.clear(Tally.Until.NEXT_TURN);
        tallies.add(Tally.Sort.CRITICAL, "", -1);
        tallies.all(Tally.Sort.COOLDOWN).forEach(key -> tallies.add(Tally.Sort.COOLDOWN, key, -1));
        if (!actor.isDead()) {
            new Vitals(play, actor).tick();
        }
    }

    /** A round out of a fight. */
    static void passRound(Play play) {
        tick(play, 1);
        Workings.age(play, anyone -> true);
        Zones.age(play, anyone -> true);
        for (Actor actor : play.world().actors()) {
            new Afflictions(play, actor).countDown(1, held -> true);
            refresh(play, actor);
        }
    }

    /** Heals the living, and gives back their spells and uses. A condition with no duration stays, unless rest ends it. */
    static void rest(Play play) {
        World world = play.world();
        world.setZones(List.of());
        for (Actor hero : Lists.without(world.heroes(), Actor::isDead)) {
            new Afflictions(play, hero)
                    .end((held, condition) ->
                            held.rounds() > 0 || condition.endsOn().contains(Condition.End.REST));
            hero.tallies().clear(Tally.Until.REST);
            hero.rederive();
            hero.setWounds(0);
        }
        play.emit(new Event.Rested());
        pass(play, NIGHTS_REST);
        Cues.fire(play, Hook.Occasion.PARTY_RESTS);
    }
}
