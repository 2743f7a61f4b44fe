package delvekit.model.rules.exploration;

import delvekit.model.content.Moment;
import delvekit.model.content.item.Item;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.query.GameTime;
import delvekit.model.query.ZoneReach;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.rules.combat.Hooks;
import delvekit.model.rules.combat.Summoning;
import delvekit.model.rules.combat.ZoneEffects;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.state.PartyState;
import delvekit.model.state.ScriptCall;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.TallyCounter;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lets time pass, with what that ends and sets off. */
public final class PassingTime {

    static final int NIGHTS_REST = 8 * 60 * GameTime.ROUNDS_A_MINUTE;

    /** A long wait heals by this many rounds of regeneration at most. */
    private static final int MENDING_ROUNDS = 200;

    private PassingTime() {}

    private static int later(GameProgress progress, double rounds) {
        return (int) Math.min(Integer.MAX_VALUE, progress.expedition().rounds() + rounds);
    }

    /** A node has one timer, so setting it again puts it off. */
    public static void set(GameProgress progress, ScriptCall call, double minutes) {
        cancel(progress, call.node());
        progress.setExpedition(progress.expedition()
                .withTimers(Lists.plus(
                        progress.expedition().timers(),
                        new PartyState.Timer(
                                call, later(progress, Math.max(1, Math.rint(minutes * GameTime.ROUNDS_A_MINUTE)))))));
    }

    public static void cancel(GameProgress progress, String node) {
        progress.setExpedition(progress.expedition()
                .withTimers(Lists.without(
                        progress.expedition().timers(),
                        timer -> timer.cue().node().equals(node))));
    }

    /** Moves the hands alone, and queues the timers that fall due, the earliest first. */
    public static void tick(Resolution resolution, int rounds) {
        GameProgress progress = resolution.world().progress();
        int now = later(progress, rounds);
        progress.setExpedition(progress.expedition().withRounds(now));
        progress.expedition().timers().stream()
                .filter(timer -> timer.due() <= now)
                .sorted(Comparator.comparingInt(PartyState.Timer::due))
                .forEach(timer -> {
                    cancel(progress, timer.cue().node());
                    ScriptQueue.run(
                            resolution,
                            Ref.to(timer.cue().node()),
                            timer.cue().who(),
                            timer.cue().thing());
                });
    }

    /** A long while at once. Zones and summoned creatures wear off as it passes, but do nothing meanwhile. */
    public static void pass(Resolution resolution, int rounds) {
        World world = resolution.world();
        world.zoneLayer()
                .set(world.conjured().stream()
                        .filter(zone -> zone.rounds() == 0 || ZoneReach.lifetime(world, zone) - zone.age() > rounds)
                        .map(zone -> zone.older(rounds))
                        .toList());
        for (int round = 0;
                round < rounds && world.summoned().stream().anyMatch(each -> !each.stays() && each.rounds() > 0);
                round++) {
            Summoning.age(resolution, anyone -> true);
        }
        for (Actor actor : List.copyOf(world.awake())) {
            ConditionTracker conditions = new ConditionTracker(resolution, actor);
            // In steps, so that a disease which renews itself strikes once for each day.
            for (int left = rounds, steps = 0; left > 0; steps++) {
                int step = steps < Limits.REPEATS ? Math.min(left, conditions.nextDue()) : left;
                conditions.countDown(step, held -> true);
                left -= step;
            }
            resolution.unseen(() -> IntStream.range(0, Math.min(rounds, actor.wounds() > 0 ? MENDING_ROUNDS : 1))
                    .forEach(round -> PassingTime.refresh(resolution, actor)));
        }
        tick(resolution, rounds);
    }

    /** What a round's passing does to a creature, besides wearing down its conditions. */
    public static void refresh(Resolution resolution, Actor actor) {
        TallyCounter tallies = actor.tallies();
        tallies.clear(Tally.Until.NEXT_TURN);
        tallies.add(Tally.Sort.CRITICAL, "", -1);
        tallies.all(Tally.Sort.COOLDOWN).forEach(key -> tallies.add(Tally.Sort.COOLDOWN, key, -1));
        if (!actor.isDead()) {
            new DamageAndHealing(resolution, actor).tick();
        }
    }

    /** A round out of a fight. */
    public static void passRound(Resolution resolution) {
        tick(resolution, 1);
        Summoning.age(resolution, anyone -> true);
        ZoneEffects.age(resolution, anyone -> true);
        for (Actor actor : List.copyOf(resolution.world().awake())) {
            new ConditionTracker(resolution, actor).countDown(1, held -> true);
            refresh(resolution, actor);
        }
    }

    /** Heals the living of their wounds and a point of damage to each ability, and gives back their spells and uses. */
    public static void rest(Resolution resolution) {
        World world = resolution.world();
        world.zoneLayer().keepLingering();
        for (Actor sleeper : Lists.without(world.party(), Actor::isDead)) {
            sleeper.tallies().clear(Tally.Until.REST);
            new DamageAndHealing(resolution, sleeper).restore(1, true);
            sleeper.setWounds(0);
            sleeper.setBruises(0);
            Hooks.after(resolution, Moment.REST, sleeper);
        }
        resolution.emit(new Event.Rested());
        work(resolution);
        pass(resolution, NIGHTS_REST);
        ScriptQueue.fire(resolution, ScriptTrigger.PARTY_RESTS);
    }

    /** Each item that a living hero is making comes one rest nearer. */
    private static void work(Resolution resolution) {
        World world = resolution.world();
        List<PartyState.Project> left = new ArrayList<>();
        for (PartyState.Project project : world.progress().expedition().projects()) {
            Optional<Actor> maker = world.actor(project.maker()).filter(hero -> hero.isHero() && !hero.isDead());
            if (maker.isPresent() && project.rests() <= 1) {
                resolution.emit(new Event.Announced(LogLine.HAS_FINISHED_MAKING.with(
                        maker.get().name(), world.module().shownName(Item.class, project.item()))));
                PartyPack.give(resolution, project.item(), 1);
            } else {
                left.add(new PartyState.Project(
                        project.maker(), project.item(), project.rests() - (maker.isPresent() ? 1 : 0)));
            }
        }
        world.progress().setExpedition(world.progress().expedition().withProjects(List.copyOf(left)));
    }
}
