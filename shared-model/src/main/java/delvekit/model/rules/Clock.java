package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.Hook;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.state.Cue;
import delvekit.model.state.Expedition;
import delvekit.model.state.Tally;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Lets time pass, with what that ends and sets off. */
public final class Clock {

    static final int NIGHTS_REST = 8 * 60 * GameTime.ROUNDS_A_MINUTE;

    /** A long wait heals by this many rounds of regeneration at most. */
    private static final int MENDING_ROUNDS = 200;

    private Clock() {}

    private static int later(Progress progress, double rounds) {
        return (int) Math.min(Integer.MAX_VALUE, progress.expedition().rounds() + rounds);
    }

    /** A node has one timer, so setting it again puts it off. */
    static void set(Progress progress, Cue cue, double minutes) {
        cancel(progress, cue.node());
        progress.setExpedition(progress.expedition()
                .withTimers(Lists.plus(
                        progress.expedition().timers(),
                        new Expedition.Timer(
                                cue, later(progress, Math.max(1, Math.rint(minutes * GameTime.ROUNDS_A_MINUTE)))))));
    }

    static void cancel(Progress progress, String node) {
        progress.setExpedition(progress.expedition()
                .withTimers(Lists.without(
                        progress.expedition().timers(),
                        timer -> timer.cue().node().equals(node))));
    }

    /** Moves the hands alone, and queues the timers that fall due, the earliest first. */
    static void tick(Play play, int rounds) {
        Progress progress = play.world().progress();
        int now = later(progress, rounds);
        progress.setExpedition(progress.expedition().withRounds(now));
        progress.expedition().timers().stream()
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
        world.zoneLayer()
                .set(world.conjured().stream()
                        .filter(zone -> ZoneReach.lifetime(world, zone) - zone.age() > rounds)
                        .map(zone -> zone.older(rounds))
                        .toList());
        for (int round = 0; round < rounds && !world.summoned().isEmpty(); round++) {
            Summoning.age(play, anyone -> true);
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
        Summoning.age(play, anyone -> true);
        Zones.age(play, anyone -> true);
        for (Actor actor : play.world().actors()) {
            new Afflictions(play, actor).countDown(1, held -> true);
            refresh(play, actor);
        }
    }

    /** Heals the living, and gives back their spells and uses. A condition with no duration stays, unless rest ends it. */
    static void rest(Play play) {
        World world = play.world();
        world.zoneLayer().set(List.of());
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
