package delvekit.model.rules.loot;

import delvekit.model.content.Stance;
import delvekit.model.core.Lists;
import delvekit.model.query.Levelling;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.GameState;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Gives heroes experience, and takes it away. */
public final class ExperienceAwards {

    private ExperienceAwards() {}

    public static void give(Resolution resolution, ToIntFunction<Actor> amount) {
        int most = 0;
        List<Actor> ready = new ArrayList<>();
        for (Actor hero : Lists.without(resolution.world().heroes(), Actor::isDead)) {
            boolean due = Levelling.isDue(hero);
            int share = amount.applyAsInt(hero);
            most = Math.max(most, share);
            hero.earn(Math.min(share, Math.max(0, GameState.MOST_GOLD - hero.experience())));
            if (!due && Levelling.isDue(hero)) {
                ready.add(hero);
            }
        }
        if (most > 0) {
            resolution.emit(new Event.ExperienceGained(most));
        }
        ready.forEach(hero -> resolution.emit(new Incident.LevelEarned(hero.id())));
    }

    /** Only what was gained in play can be lost. */
    public static void take(Resolution resolution, int amount) {
        int most = resolution.world().heroes().stream()
                .mapToInt(hero -> Math.min(amount, hero.earned()))
                .max()
                .orElse(0);
        resolution.world().heroes().forEach(hero -> hero.earn(-amount));
        if (most > 0) {
            resolution.emit(new Event.ExperienceGained(-most));
        }
    }

    public static void award(Resolution resolution, List<Actor> beaten) {
        List<Actor> fresh = Lists.without(beaten, foe -> foe.tallies().get(Tally.Sort.BEATEN) > 0);
        fresh.forEach(foe -> foe.tallies().set(Tally.Sort.BEATEN, "", 1));
        give(
                resolution,
                hero -> fresh.stream()
                                .mapToInt(foe -> ExperienceTable.award(
                                        foe.sheet().challenge(), hero.sheet().level()))
                                .sum()
                        / resolution.world().heroes().size());
    }

    /** Once for each dead enemy. */
    public static void collect(Resolution resolution) {
        award(
                resolution,
                resolution.world().awake().stream()
                        .filter(actor -> actor.isDead() && actor.owner().isEmpty() && actor.loyalty() == Stance.HOSTILE)
                        .toList());
    }
}
