package delvekit.model.rules;

import delvekit.model.content.Skill;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Sum;
import java.util.Comparator;

/** Which hero is best at something that the party does together. */
public final class PartySkills {
    private PartySkills() {}

    static Actor best(World world, Skill.Use use) {
        return world.heroes().stream()
                .max(Comparator.comparing(Actor::canAct)
                        .thenComparingInt(hero -> skill(world, hero, use).total()))
                .orElseThrow();
    }

    static Sum skill(World world, Actor hero, Skill.Use use) {
        return Numbers.skill(Situations.of(world, hero), use);
    }
}
