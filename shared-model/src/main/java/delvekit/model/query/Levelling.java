package delvekit.model.query;

import delvekit.model.sheet.ExperienceTable;
import delvekit.model.world.Actor;

/** Whether a hero may take another level. */
public final class Levelling {
    private Levelling() {}

    public static boolean isDue(Actor hero) {
        return hero.isHero()
                && hero.sheet().level() < cap(hero)
                && hero.experience() >= ExperienceTable.needed(hero.sheet().level() + 1);
    }

    public static int cap(Actor hero) {
        return hero.sheet().module().manifest().enlistment().cap();
    }
}
