package delvekit.model.rules.command;

import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.FogOfWar;
import delvekit.model.rules.exploration.Noticing;
import delvekit.model.rules.exploration.Travel;
import delvekit.model.state.Attempt;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.Optional;

/** Carries out what a hero had begun, once the triggers that guard it are over and none has refused it. */
public final class GuardedAttempts {
    private GuardedAttempts() {}

    /** Says whether there was anything to carry out. */
    public static boolean goAhead(Resolution resolution) {
        World world = resolution.world();
        GameProgress progress = world.progress();
        Attempt attempt = progress.saga().attempt().orElse(null);
        if (attempt == null
                || progress.conversation().isPresent()
                || !progress.queued().isEmpty()) {
            return false;
        }
        progress.setSaga(progress.saga().withAttempt(Optional.empty()));
        world.actor(attempt.actor())
                .filter(hero -> hero.canAct() && progress.ending() == GameState.Ending.NONE)
                .ifPresent(hero -> carryOut(resolution, attempt, hero));
        return true;
    }

    /** The scripts may have moved the party, roused an enemy, or worked the thing themselves. */
    private static void carryOut(Resolution resolution, Attempt attempt, Actor hero) {
        World world = resolution.world();
        MapObject thing = world.map().thing(attempt.thing()).orElse(null);
        Interact use = new Interact(hero.id(), attempt.thing());
        if (attempt.guarded() == ScriptTrigger.BEFORE_REST) {
            Rest rest = new Rest(hero.id());
            unless(resolution, attempt, rest.refusal(world), () -> rest.goAhead(resolution));
        } else if (thing instanceof MapExit exit) {
            if (hero.area().contains(exit.at())
                    && new Noticing(resolution).watchers().isEmpty()) {
                Travel.travel(resolution, exit);
            }
        } else if (thing != null && world.isOpened(thing) == attempt.wasOpen() && use.reachesFrom(world, hero.at())) {
            unless(resolution, attempt, use.obstacle(world), () -> use.goAhead(resolution));
        }
        if (world.battle().isEmpty()) {
            FogOfWar.explore(resolution);
        }
    }

    private static void unless(Resolution resolution, Attempt attempt, Optional<Text> obstacle, Runnable deed) {
        obstacle.ifPresentOrElse(
                reason -> {
                    GameProgress progress = resolution.world().progress();
                    progress.setSaga(progress.saga().withAttemptFailed(attempt));
                    resolution.emit(new Event.Announced(reason, true));
                },
                deed);
    }
}
