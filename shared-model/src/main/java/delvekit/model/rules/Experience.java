package delvekit.model.rules;

import delvekit.model.content.Stance;
import delvekit.model.core.Lists;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.GameState;
import delvekit.model.state.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Gives heroes experience, and takes it away. */
public final class Experience {

    private Experience() {}

    static void give(Play play, ToIntFunction<Actor> amount) {
        int most = 0;
        List<Actor> ready = new ArrayList<>();
        for (Actor hero : Lists.without(play.world().heroes(), Actor::isDead)) {
            boolean due = Levelling.isDue(hero);
            int share = amount.applyAsInt(hero);
            most = Math.max(most, share);
            hero.tallies()
                    .add(
                            Tally.Sort.EXPERIENCE,
                            "",
                            Math.min(share, Math.max(0, GameState.MOST_GOLD - hero.experience())));
            if (!due && Levelling.isDue(hero)) {
                ready.add(hero);
            }
        }
        if (most > 0) {
            play.emit(new Event.ExperienceGained(most));
        }
        ready.forEach(hero -> play.emit(new Incident.LevelEarned(hero.id())));
    }

    /** Only what was gained in play can be lost. */
    static void take(Play play, int amount) {
        int most = play.world().heroes().stream()
                .mapToInt(hero -> Math.min(amount, hero.tallies().get(Tally.Sort.EXPERIENCE)))
                .max()
                .orElse(0);
        play.world().heroes().forEach(hero -> hero.tallies().add(Tally.Sort.EXPERIENCE, "", -amount));
        if (most > 0) {
            play.emit(new Event.ExperienceGained(-most));
        }
    }

    static void award(Play play, List<Actor> beaten) {
        List<Actor> fresh = Lists.without(beaten, foe -> foe.tallies().get(Tally.Sort.BEATEN) > 0);
        fresh.forEach(foe -> foe.tallies().set(Tally.Sort.BEATEN, "", 1));
        give(
                play,
                hero -> fresh.stream()
                                .mapToInt(foe -> ExperienceTable.award(
                                        foe.sheet().challenge(), hero.sheet().level()))
                                .sum()
                        / play.world().heroes().size());
    }

    /** Once for each dead enemy. */
    static void collect(Play play) {
        award(
                play,
                play.world().actors().stream()
                        .filter(actor -> actor.isDead() && actor.loyalty() == Stance.HOSTILE)
                        .toList());
    }
}
