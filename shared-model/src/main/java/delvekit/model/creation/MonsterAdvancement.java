package delvekit.model.creation;

import delvekit.model.content.Ability;
import delvekit.model.content.Size;
import delvekit.model.content.Skill;
import delvekit.model.content.creature.Body;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.rule.SkillBonusRule;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.sheet.AttackList;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Makes a greater specimen of a monster, by the reference's rules for adding Hit Dice. */
public final class MonsterAdvancement {
    /** What growing to a size gives. */
    private record Step(int strength, int dexterity, int constitution, int naturalArmor) {}

    private static final Map<Size, Step> STEPS = Map.of(
            Size.DIMINUTIVE,
            new Step(0, -2, 0, 0),
            Size.TINY,
            new Step(2, -2, 0, 0),
            Size.SMALL,
            new Step(4, -2, 0, 0),
            Size.MEDIUM,
            new Step(4, -2, 2, 0),
            Size.LARGE,
            new Step(8, -2, 4, 2),
            Size.HUGE,
            new Step(8, -2, 4, 3),
            Size.GARGANTUAN,
            new Step(8, 0, 4, 4),
            Size.COLOSSAL,
            new Step(8, 0, 4, 5));

    private MonsterAdvancement() {}

    /** Its levels in its monster type, if it has one. */
    public static Optional<ClassLevels> type(GameModule module, Creature monster) {
        return ClassLevels.of(module, monster).stream()
                .filter(levels -> levels.in().isMonsterType())
                .findFirst();
    }

    /** With the feats, skills and ability increases that the new Hit Dice give. Throws {@link BadInput} unless they are more than it has. */
    public static Creature to(GameModule module, Creature monster, int hitDice) {
        ClassLevels type = type(module, monster)
                .orElseThrow(() -> new BadInput("Only a creature of a monster type has Hit Dice to advance."));
        if (hitDice <= type.level()) {
            throw new BadInput("It has " + type.level() + " Hit Dice already. Give a higher number.");
        }
        BuildRules before = new BuildRules(module, monster.withTemplates(List.of()));
        Size was = monster.body().size();
        Creature grown = monster.withLevels(Lists.both(
                        List.of(new Creature.Levels(type.ref(), hitDice)),
                        Lists.without(monster.levels(), levels -> levels.in().equals(type.ref()))))
                .withHitDice(monster.hitDice().withDivisor(1));
        while (monster.growth().stream()
                        .filter(growth -> growth.from() <= hitDice)
                        .map(Creature.Growth::size)
                        .reduce(was, BinaryOperator.maxBy(Comparator.naturalOrder()))
                        .compareTo(grown.body().size())
                > 0) {
            grown = larger(grown);
        }
        boolean looms = grown.body().size() != was && grown.body().size().compareTo(Size.LARGE) >= 0;
        int harder = (hitDice - type.level()) / type.in().diceToAdvance() + (looms ? 1 : 0);
        double challenge = before.sheet().challenge();
        return chosen(module, before, grown)
                .withChallenge(harder == 0 ? challenge : Math.min(99, Math.floor(challenge) + harder));
    }

    private static Creature larger(Creature monster) {
        Body body = monster.body();
        Size size = body.size().plus(1);
        Step step = Objects.requireNonNull(STEPS.get(size));
        // A long creature reaches as far as an upright one that is a size smaller. One that holds nothing is taken to
        // be long.
        boolean longBodied = size == Size.LARGE
                ? body.reach() <= Square.FEET && monster.equipment().isEmpty()
                : body.reach() > 0 && body.reach() < body.size().reach();
        return monster.withBody(body.withSize(size)
                        .withReach(
                                longBodied
                                        ? body.size().reach()
                                        : body.reach() == 0
                                                ? 0
                                                : body.reach()
                                                        + size.reach()
                                                        - body.size().reach()))
                .withNaturalArmor(Math.min(99, monster.naturalArmor() + step.naturalArmor()))
                .withAbilities(Creature.Abilities.of(ability ->
                        monster.abilities().score(ability) == 0
                                ? 0
                                : Math.max(
                                        1,
                                        monster.abilities().score(ability)
                                                + switch (ability) {
                                                    case STRENGTH -> step.strength();
                                                    case DEXTERITY -> step.dexterity();
                                                    case CONSTITUTION -> step.constitution();
                                                    default -> 0;
                                                })))
                .withNaturalAttacks(monster.naturalAttacks().stream()
                        .map(attack -> attack.withWeapon(attack.weapon()
                                .withDamage(AttackList.resized(attack.weapon().damage(), Size.LARGE))))
                        .toList());
    }

    /** A printed monster's scores and skills already hold what its first Hit Dice gave, so only the new ones' share is chosen. */
    private static Creature chosen(GameModule module, BuildRules before, Creature grown) {
        BuildRules after = new BuildRules(module, grown.withTemplates(List.of()));
        Ability best = Stream.of(Ability.values())
                .max(Comparator.comparingInt(grown.abilities()::score))
                .orElseThrow();
        Creature raised = grown.withRaises(
                Lists.both(grown.raises(), Collections.nCopies(after.raises() - before.raises(), best)));
        int feats = after.pools().get(after.pools().size() - 1).size()
                - before.pools().get(before.pools().size() - 1).size();
        List<Creature.Pick> gained =
                Lists.minus(new AutoChooser(module, 0).picks(raised).feats(), raised.feats()).stream()
                        .limit(feats)
                        .toList();
        return ranked(
                module,
                raised.withFeats(Lists.both(raised.feats(), gained)),
                after.sheet().level() - before.sheet().level(),
                after.skillPoints() - before.skillPoints());
    }

    /** The points go to the skills that it already has, a rank for each new Hit Die. */
    private static Creature ranked(GameModule module, Creature monster, int dice, int points) {
        CreatureSheet sheet = new CreatureSheet(module, monster);
        List<Ref<Skill>> known = Stream.concat(
                        monster.skills().stream().map(Creature.Ranks::skill),
                        sheet.rules(SkillBonusRule.class).stream()
                                .map(grant -> grant.rule().skill()))
                .distinct()
                .toList();
        List<Creature.Ranks> ranks = new ArrayList<>();
        int left = points;
        for (Ref<Skill> skill : known) {
            int more = Math.max(0, Math.min(dice, left));
            left -= more;
            if (sheet.ranks(skill) + more > 0) {
                ranks.add(new Creature.Ranks(skill, Math.min(99, sheet.ranks(skill) + more)));
            }
        }
        return monster.withSkills(List.copyOf(ranks));
    }
}
