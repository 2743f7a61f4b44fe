package delvekit.model.query;

import delvekit.model.content.Skill;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Sum;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;

/** Which hero is best at something that the party does together. */
public final class PartySkills {
    private PartySkills() {}

    public static Actor best(World world, Skill.Use use) {
        return world.heroes().stream()
                .max(Comparator.comparing(Actor::canAct)
                        .thenComparingInt(hero -> skill(world, hero, use).total()))
                .orElseThrow();
    }

    public static Sum skill(World world, Actor hero, Skill.Use use) {
        return DerivedStats.skill(CurrentSituation.of(world, hero), use);
    }
}
